import { expect, test } from "vitest";
import { GAME_IDS } from "../../src/games/list";
import { placesOver } from "../../src/online/ranking";
import { makeDueChanges } from "../../src/server/rooms/due";
import { LiveRound } from "../../src/server/rooms/live-round";
import { createRoom } from "../../src/server/rooms/room";
import { startRound } from "../../src/server/rooms/rounds";
import { takeSeat } from "../../src/server/rooms/seating";
import { parseRoom } from "../../src/server/rooms/stored-room";

/** A room in the first of its three rounds. */
function midRound(settings) {
  const room = createRoom("CODE");
  Object.assign(room.settings, settings);
  for (const name of ["Ann", "Bo", "Cy", "Dee"])
    takeSeat(room, { keys: [name], tab: name, connection: name, node: "gone", profile: { name } }, 0);
  startRound(room, 0);
  return room;
}
const reloaded = (room) => parseRoom(JSON.stringify(room));

test.for([
  { mode: "stack", level: null, end: "survived", order: ["Bo 193", "Ann 174", "Cy 20", "Dee 0"] },
  { mode: "climb", level: null, end: "survived", order: ["Bo 193", "Ann 174", "Cy 20", "Dee 0"] },
  { mode: "stack", level: "stack-1", end: "finished", order: ["Ann 174", "Bo 193", "Cy 20", "Dee 0"] },
  { mode: "climb", level: "climb-1", end: "finished", order: ["Ann 174", "Bo 193", "Cy 20", "Dee 0"] },
])(
  "a round of $mode on $level that a server of version 1 left is ranked, and its match goes on",
  ({ mode, level, end, order }) => {
    const stored = midRound({ mode, level });
    stored.match.round.results = {
      1: { score: 174, perfects: 0, ticks: 900, end },
      2: { score: 193, perfects: 0, ticks: 800, end: "lost" },
    };
    stored.checkpoints = { 3: { result: { score: 20, perfects: 0, ticks: 300, end: "cut" }, inputsDigest: "" } };
    const room = reloaded(stored);
    expect(reloaded(room)).toEqual(room);
    expect(room.checkpoints[3].result.perfects).toBe(mode === "stack" ? 0 : null);

    makeDueChanges(room, { now: 30_000, isConnected: () => true });
    expect(placesOver(room.match.standings).map(({ name, score }) => `${name} ${score}`)).toEqual(order);
    makeDueChanges(room, { now: 40_000, isConnected: () => true });
    expect(room.match.round.number).toBe(2);
  },
);

test.for([
  { mode: "gone", level: null },
  { mode: "gone", level: "gone-1" },
  { mode: "constructor", level: null },
  { mode: "stack", level: "stack-999" },
])("a room of $mode on $level, which this build cannot play, keeps its seats and can start anew", (settings) => {
  const room = reloaded(midRound(settings));
  expect(room).toMatchObject({ match: null, settings: { mode: GAME_IDS[0], level: null }, seats: { length: 4 } });
  startRound(room, 0);
  expect(new LiveRound(room.match).history).toHaveLength(4);
});

test("a room that a server of version 1 left keeps its bans, and goes to its next host", () => {
  const { owner: _, ownerSeat: __, removals: ___, ...old } = midRound({});
  const room = reloaded({ ...old, host: 2, banned: ["Eve"] });
  const arrive = (name) => takeSeat(room, { keys: [name], tab: name, connection: "new", profile: { name } }, 0);
  makeDueChanges(room, { now: 1, isConnected: () => false });
  expect([room.host, room.owner]).toEqual([2, null]);
  expect(() => arrive("Eve")).toThrow("removed");
  for (const name of ["Ann", "Bo"]) arrive(name);
  makeDueChanges(room, { now: 2, isConnected: ({ connection }) => connection === "new" });
  expect([room.host, room.owner]).toEqual([2, "Bo"]);
});
