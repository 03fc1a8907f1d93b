import { expect, test } from "vitest";
import { climb } from "../../src/games/climb/rules";
import { totalsOf } from "../../src/progress/records";
import { playThrough } from "../../src/games/recordings";
import { finish } from "../../src/simulation/steps";
import { lostAt, setUp } from "./play";

const watching = (recording) => {
  const replay = finish(playThrough(recording));
  return { kind: "replay", rules: replay.timeline.rules, replay, friendText: null, isShareable: true };
};

test("a tap between the countdown's end and the next frame jumps", () => {
  const { flow, tap, clock, wait, until, player } = setUp();
  tap(0);
  until(() => player().block?.age > 5);
  flow.pause(clock.now);
  tap(clock.now);
  wait(1195);
  tap(clock.now + 8);
  wait(30);
  expect(player().state).toBe("jumping");
});

test.for([{}, { rules: climb }])("a pause just after the run is lost shows its results", (options) => {
  const { flow, start, playOn, clock, wait, store } = setUp(options);
  start();
  playOn([2], () => flow.run.outcome === "lost");
  flow.pause(clock.now);
  expect([flow.screen, totalsOf(store.save, flow.rules.name).runs]).toEqual(["over", 1]);
  wait(2000);
  expect(flow.screen).toBe("over");
});

test.for([120, 300, 700])("a player who taps every %i ms as the other falls does not dismiss the results", (gap) => {
  const { flow, start, playOn, tap, wait } = setUp({ players: 2 });
  start();
  playOn([0, 2], () => flow.run.players[1].score === 2);
  for (let waited = 0; waited < 5500; waited += gap) {
    tap();
    wait(gap);
  }
  expect(flow.screen).toBe("over");
  wait(800);
  tap();
  expect(flow.screen).toBe("playing");
});

test("a lone player's desperate taps leave the results up for two seconds, and then play again", () => {
  const { flow, tap, wait, until, clock } = setUp();
  tap(0);
  until(() => flow.run.outcome === "lost");
  const tapUntil = (screen) => {
    while (flow.screen !== screen) {
      wait(150);
      tap();
    }
  };
  tapUntil("over");
  const { enteredAt } = flow;
  tapUntil("playing");
  expect(clock.now - enteredAt).toBeGreaterThanOrEqual(2000);
  expect(clock.now - enteredAt).toBeLessThan(2200);
});

test("closing the replay of a run leads back to its results, which say and count what they did", () => {
  const { flow, play, start, wait, clock, card, store } = setUp();
  play(2);
  play(4);
  const [said, saved] = [card(), structuredClone(store.save)];
  start(watching(flow.attempt.recording()));
  wait(1000);
  flow.closeReplay(clock.now);
  wait(1000);
  expect([flow.screen, card()]).toEqual(["over", said]);
  expect(said.title).toBe("New record!");
  start();
  expect(store.save).toEqual(saved);
});

test("closing a replay that was not opened from results leads to the splash", () => {
  const { flow, play, start, wait, clock } = setUp();
  play(1);
  wait(600);
  flow.leave(clock.now);
  start(watching(lostAt(2, "other")));
  flow.closeReplay(clock.now);
  expect(flow.screen).toBe("splash");
});

test("the results tell a jump that was given back from none", () => {
  const verdicts = [true, false].map((jumps) => {
    const { flow, tap, until, player, card } = setUp({ lessons: 3 });
    tap(0);
    until(() => player().block?.age > 1);
    if (jumps) tap();
    until(() => flow.screen === "over");
    return card().verdict;
  });
  expect(verdicts).toEqual(["Wait for the ring, and then jump", "Jump as it comes near"]);
});
