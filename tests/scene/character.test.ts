import { expect, test } from "vitest";
import { PENGUIN } from "../../assets/penguin";
import { dress } from "../../src/scene/character";

const SEAL = {
  ...PENGUIN,
  body: [{ at: [0, 0.4, 0], size: [0.6, 0.4, 0.5], colour: "#aaaaaa" }],
  fit: { head: { offset: [0.1, -0.2, 0], scale: 0.5 } },
  secondColours: { "#aaaaaa": "#553311" },
};
const HAT = { at: [0, 1.4, 0], size: [0.4, 0.2, 0.4], colour: "#ff0000" };

test("another character wears the same hat, moved to its own head, and has its own colours as player 2", () => {
  expect(dress(SEAL, { head: [HAT] }, true).model.filter(({ line }) => !line)).toMatchObject([
    { colour: "#553311" },
    { colour: "#ff0000", at: [0.1, expect.closeTo(0.5), 0], size: [0.2, 0.1, 0.2] },
  ]);
  expect(dress(PENGUIN, { head: [HAT] }).model.at(-1)).toBe(HAT);
});
