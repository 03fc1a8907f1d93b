import { expect, test } from "vitest";
import { record } from "../../scripts/record";
import { stack } from "../../src/games/stack/rules";
import { TICK_MS } from "../../src/simulation/time";
import { playStack } from "../games/stack/play";
import { evenly, fc } from "../seeded";
import { lostAt, setUp } from "./play";

/** Plays taps that each reach the game `lag` ms after they were made, between frames of the given lengths. */
function playAt(seed, taps, lengths, lag) {
  const { flow, tap, events } = setUp({ seed });
  const waiting = [...taps];
  tap(0);
  for (let now = 0, frame = 0; now < 40_000;) {
    now += lengths[frame++ % lengths.length];
    while (waiting[0] + lag <= now) tap(waiting.shift());
    flow.advance(now);
  }
  return { run: flow.run, screen: flow.screen, events };
}

test("the same seed and tap times give the same run at 30, 60 and 144 Hz, with uneven frames and late delivery", () => {
  const errors = fc.array(fc.integer({ min: -18, max: 18 }), { minLength: 3, maxLength: 12 });
  const uneven = fc.array(evenly(1, 240), { minLength: 5 });
  fc.assert(
    fc.property(
      fc.string(),
      errors,
      evenly(0.01, 0.99),
      uneven,
      evenly(0, 45),
      (seed, lateness, within, lengths, lag) => {
        const model = playStack({ seed, ruleset: 2 });
        const taps = [];
        for (const late of lateness) {
          if (model.player.state === "out") break;
          model.tap(late);
          taps.push((model.run.tick - 1 + within) * TICK_MS);
          model.until(() => !model.player.block);
        }
        model.until(() => model.player.resting);
        for (const frames of [[1000 / 30], [1000 / 60], [1000 / 144], lengths]) {
          const { run, screen, events } = playAt(seed, taps, frames, lag);
          expect(screen).toBe("over");
          expect(run.players[0].tower).toEqual(model.player.tower);
          expect(run.players[0].body).toEqual(model.player.body);
          expect(events).toEqual(model.events.map(({ type }) => type));
        }
      },
    ),
    { numRuns: 40 },
  );
});

test("a tap changes the state before the next frame, though that frame is stamped earlier", () => {
  const { flow, tap, clock, until, player } = setUp();
  tap(0);
  until(() => player().block);
  tap(clock.now + 9);
  flow.advance(clock.now + 5);
  expect(player().state).toBe("jumping");
  expect(player().body.y).toBeGreaterThan(0.01);
});

test("a tap made just before a block appears, and delivered just after, costs nothing", () => {
  const { tap, clock, until, player } = setUp();
  tap(0);
  until(() => player().block);
  tap(clock.now - 30);
  expect([player().state, player().canJump]).toEqual(["idle", true]);
});

test("a stall is never caught up", () => {
  const { flow, tap, wait } = setUp();
  tap(0);
  wait(500);
  const before = flow.run.tick;
  flow.advance(60_000);
  expect(flow.run.tick - before).toBeLessThanOrEqual(5);
});

test("a pause holds the run, a tap counts it back in, and neither that tap nor any in the count jumps", () => {
  const { flow, tap, clock, wait, until, player, events } = setUp();
  const beats = [];
  flow.events.on("countdown", (beat) => beats.push(beat));
  tap(0);
  until(() => player().block);
  flow.pause(clock.now);
  const { tick } = flow.run;
  wait(5000);
  tap(clock.now);
  wait(600);
  tap(clock.now);
  wait(590);
  expect([flow.screen, flow.run.tick]).toEqual(["paused", tick]);
  wait(110);
  tap(clock.now - 120);
  expect([flow.screen, flow.run.tick, beats]).toEqual(["playing", tick + 12, [3, 2, 1, 0]]);
  expect(events).not.toContain("jump");
});

test("leaving during the count calls it off", () => {
  const { flow, tap, clock, wait } = setUp();
  tap(0);
  flow.pause(0);
  tap(0);
  wait(500);
  flow.pause(clock.now);
  wait(5000);
  expect([flow.screen, flow.countdown.beats]).toEqual(["paused", 0]);
});

test.for([0, 500])(
  "from block %i, results come half a second after the hit, take no input for half more, and replay on one tap",
  (from) => {
    const { flow, tap, clock, wait, until, player } = setUp({ from });
    tap(0);
    until(() => player().state === "out");
    const hit = clock.now;
    until(() => flow.screen === "over");
    expect(Math.abs(clock.now - hit - 500)).toBeLessThanOrEqual(20);
    wait(480);
    tap(clock.now);
    flow.leave(clock.now);
    expect(flow.screen).toBe("over");
    wait(30);
    tap(clock.now);
    expect([flow.screen, flow.run.tick, player().score, player().state]).toEqual(["playing", 0, from, "idle"]);
  },
);

test("the bot starts by itself and never pauses", () => {
  const { flow, clock, wait, player } = setUp({ autoplay: true });
  wait(3000);
  flow.pause(clock.now);
  wait(30_000);
  expect(flow.screen).toBe("playing");
  expect(player().score).toBeGreaterThan(18);
});

test("a ghost that was left in mid-jump stops where its run did", () => {
  const left = record(stack, "one", ({ players: [{ score, state }] }) => score === 2 && state === "falling", {
    name: "Ann",
  });
  const { flow, race, playOn, card } = setUp();
  race(left);
  playOn([2]);
  expect(flow.attempt.opponents).toMatchObject([
    { between: 1, player: { score: 2 }, timeline: { run: { tick: left.ticks } } },
  ]);
  expect(card().title).toBe("A draw with Ann");
});

test("any number of opponents run beside the player, tick for tick, each to its own score", () => {
  const { flow, race, playOn, card } = setUp();
  race(...Array.from({ length: 30 }, (_, i) => lostAt(i % 5, "one", { name: `Friend ${i}` })));
  playOn([9], () => flow.run.players[0].score === 3);
  expect(flow.attempt.opponents[4].timeline.run.tick).toBe(flow.run.tick);
  playOn([9]);
  expect(flow.attempt.opponents.map(({ name, player }) => [name, player.score])).toEqual(
    Array.from({ length: 30 }, (_, i) => [`Friend ${i}`, i % 5]),
  );
  expect(card().title).toBe("You beat Friend 4 by 5!");
});
