import { expect, test } from "vitest";
import { InputStream } from "../../src/online/input-stream";
import { LiveRound } from "../../src/server/rooms/live-round";
import { createRoom } from "../../src/server/rooms/room";
import { startRound } from "../../src/server/rooms/rounds";
import { takeSeat } from "../../src/server/rooms/seating";
import { entry } from "../../src/simulation/input-log";

test("a whole round that is reported at once is relayed whole, but only as the clock gets near", () => {
  const room = createRoom("CODE");
  takeSeat(room, { keys: ["a"], tab: "a", connection: "a", node: "here", profile: { name: "Ann" } }, 0);
  startRound(room, 0);
  const { startsAt } = room.match.round;
  const round = new LiveRound(room.match);
  round.follow(room, "here", 0);
  const log = Array.from({ length: 3600 }, (_, i) => entry(3 * i, 0, 1));
  round.report(1, [10_800, 0, ...log], startsAt);

  const rival = new InputStream();
  const lengths = [0, 1, 2, 90].map((seconds) => {
    for (const [, update] of round.takeBatch(startsAt + 1000 * seconds)) rival.apply(update);
    return rival.log.length;
  });
  expect([lengths, rival.log]).toEqual([[200, 240, 280, 3600], log]);
});
