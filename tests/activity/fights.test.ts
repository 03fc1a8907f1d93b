import { expect, test } from "vitest";
import { findLevel } from "../../src/games/levels";
import { PRESENTATIONS } from "../../src/games/presentations";
import { stack } from "../../src/games/stack/rules";
import { whyNotPostable } from "../../src/online/postable";
import { goalsReached } from "../../src/progress/goals";
import { lostAt, setUp } from "./play";

const { level, id } = findLevel("stack-10");
const WALRUS = { kind: "level", rules: stack, level, id };

/** Plays as the bot does until a phase begins, and then lets go. */
function playTo(table, phase) {
  const { flow, until, player, clock } = table;
  until(
    () => flow.screen === "over",
    () => player().fight.phase < phase && stack.bot(flow.run, 0) && flow.input(clock.now, 0, stack.bot(flow.run, 0)),
  );
  table.wait(600);
}

const trophies = ({ store }) => goalsReached(store.save, PRESENTATIONS).map(({ prize }) => prize);

test("a tap after a loss goes on from that phase, which wins the finish star and the trophy but cannot be shared", () => {
  const table = setUp();
  const { flow, store, start, tap, player, card } = table;
  start(WALRUS);
  playTo(table, 3);
  expect(card()).toMatchObject({ title: "Phase 3 of 3", recordLine: "You can go on from phase 3" });
  expect(trophies(table)).not.toContain("walrus");
  tap();
  expect(player().fight).toMatchObject({ phase: 3, health: level.fight.health[2] });
  playTo(table, 4);
  // The feat was done, but not in one go.
  expect(player().fight.bigHits).toBeGreaterThanOrEqual(level.fight.bigHits);
  expect([store.save.stars[id], flow.attempt.eligibility.isShareable]).toEqual([1, false]);
  expect(trophies(table)).toContain("walrus");
  tap();
  expect(player().fight.phase).toBe(1);
  playTo(table, 4);
  expect(store.save.stars[id]).toBe(5);
});

test("a fight that is won with no block stacked can be posted", () => {
  const table = setUp();
  table.start(WALRUS);
  playTo(table, 4);
  expect([table.player().score, whyNotPostable(table.flow.attempt.recording(), true)]).toEqual([0, null]);
});

test("a race starts again in one go, and the editor's start in a later phase wins nothing", () => {
  const table = setUp();
  const { store, start, tap, player, race } = table;
  race(lostAt(0, "", { level }));
  playTo(table, 2);
  tap();
  expect(player().fight.phase).toBe(1);
  start({ ...WALRUS, from: 2, isDraft: true });
  playTo(table, 4);
  expect([player().finished, store.save.stars, trophies(table)]).toEqual([true, {}, []]);
});
