import { expect, test } from "vitest";
import { ScreenFlow } from "../../src/activity/screen-flow";
import { climb } from "../../src/games/climb/rules";
import { Controls } from "../../src/input/controls";
import { Steering } from "../../src/input/steering";

function setUp() {
  const flow = new ScreenFlow({ kind: "endless", rules: climb, players: 1 }, false, () => 0);
  const steering = new Steering(new Controls(flow));
  flow.start(0);
  const levelAt = (time) => (flow.advance(time), flow.run.players[0].steering);
  return { flow, steering, levelAt };
}

test("of two fingers the later steers, however the earlier trembles", () => {
  const { steering, levelAt } = setUp();
  steering.hold(10, "left thumb", 0, -1);
  steering.hold(20, "right thumb", 0, 1);
  steering.hold(30, "left thumb", 0, -1);
  expect(levelAt(50)).toBe(7);
  steering.release(60, "right thumb");
  expect(levelAt(80)).toBe(-7);
});

test("a stick that wavers on the edge of a level does not flicker", () => {
  const { flow, steering, levelAt } = setUp();
  for (let time = 0; time < 1000; time += 20) steering.lean(time, "stick", 0, (3.5 + 0.2 * Math.sin(time)) / 7);
  expect([levelAt(1100), flow.attempt.timeline.log.length]).toEqual([4, 1]);
});

test("a key let go just before the countdown ends, and heard of just after, stops steering", () => {
  const { flow, steering, levelAt } = setUp();
  steering.hold(0, "KeyD", 0, 1);
  flow.pause(0);
  flow.proceed(100);
  expect(levelAt(1310)).toBe(7);
  steering.release(1295, "KeyD");
  expect(levelAt(1330)).toBe(0);
});

test("tilt steers a lone player, and neither of two, even if the device has not moved since", () => {
  const { flow, steering, levelAt } = setUp();
  steering.lean(10, "tilt", 0, 1);
  expect(levelAt(100)).toBe(7);
  flow.leave(100, { players: 2 });
  flow.start(100);
  expect(levelAt(200)).toBe(0);
  steering.lean(210, "tilt", 0, -1);
  steering.hold(220, "finger", 0, 1);
  steering.release(230, "finger");
  expect([levelAt(300), flow.run.players[1].steering]).toEqual([0, 0]);
  flow.leave(300, { players: 1 });
  expect(levelAt(400)).toBe(-7);
});
