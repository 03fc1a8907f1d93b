import { NullEngine } from "@babylonjs/core/Engines/nullEngine";
import { Scene } from "@babylonjs/core/scene";
import { expect, test } from "vitest";
import { FACES, ROWS } from "../../src/scene/block-faces";
import { MARKS } from "../../src/scene/block-marks";
import { times } from "../../src/scene/geometry";
import { SLAB, slabLook, Slabs } from "../../src/scene/slabs";

const slabs = new Slabs({ scene: new Scene(new NullEngine()), view: new Float32Array() });

/** The row of the faces' texture that a slab with this mark is given. */
function rowFor(mark, state) {
  slabs.flush();
  slabs.add(0, 0, 1, 1, 0);
  slabs.setLook(slabLook("#ffffff", mark), state);
  return slabs.copyFrom(0)[SLAB.markRow];
}

test("the marks, in all their states, take every row after the faces and no other", () => {
  const rows = Object.keys(MARKS).flatMap((mark) => times(41, (i) => rowFor(mark, i / 10 - 2)));
  expect(new Set(rows)).toEqual(new Set([0, ...times(ROWS - 2 * FACES, (i) => 2 * FACES + i)]));
});

test("lamps light one by one, and arrows turn with the heading", () => {
  const lit = [-1, 0, 0.1, 0.4, 0.7, 2].map((share) => rowFor("lamps", share) - rowFor("lamps", 0));
  expect(lit).toEqual([0, 0, 1, 2, 3, 3]);
  expect(rowFor("arrows", 1) - rowFor("arrows", -1)).toBe(1);
});
