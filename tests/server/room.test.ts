import { expect, test } from "vitest";
import { placesIn, placesOver } from "../../src/online/ranking";
import { ChangeQueue, makeChanges } from "../../src/server/rooms/changes";
import { makeDueChanges } from "../../src/server/rooms/due";
import { createRoom, viewOf } from "../../src/server/rooms/room";
import { closeRun, startRound, stopMatch } from "../../src/server/rooms/rounds";
import { removeSeat, setProfile, takeSeat } from "../../src/server/rooms/seating";
import { fc } from "../seeded";

/** A room on a clock of the test's own. */
function setUp(...names) {
  const [room, gone, clock] = [createRoom("CODE"), new Set(), { now: 1000 }];
  const wait = (milliseconds) =>
    makeDueChanges(room, { now: (clock.now += milliseconds), isConnected: ({ connection }) => !gone.has(connection) });
  function join(name, { player = name, tab = name, connection = tab } = {}) {
    const seat = takeSeat(
      room,
      { player, tab, connection, node: "a", profile: { name, character: "", outfit: "", isScreen: false } },
      clock.now,
    );
    wait(0);
    return seat;
  }
  const drop = (name) => (gone.add(name), wait(0));
  return { room, clock, wait, join, drop, seats: names.map((name) => join(name)) };
}
const ENDLESS = { distance: null, isFinished: false, stars: 0, fish: 0 };
const result = (score, perfects = 0, end = "lost", ticks = 100) => ({ ...ENDLESS, score, perfects, end, ticks });
const placesOf = (results) =>
  placesIn({ entrants: [...results.keys()], results }).map(
    ({ seat, place, points }) => `seat ${seat}: ${place}, +${points}`,
  );

test("a round on an endless course ranks by the score and the perfects, and equals share a place", () => {
  const results = [result(9, 1), result(9, 4, "survived"), result(9, 4), result(2, 0, "cut")];
  expect(placesOf(results)).toEqual(["seat 1: 1, +4", "seat 2: 1, +4", "seat 0: 3, +2", "seat 3: 4, +1"]);
});

test("a round on a level ranks as its board does, then falls by distance, and its standings add up distances", () => {
  const { room, clock, wait } = setUp("Fell late", "Fell early", "One star", "Slow", "Quick", "Never began");
  room.settings = { ...room.settings, mode: "climb", level: "climb-1" };
  startRound(room, clock.now);
  const fall = (score, distance) => ({ ...result(score, null), distance });
  const finish = (score, stars, ticks) => ({
    ...result(score, null, "finished", ticks),
    distance: 150,
    isFinished: true,
    stars,
  });
  const results = [fall(140, 140), fall(193, 90), finish(190, 1, 800), finish(174, 3, 1000), finish(160, 3, 900)];
  for (const [i, each] of results.entries()) closeRun(room, i + 1, each);
  closeRun(room, 6);
  wait(0);
  expect(placesOver(room.match.standings).map(({ name, points, score }) => [name, points, score])).toEqual([
    ["Quick", 6, 150],
    ["Slow", 5, 150],
    ["One star", 4, 150],
    ["Fell late", 3, 140],
    ["Fell early", 2, 90],
    ["Never began", 1, 0],
  ]);
  expect(room.match.round.results[6]).toMatchObject({ distance: 0, perfects: null, end: "cut" });
});

test("a host who reloads stays the host, and one who stays away does not", () => {
  const { room, wait, join, drop } = setUp("Ann", "Bo");
  drop("Ann");
  wait(4000);
  expect(join("Ann", { connection: "again" }).id).toBe(room.host);
  drop("again");
  wait(5000);
  expect(room.host).toBe(2);
});

test("a second tab is a second player, but a new tab takes up the seat that its device has left", () => {
  const { join, drop } = setUp("Ann");
  expect(join("Ann", { tab: "second" })).toMatchObject({ id: 2, name: "Ann 2" });
  drop("Ann");
  expect(join("Ann", { tab: "third" })).toMatchObject({ id: 1, name: "Ann" });
});

test("a seat is kept for ten minutes, and a locked room that is empty opens", () => {
  const { room, wait, join, drop } = setUp("Ann");
  room.isLocked = true;
  drop("Ann");
  wait(599_000);
  expect(() => join("Bo")).toThrow("locked");
  wait(1000);
  expect(join("Bo").id).toBe(room.host);
});

test("a run whose node has gone ends at its checkpoint, and a latecomer plays the next round", () => {
  const { room, clock, wait, join, drop } = setUp("Ann", "Bo");
  startRound(room, clock.now);
  room.checkpoints[2] = { result: result(3, 1, "cut", 600) };
  join("Cy");
  drop("Bo");
  closeRun(room, 1, result(2));
  closeRun(room, 1, result(50));
  wait(3600 + 5000 + 8500);
  expect(room.match.round.endedAt).toBeNull();
  wait(1000);
  expect(room.match.standings).toMatchObject([
    { name: "Ann", points: 1, score: 2 },
    { name: "Bo", points: 2, score: 3 },
  ]);
  wait(8000);
  expect(room.match.round).toMatchObject({ number: 2, entrants: [1, 3] });
});

test("just after the database has been away, an old checkpoint ends no run", () => {
  const { room, clock } = setUp("Ann");
  startRound(room, clock.now);
  makeDueChanges(room, { now: clock.now + 30_000, isConnected: () => undefined, isRecovering: true });
  expect(room.match.round.results).toEqual({});
});

test("a removed player's name leaves the match, and the view holds no secret", () => {
  const { room, clock, join, seats } = setUp("Ann");
  join("Rude", { player: "secret key", tab: "secret tab" });
  startRound(room, clock.now);
  expect(JSON.stringify(viewOf(room))).not.toContain("secret");
  removeSeat(room, seats[0], 2);
  expect(JSON.stringify(viewOf(room))).not.toContain("Rude");
});

test("a change that is refused leaves the room as it was, since it shares a batch with others", () => {
  const profile = fc.record({ name: fc.constantFrom("Sam", "Bo"), isScreen: fc.boolean() });
  const change = fc.oneof(
    fc.tuple(fc.nat(70), profile).map(([n, each]) => (room, now) => {
      takeSeat(room, { player: `P${n}`, tab: `P${n}`, connection: `again ${n}`, node: "a", profile: each }, now);
    }),
    fc.tuple(fc.nat(19), profile).map(
      ([n, each]) =>
        (room, now) =>
          setProfile(room, room.seats[n], each, now),
    ),
    fc.nat(70).map((id) => (room) => removeSeat(room, room.seats[0], id)),
    fc.constantFrom(startRound, stopMatch, (room) => (room.isLocked = !room.isLocked)),
  );
  const reasons = new Set();
  fc.assert(
    fc.property(fc.array(change, { minLength: 20, maxLength: 30 }), (changes) => {
      const { room, clock } = setUp(...Array.from({ length: 50 }, (_, n) => `P${n}`));
      for (const each of changes) {
        const before = structuredClone(room);
        const [{ refusal }] = makeChanges(before, room, [each], { now: clock.now, isConnected: () => undefined });
        if (refusal) reasons.add(refusal.message);
        expect(refusal ? room : before).toEqual(before);
      }
    }),
    { numRuns: 40 },
  );
  expect([...reasons].join()).toMatch(/^(?=.*50 players)(?=.*big screens)(?=.*locked)(?=.*removed you)(?=.*under way)/);
});

test("a batch stops at the end of a match, so that the league gets it before a rematch", () => {
  const { room, clock, seats } = setUp("Ann");
  room.settings.rounds = 1;
  startRound(room, clock.now);
  const changes = [(each) => closeRun(each, seats[0].id, result(3)), startRound];
  expect(makeChanges(structuredClone(room), room, changes, { now: clock.now, isConnected: () => true })).toHaveLength(
    1,
  );
  expect(room.match.isOver).toBe(true);
});

test("changes that come while a room is being stored share the next write", async () => {
  const batches = [];
  const store = async (changes) => (batches.push(changes.length), changes.map((change) => ({ value: change() })));
  const queue = new ChangeQueue(store, () => 0);
  expect(await Promise.all([1, 2, 3, 4].map((n) => queue.add(() => n)))).toEqual([1, 2, 3, 4]);
  expect(batches).toEqual([1, 3]);
});
