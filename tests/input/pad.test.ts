import { expect, test } from "vitest";
import { BUTTON, Pad } from "../../src/input/pad";

const state = (mapping, x, ...down) => ({
  mapping,
  axes: [x, 0],
  buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: down.includes(i) })),
});
/** The lean after each of some states, each an axis and the buttons that are down. The first is at plugging in. */
function leans(mapping, ...states) {
  const pad = new Pad(state(mapping, ...states[0]));
  return states.map((each) => (pad.read(state(mapping, ...each)), pad.lean));
}

test("an axis that rests at an end never steers, though it passes the middle or a button is pressed", () => {
  expect(leans("", [-1], [0], [1], [-1], [-1, BUTTON.a], [-1])).toEqual([0, 0, 0, 0, 0, 0]);
});

test("a pedal that reads 0 until it first moves does not steer", () => {
  expect(leans("", [0], [0], [-1], [-1])).toEqual([0, 0, 0, 0]);
});

test("an unknown gamepad steers once a button has been pressed with its stick at rest", () => {
  expect(leans("", [0], [0, BUTTON.a], [1], [0])).toEqual([0, 0, 1, 0]);
});

test("a worn stick does not steer", () => {
  expect(leans("standard", [0], [0.8], [0.2], [-0.22])).toEqual([0, 0.8, 0, 0]);
});

test.for(["", "standard"])(
  "with the mapping “%s”, a direction that is down from the start counts once let go",
  (mapping) => {
    expect(leans(mapping, [0, BUTTON.left], [0, BUTTON.left], [0], [0, BUTTON.left])).toEqual([0, 0, 0, -1]);
  },
);

test("the press that wakes a standard gamepad counts, and a stuck button of another device does not", () => {
  const pressed = ["standard", ""].map((mapping) => {
    const pad = new Pad(state(mapping, 0, BUTTON.a));
    pad.read(state(mapping, 0, BUTTON.a));
    return [pad.pressed, pad.isInUse];
  });
  expect(pressed).toEqual([
    [1, true],
    [0, false],
  ]);
});
