import { expect, test } from "vitest";
import { times } from "../../src/scene/geometry";
import { buildPart, JOINTS, PART_LAYOUT } from "../../src/scene/model";

const TAIL = { at: [1, 0.5, 0], size: [0.2, 0.5, 0.2], colour: "#000000", joint: "tail", pivot: [0.5, 0.25, 0] };
const SPOT = { at: [0, 0.3], size: [0.1, 0.1], colour: "#ffffff" };

/** Each pivot and kind of joint that its vertices have. */
function jointsOf(part) {
  const { vertices, count } = buildPart(part, 0.01);
  const from = (i) => i * PART_LAYOUT.size + PART_LAYOUT.at.pivot;
  return [...new Set(times(count, (i) => vertices.subarray(from(i), from(i) + 4).join()))];
}

test("a marking moves with its part, unless it has a joint of its own", () => {
  expect(jointsOf({ ...TAIL, markings: [SPOT] })).toEqual([`0.5,0.25,0,${JOINTS.indexOf("tail")}`]);
  expect(jointsOf({ ...TAIL, markings: [{ ...SPOT, joint: "eye" }] })).toHaveLength(2);
});

test("twin markings are both on their part, wherever that is, and twin parts are on both sides", () => {
  const markings = [{ ...SPOT, at: [0.1, 0], joint: "eye", paired: true }];
  const across = (part) => jointsOf(part).map((joint) => Number(parseFloat(joint).toFixed(1)));
  expect(across({ ...TAIL, markings })).toEqual([0.5, 1.1, 0.9]);
  expect(across({ ...TAIL, paired: true })).toEqual([0.5, -0.5]);
});
