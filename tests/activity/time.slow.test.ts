import { expect, test } from "vitest";
import { climb } from "../../src/games/climb/rules";
import { verify } from "../../src/games/recordings";
import { randomFor } from "../../src/simulation/random";
import { TICK_MS } from "../../src/simulation/time";
import { setUp } from "./play";

// Simulated players with a timing error of 80 ms try to gain from pauses and from slow frames.

const PLAYERS = 101;
const LIMIT = 90;
const PATIENCE_MS = 3_600_000;

/** The median score of players who meet each block with `meet`. `error` gives a normal timing error in ms. */
function medianOf(meet, frame = 1000 / 60) {
  const scores = Array.from({ length: PLAYERS }, (_, index) => {
    const play = setUp({ seed: `player ${index}` });
    const { flow, clock, player } = play;
    const random = randomFor(5, index);
    const error = () => 80 * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
    let nextFrame = frame;
    let ticks = [0, 0];
    const isSlowMotion = () => (ticks[1] - ticks[0]) * TICK_MS < frame / 2;
    const wait = (milliseconds) => {
      for (clock.now += Math.max(0, milliseconds); nextFrame <= clock.now; nextFrame += frame) {
        flow.advance(nextFrame);
        ticks = [ticks[1], flow.run.tick];
      }
    };
    const toCentre = () => (player().block.centreTap + 0.5 - player().block.age) * TICK_MS;
    const resume = () => {
      flow.proceed(clock.now);
      while (flow.screen === "paused" && flow.countdown.beats > 0) wait(nextFrame - clock.now);
    };
    play.start();
    while (player().state !== "out" && player().score < LIMIT && clock.now < PATIENCE_MS) {
      if (flow.screen === "paused") resume();
      else if (player().block && player().canJump)
        meet({ ...play, wait, error, toCentre, resume, frame, isSlowMotion, untilFrame: () => nextFrame - clock.now });
      else wait(nextFrame - clock.now);
    }
    return player().score;
  });
  return scores.sort((a, b) => a - b)[PLAYERS >> 1];
}

/** Follows the block, which may change its speed, and taps with the player's error. */
function tapWhenDue({ flow, clock, player, wait, error, toCentre, tap, frame, untilFrame }) {
  const offset = error();
  const due = () => toCentre() + offset - (frame - untilFrame());
  while (player().block && flow.screen === "playing" && due() > untilFrame()) wait(untilFrame());
  if (!player().block || flow.screen !== "playing") return;
  // A tap that was due between two frames keeps its time, so that few frames do not cut off early errors.
  const time = clock.now + due();
  wait(due());
  tap(Math.max(time, flow.enteredAt));
}

/** Where the block is seen to move only a little with each frame, there is nothing to time. */
function tapOnTheRightFrame(play) {
  const { wait, toCentre, tap, isSlowMotion, untilFrame } = play;
  if (!isSlowMotion()) tapWhenDue(play);
  else if (toCentre() < 40) tap();
  else wait(untilFrame());
}

const honest = medianOf(tapWhenDue);

test("an honest player's median is about 40", async ({ annotate }) => {
  await annotate(`median ${honest}`);
  expect(honest).toBeGreaterThan(25);
  expect(honest).toBeLessThan(60);
});

const CHEATS = {
  "inching each block forward with pauses, and tapping as the count ends"(play) {
    const { flow, clock, player, wait, toCentre, resume, tap } = play;
    for (let pauses = 0; pauses < 6 && player().block && toCentre() > 60; pauses++) {
      wait(Math.min(200, toCentre() - 50));
      flow.pause(clock.now);
      resume();
    }
    if (player().block && toCentre() > 60) tapWhenDue(play);
    else tap();
  },
  "one pause just before each tap"(play) {
    const { flow, clock, player, wait, error, toCentre, resume, tap } = play;
    wait(toCentre() - 120 + error());
    flow.pause(clock.now);
    resume();
    if (player().block && toCentre() > 120) tapWhenDue(play);
    else tap();
  },
};

test.for(Object.keys(CHEATS))("%s gains less than a fifth, and does no harm", async (name, { annotate }) => {
  const median = medianOf(CHEATS[name]);
  await annotate(`median ${median}`);
  expect(median).toBeGreaterThan(0.6 * honest);
  expect(median).toBeLessThan(1.2 * honest);
});

test.for([3.9, 2, 0.8])("playing at %d frames a second gains less than a fifth", async (rate, { annotate }) => {
  const median = medianOf(tapOnTheRightFrame, 1000 / rate);
  await annotate(`median ${median}`);
  expect(median).toBeLessThan(1.2 * honest);
});

test("a first pause goes on from where it was, and a repeated one from where the block appeared", () => {
  const { flow, clock, start, wait, until, playOn, player, tap } = setUp();
  start();
  const ages = [30, 60].map((age) => {
    until(() => player().block?.age === age);
    flow.pause(clock.now);
    tap();
    return player().block.age;
  });
  expect(ages).toEqual([30, 0]);
  wait(1200);
  playOn([3]);
  expect(verify(flow.attempt.recording()).recording.score).toBe(3);
});

test("a repeated pause undoes neither a jump nor a miss", () => {
  for (const late of [-70, 24]) {
    const { flow, clock, start, until, player, tap } = setUp();
    start();
    flow.pause(clock.now);
    tap();
    until(() => player().block);
    const { block } = player();
    until(() => block.age >= Math.max(1, block.centreTap + late));
    if (late < 0) tap();
    const { tick } = flow.run;
    flow.pause(clock.now);
    expect([flow.screen, flow.run.tick]).toEqual(["paused", tick]);
  }
});

test("lone stalls are skipped, a third soon after them pauses, and none is caught up", () => {
  const { flow, clock, start, wait } = setUp({ rules: climb });
  start();
  const outcomes = [1, 2, 3].map(() => {
    wait(2000);
    const { tick } = flow.run;
    flow.advance((clock.now += 600));
    return [flow.screen, flow.run.tick - tick <= 5];
  });
  expect(outcomes).toEqual([
    ["playing", true],
    ["playing", true],
    ["paused", true],
  ]);
});

test("a device at 3 frames a second plays on in real time", () => {
  const { flow, start, wait } = setUp({ rules: climb, seed: "test" });
  start();
  wait(12_000, 333);
  expect([flow.screen, flow.run.tick > 0.9 * 1440]).toEqual(["playing", true]);
});
