import { expect, test, vi } from "vitest";
import { findLevel, LEVELS } from "../../../src/games/levels";
import { createStackCoach } from "../../../src/games/stack/coach";
import { stackGame } from "../../../src/games/stack/definition";
import { stack } from "../../../src/games/stack/rules";
import { fishPerShield } from "../../../src/games/stack/rules/rewards";
import { STACK_SOUNDS } from "../../../src/games/stack/sounds";
import { guideWords } from "../../../src/games/stack/words/guide";
import { JUMP } from "../../../src/simulation/input";
import { TICK, TICK_MS, ticksIn } from "../../../src/simulation/time";
import { NO_REWARDS, playStack } from "./play";

// Each hint is followed by a player who does just what it says.

// A sound's target is here a time in seconds, and a list in which each note leaves its own.
vi.mock("../../../src/audio/voices", async (original) => ({
  ...(await original()),
  later: (target, seconds) => ({ ...target, at: target.at + seconds }),
  note: ({ at, heard }) => heard.push(at),
}));

const coach = createStackCoach({ deviceOf: () => "touch" });
const BLOCK = { side: 1, width: 1.2, speed: 4.6 };
const SEEDS = ["one", "two", "three", "four", "five"];

function inLevel(...blocks) {
  const level = { version: 1, title: "", blocks: blocks.map((block) => ({ ...BLOCK, ...block })) };
  return playStack({ ruleset: 2, level, tuning: NO_REWARDS });
}

const hintIn = ({ player, run }) => coach.advise(player, run)?.words;

/** Lets the bot play an endless course until a hint shows. Nothing forgives a miss from then on. */
function untilHint(words, seed) {
  const game = playStack({ ruleset: 2, seed, tuning: NO_REWARDS });
  while (hintIn(game) !== words) {
    expect([game.run.outcome, game.player.score < 260]).toEqual(["playing", true]);
    game.step(stack.bot(game.run, 0));
  }
  return game;
}

/** The ticks from a block's appearing to the tap for its centre. */
function centreTapFor(block) {
  const { player, until } = inLevel(block);
  until(() => player.block);
  return player.block.centreTap;
}

test.for([1, 0.5])("in fog a fourth beep plays, and a jump on it is a perfect, at %s times the speed", (speed) => {
  const { run, player, step, count } = inLevel({ fog: true });
  const heard = [];
  while (run.outcome === "playing") {
    const now = (run.tick * TICK) / speed;
    step(heard.length === 4 && now >= heard[3] - 1e-9 && player.canJump ? JUMP : 0);
    for (const { type, amount } of run.events)
      if (type === "beep") STACK_SOUNDS.beep({ at: now, heard }, amount, speed);
  }
  expect([heard.length, count("perfect")]).toEqual([4, 1]);
});

/** Plays a level as the bot does, but in a volley jumps `delay` milliseconds after each landing. Says whether it finished. */
function finishesWith(level, delay) {
  const { run, player, step } = playStack({ ruleset: 2, level, tuning: NO_REWARDS });
  for (let landedAt = 0; run.outcome === "playing";) {
    const isInVolley = player.plan.beat > 0 && player.state === "idle" && player.canJump;
    const onTime = (run.tick - landedAt) * TICK_MS >= delay ? JUMP : 0;
    step(isInVolley ? onTime : stack.bot(run, 0));
    if (run.events.some(({ type }) => type === "land")) landedAt = run.tick;
  }
  return player.finished;
}

test("in a volley, a jump “a moment later” lands in every level, and one at the landing may not", () => {
  const levels = LEVELS.filter(({ mode }) => mode === "stack");
  expect(levels.filter(({ level }) => !finishesWith(level, 170)).map(({ id }) => id)).toEqual([]);
  const { level } = findLevel("stack-22");
  expect(level.idea).toContain("a moment later");
  expect([100, 170, 250].map((delay) => finishesWith(level, delay))).toEqual([true, true, true]);
  expect(finishesWith(findLevel("stack-55").level, 0)).toBe(false);
});

test.for([
  ["Three in a row!", 3],
  ["Six in a row!", 6],
])("“%s” counts right", ([words, blocks]) => {
  for (const seed of SEEDS) {
    const { run, player } = untilHint(words, seed);
    const isInRow = Array.from({ length: blocks }, (_, i) => run.course.blockAt(player.score + 1 + i).beat > 0);
    expect(isInRow).toEqual([...Array(blocks - 1).fill(true), false]);
  }
});

test("no hint gives the price of a shield, which rises", () => {
  const { run, player } = playStack({ ruleset: 2, from: 150 });
  expect(fishPerShield(player, run.tuning)).toBe(4);
  expect(JSON.stringify([guideWords, coach.phrases])).not.toMatch(/(three|four|\d) fish/i);
});

test("“Land on the fish!” shows only while there is a fish to see", () => {
  for (const seed of SEEDS) {
    const { player } = untilHint("Land on the fish!", seed);
    expect([player.block?.obstacle, player.plan.fish !== 0]).toEqual([null, true]);
  }
});

test.for([
  ["front", -1],
  ["back", 1],
])("a fish at the %s is taken by jumping early for one in front, and late for one behind", ([fish, sign]) => {
  const { meet, count } = inLevel({ fish });
  meet(sign * ticksIn(110));
  expect(count("fish")).toBe(1);
});

test.for([
  ["Wind! Jump later", { wind: "tail" }, 1],
  ["Wind! Jump sooner", { wind: "head" }, -1],
  ["Jump over it!", { before: ["seal"] }, 1],
])("“%s” is for a tap that differs from the usual one in the way that it says", ([words, block, sign]) => {
  const game = inLevel(block);
  game.step();
  expect(hintIn(game)).toBe(words);
  game.until(() => game.player.block);
  // Where it is at the right tap, against where a plain block of its speed is.
  const { x, centreTap, age, velocity } = game.player.block;
  const plain = inLevel({ speed: Math.abs(velocity.x) });
  plain.until(() => plain.player.block?.age >= centreTapFor({ speed: Math.abs(velocity.x) }));
  expect(Math.sign(plain.player.block.x - (x + velocity.x * (centreTap - age) * TICK))).toBe(sign);
});

test("“Low gravity! Jump early” is for a jump that takes longer to come down", () => {
  const { player, until, tap, run } = untilHint("Low gravity! Jump early", "one");
  const { score } = player;
  tap();
  const jumpedAt = run.tick;
  until(() => player.score > score);
  expect((run.tick - jumpedAt) * TICK).toBeGreaterThan(0.6);
});

test("“Don’t jump!” is safe to follow", () => {
  for (const seed of SEEDS) {
    const { player, until } = untilHint("Don’t jump!", seed);
    until(() => player.passed > 0 || player.state === "out");
    expect(player.state).toBe("idle");
  }
});

test("a dive as the ring closes lands", () => {
  for (const seed of SEEDS) {
    const { player, meet } = untilHint("Dive when the ring closes", seed);
    const { score } = player;
    meet();
    expect(player.score).toBe(score + 1);
  }
});

test("“Land as they meet!” is for a landing at the clash", () => {
  const { meet, events, player, run, until, tap } = inLevel({ kind: "pincer" }, { kind: "pincer" });
  meet();
  tap();
  until(() => run.events.some(({ type }) => type === "clash") || !player.block);
  const clashedAt = run.tick;
  until(() => player.finished);
  expect([events.some(({ type }) => type === "clash"), (run.tick - clashedAt) * TICK < 0.15]).toEqual([true, true]);
});

test.for([100, 200, 300])("a tap %i ms after “Tap!” lands", (reaction) => {
  const game = playStack({ ruleset: 2, lessons: 3 });
  for (let block = 1; block <= 3; block++) {
    game.until(() => hintIn(game) === "Tap!");
    const { tick } = game.run;
    game.until(() => game.run.tick >= tick + ticksIn(reaction));
    game.step(JUMP);
    game.until(() => !game.player.block);
    expect(game.player.score).toBe(block);
  }
});

test.for([-250, 250, -400, 400])("after a tap that is %i ms off, the results' advice leads to a landing", (error) => {
  const lost = inLevel({});
  lost.tap(ticksIn(error));
  lost.until(() => lost.run.outcome === "lost");
  const advice = stackGame.verdictOn(lost.run);
  const change = (/later|longer/.test(advice) ? 1 : -1) * (/a little/.test(advice) ? 150 : 350);
  const again = inLevel({});
  again.meet(ticksIn(error + change));
  expect(again.player.finished).toBe(true);
});
