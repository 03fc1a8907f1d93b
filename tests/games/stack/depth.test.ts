import { expect, test } from "vitest";
import { JUMP } from "../../../src/simulation/input";
import { NO_REWARDS, planBlock, playStack, STANDARD } from "./play";

const amounts = (events, type) => events.filter((event) => event.type === type).map(({ amount }) => amount);

test("a landing near the centre is a perfect and snaps into line; any other ends the streak", () => {
  const { player, meet, events } = playStack();
  for (const late of [4, -4, 9, 0]) meet(late);
  expect(player.tower.map(({ x }) => x === 0)).toEqual([true, true, false, true]);
  expect(amounts(events, "perfect")).toEqual([1, 2, 1]);
  expect(player).toMatchObject({ score: 4, tally: { perfects: 3, streak: 2 } });
});

test("every fifth perfect rides up three free blocks, which score but leave the streak alone", () => {
  const { player, meet, step, until, events, count } = playStack();
  for (let i = 0; i < 5; i++) meet();
  for (let y = player.body.y; player.freeBlocks > 0; y = player.body.y) {
    step(JUMP);
    expect(player.body.y - y).toBeCloseTo(0.7 / 20, 6);
  }
  expect([player.score, player.streak, count("jump")]).toEqual([8, 5, 5]);
  for (let i = 0; i < 5; i++) meet();
  until(() => player.block);
  expect([player.score, amounts(events, "boost")]).toEqual([16, [5, 10]]);
});

test("a golden block leaves a shield that takes one hit, after which the same block comes again", () => {
  const { player, meet, until, count } = playStack({ from: STANDARD.goldenFrom });
  meet();
  const { plan } = player;
  until(() => count("saved") === 1);
  expect(player).toMatchObject({
    state: "idle",
    shields: 0,
    streak: 0,
    score: STANDARD.goldenFrom + 1,
    canJump: false,
    plan,
  });
  until(() => count("hit") === 1);
  expect([count("appear"), player.state]).toEqual([3, "out"]);
});

test("a hesitant block stands in full view for its whole wind-up, and then rushes", () => {
  const { player, until, run, count } = playStack({ from: STANDARD.hesitantFrom, tuning: NO_REWARDS });
  until(() => count("windUp"));
  const { x, width } = player.block;
  const stopped = run.tick;
  expect(Math.abs(x) + width / 2).toBeLessThan(4.5);
  until(() => player.block.x !== x);
  expect([run.tick - stopped, count("rush")]).toEqual([72, 1]);
  until(() => Math.abs(player.block.x) < 2);
  expect(Math.abs(player.block.velocity.x)).toBeGreaterThan(player.plan.speed);
});

test("kinds come in one at a time, golden ones are rare, and calm stretches hold nothing hard", () => {
  const seen = { plain: 0, golden: 0, narrow: 0, hesitant: 0, speeder: 0 };
  for (let seed = 0; seed < 50; seed++) {
    const plans = Array.from({ length: 240 }, (_, level) => planBlock(`${seed}`, level, STANDARD));
    const kinds = plans.map(({ kind }) => kind);
    expect(["narrow", "golden", "hesitant", "speeder"].map((kind) => kinds.indexOf(kind))).toEqual([8, 13, 19, 31]);
    expect(kinds.filter((kind, level) => level % 12 < 4 && !["plain", "golden"].includes(kind))).toEqual([]);
    expect(plans[48].wait).toBeGreaterThan(1.5 * plans[47].wait);
    for (const kind of kinds) seen[kind]++;
  }
  expect(seen.golden).toBeLessThan(12_000 * 0.03);
  expect(Math.min(seen.narrow, seen.hesitant, seen.speeder)).toBeGreaterThan(12_000 * 0.06);
});
