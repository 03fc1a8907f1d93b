import { expect, test } from "vitest";
import { placesIn, placesOver, podiumOf } from "../../src/online/ranking";
import { ChangeQueue, makeChanges } from "../../src/server/rooms/changes";
import { makeDueChanges } from "../../src/server/rooms/due";
import { eraseNames, handOver, letBack, removeSeat } from "../../src/server/rooms/hosting";
import { createRoom, publicIdOf, viewOf } from "../../src/server/rooms/room";
import { closeRun, startRound, stopMatch } from "../../src/server/rooms/rounds";
import { dropSeat, setProfile, takeSeat } from "../../src/server/rooms/seating";
import { fc } from "../seeded";

/** A room on a clock of the test's own. */
function setUp(...names) {
  const [room, gone, clock] = [createRoom("CODE"), new Set(), { now: 1000 }];
  const wait = (milliseconds) =>
    makeDueChanges(room, { now: (clock.now += milliseconds), isConnected: ({ connection }) => !gone.has(connection) });
  function join(name, { player = name, tab = name, connection = tab, keys = [player], isScreen = false } = {}) {
    const seat = takeSeat(
      room,
      { keys, tab, connection, node: "a", profile: { name, character: "", outfit: "", isScreen } },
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
    ["Quick", 5, 150],
    ["Slow", 4, 150],
    ["One star", 3, 150],
    ["Fell late", 2, 140],
    ["Fell early", 1, 90],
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

test("the owner is host whenever they are here, and gets past a lock, a full room and a stand-in", () => {
  const { room, wait, join, drop, seats } = setUp("Teacher", "Pupil");
  drop("Teacher");
  wait(5000);
  expect(() => removeSeat(room, seats[1], 1)).toThrow("cannot be removed");
  expect(() => handOver(room, seats[1], 2)).toThrow("owner");
  wait(600_000);
  for (let n = 0; n < 49; n++) join(`P${n}`);
  room.isLocked = true;
  expect([room.host, room.seats.length]).toEqual([2, 50]);
  expect(join("Teacher", { tab: "new" }).id).toBe(room.host);
  expect(() => join("Teacher", { tab: "another" })).toThrow("full");
});

test("of the owner's tabs, the one that they host from takes over again from the other", () => {
  const { room, wait, join, drop } = setUp("Teacher", "Pupil");
  const screen = join("Wall", { player: "Teacher", isScreen: true });
  drop("Teacher");
  wait(5000);
  expect(room.host).toBe(screen.id);
  expect(join("Teacher", { connection: "again" }).id).toBe(room.host);
});

test("whoever has been here longest stands in, a big screen too, and a room can be handed over", () => {
  const { room, wait, join, seats } = setUp("Teacher");
  const [screen, pupil] = [join("Wall", { isScreen: true }), join("Pupil")];
  dropSeat(room, seats[0]);
  wait(0);
  expect(room.host).toBe(screen.id);
  handOver(room, join("Teacher"), pupil.id);
  wait(0);
  expect(viewOf(room)).toMatchObject({ host: pupil.id, seats: [false, true, false].map((isOwner) => ({ isOwner })) });
});

test("an owner whose main key has changed by an import is still the owner", () => {
  const { room, wait, join, drop } = setUp("Teacher", "Pupil");
  drop("Teacher");
  wait(5000);
  expect(join("Teacher", { keys: ["older", "Teacher"], connection: "again" }).id).toBe(1);
  expect([room.host, room.owner]).toEqual([1, "older"]);
});

function afterOneRound(...names) {
  const setting = setUp(...names);
  startRound(setting.room, setting.clock.now);
  for (const { id } of setting.seats) closeRun(setting.room, id, result(id));
  setting.wait(0);
  return setting;
}
const pointsIn = ({ match }) => placesOver(match.standings).map(({ name, points }) => `${name} ${points}`);

test("a player who leaves and comes back is one player, and nobody takes their name meanwhile", () => {
  const { room, wait, join, seats } = afterOneRound("Ann", "Bo");
  dropSeat(room, seats[1]);
  expect(join("Bo", { player: "other", tab: "other" }).name).toBe("Bo 2");
  expect(join("Bo", { tab: "new" })).toMatchObject({ id: 2, name: "Bo" });
  wait(8000);
  expect(pointsIn(room)).toEqual(["Bo 2", "Ann 1", "Bo 2 0"]);
});

test("a removal takes every tab, can come twice, and can be undone with the points, past a lock", () => {
  const { room, join, seats } = afterOneRound("Ann", "Bo", "Cy");
  join("Bo", { tab: "second" });
  for (let i = 0; i < 2; i++) removeSeat(room, seats[0], 2);
  expect([room.seats.map(({ name }) => name), pointsIn(room)]).toEqual([
    ["Ann", "Cy"],
    ["Cy 3", "Ann 1"],
  ]);
  expect(() => join("Bo")).toThrow("removed");
  room.isLocked = true;
  expect(() => letBack(room, seats[2], publicIdOf("CODE", "Bo"))).toThrow("owner");
  letBack(room, seats[0], publicIdOf("CODE", "Bo"));
  join("Bob", { player: "Bo" });
  expect([pointsIn(room), viewOf(room).removed]).toEqual([["Cy 3", "Bob 2", "Ann 1"], 0]);
});

test("a deleted name leaves the room, and its tab cannot bring it back by reconnecting", () => {
  const { room, join, seats } = afterOneRound("Ann", "Gone", "Banned");
  removeSeat(room, seats[0], 3);
  expect(eraseNames(room, ({ name }) => name !== "Ann")).toBe(true);
  expect(JSON.stringify(room)).not.toMatch(/"name":"(Gone|Banned)"/);
  expect(() => join("Gone")).toThrow("deleted");
  expect(() => join("Banned")).toThrow("removed");
  expect(join("New", { player: "Gone" }).name).toBe("New");
});

test("players who score nothing, or never steer, get one point and raise nobody else's", () => {
  const idle = { ...result(12), isIdle: true };
  expect(placesOf([result(5), result(0), idle, result(3)])).toEqual([
    "seat 0: 1, +2",
    "seat 3: 2, +1",
    "seat 1: 3, +1",
    "seat 2: 3, +1",
  ]);
  expect(placesOf(Array(8).fill(result(0))).filter((text) => !text.endsWith("+1"))).toEqual([]);
});

test("the podium has every joint winner, and nobody who has not scored", () => {
  const standing = (points, score) => ({ points, score });
  const placesOnPodium = (standings) => podiumOf(standings).map(({ place }) => place);
  expect(placesOnPodium([...Array(5).fill(standing(6, 9)), standing(1, 2)])).toEqual([1, 1, 1, 1, 1]);
  expect(placesOnPodium([standing(1, 4), standing(1, 0)])).toEqual([1]);
});

test("a match that is ended in its countdown gives no points", () => {
  const { room, clock, wait } = setUp("Ann");
  startRound(room, clock.now);
  stopMatch(room, clock.now + 1000);
  wait(1000);
  expect([room.match.isOver, pointsIn(room)]).toEqual([true, ["Ann 0"]]);
});

test("a name that looks like another's gets a number, and keeps whole characters", () => {
  const { join } = setUp("Paul", "🇸🇪".repeat(24));
  expect(join("P\u0430ul").name).toBe("P\u0430ul 2");
  expect(join("🇸🇪".repeat(24), { player: "other" }).name).toBe(`${"🇸🇪".repeat(22)} 2`);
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
      takeSeat(room, { keys: [`P${n}`], tab: `P${n}`, connection: `again ${n}`, node: "a", profile: each }, now);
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
