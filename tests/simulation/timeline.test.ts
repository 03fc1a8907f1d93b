import { expect, test } from "vitest";
import { record } from "../../scripts/record";
import { ScreenFlow } from "../../src/activity/screen-flow";
import { climb } from "../../src/games/climb/rules";
import { stack } from "../../src/games/stack/rules";
import { Controls } from "../../src/input/controls";
import { readRecording } from "../../src/games/recordings";
import { verify } from "../../src/games/recordings";
import { writeRecording } from "../../src/recording/write";
import { JUMP } from "../../src/simulation/input";
import { createSetup } from "../../src/simulation/setup";
import { Timeline } from "../../src/simulation/timeline";
import { evenly, fc } from "../seeded";

const stateOf = (run) => ({ ...run, course: null });

test.for([stack, climb])("seeking anywhere in $name gives what playing there gives", (mode) => {
  const recording = record(mode, "seek", (run) => run.tick === 4000);
  const { timeline } = verify(recording);
  fc.assert(
    fc.property(fc.nat(4000), (tick) => {
      const straight = new Timeline(mode, recording.setup, recording.log);
      while (straight.run.tick < tick) straight.step();
      timeline.seek(tick);
      expect(stateOf(timeline.run)).toEqual(stateOf(straight.run));
    }),
    { numRuns: 25 },
  );
});

test.for([stack, climb])(
  "whatever two people do in $name, late, early or in a pause, the recording gives the same run",
  (mode) => {
    const actions = fc.record({
      gap: fc.oneof(evenly(0, 12), evenly(0, 400)),
      lag: evenly(0, 60),
      player: fc.nat(1),
      level: fc.integer({ min: -7, max: 7 }),
      action: fc.constantFrom("tap", "tap", "act", "key", "key", "stick", "stick", "stick", "pause"),
    });
    fc.assert(
      fc.property(fc.string(), fc.array(actions, { minLength: 30, maxLength: 120 }), (seed, list) => {
        const flow = new ScreenFlow({ kind: "endless", rules: mode, players: 2, seed }, false, () => 0);
        const controls = new Controls(flow);
        let now = 0;
        flow.start(now);
        for (const { gap, lag, player, level, action } of list) {
          flow.advance((now += gap));
          if (flow.screen === "over") break;
          if (action === "pause") flow.togglePause(now);
          else if (action === "key" || action === "stick") controls.steer(now - lag, player, level, action === "stick");
          else controls[action](now - lag, player);
        }
        const recording = readRecording(
          writeRecording({ ...flow.attempt.recording(), log: flow.attempt.timeline.log, ticks: flow.run.tick }),
        );
        const again = new Timeline(mode, recording.setup, recording.log);
        again.seek(flow.run.tick);
        expect(stateOf(again.run)).toEqual(stateOf(flow.run));
      }),
      { numRuns: 100 },
    );
  },
);

test("a key that follows a stick is not undone by the stick's later sample", () => {
  const flow = new ScreenFlow({ kind: "endless", rules: climb, players: 1 }, false, () => 0);
  const controls = new Controls(flow);
  flow.start(0);
  flow.advance(10);
  controls.steer(10, 0, 3, true);
  controls.steer(12, 0, -7, false);
  flow.advance(200);
  expect(flow.run.players[0].steering).toBe(-7);
});

test("a late tap by player 1 in the tick of player 2's emits each jump once", () => {
  const timeline = new Timeline(stack, createSetup(1, { players: 2 }));
  const jumps = [];
  timeline.listener = ({ type, player }) => type === "jump" && jumps.push(player);
  timeline.seek(150);
  timeline.enter(150, 1, JUMP);
  for (let i = 0; i < 3; i++) timeline.step();
  timeline.enter(150, 0, JUMP);
  expect(jumps).toEqual([1, 0]);
});
