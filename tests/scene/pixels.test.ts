import { expect, test } from "vitest";
import { times } from "../../src/scene/geometry";
import { contentOf, shrink } from "../../src/scene/pictures/pixels";
import { finish } from "../../src/simulation/steps";

/** Eight pixels each way as WebGL gives them, with rows from the bottom, shrunk to four. */
const shrunk = (pixelAt) =>
  finish(
    shrink({ width: 8, height: 8, data: new Uint8ClampedArray(times(64, (i) => pixelAt(i % 8, i >> 3)).flat()) }, 2),
  );
const pixelOf = ({ data }, x, y) => [...data.subarray(4 * (4 * y + x), 4 * (4 * y + x + 1))];
const orangeBox = (x, y) => (x >= 2 && x < 5 && y < 4 ? [255, 128, 0, 255] : [0, 0, 0, 0]);

test("an edge keeps its colour and loses opacity, and the image is upright", () => {
  const image = shrunk(orangeBox);
  expect(times(4, (x) => pixelOf(image, x, 3))).toEqual([
    [0, 0, 0, 0],
    [255, 128, 0, 255],
    [255, 128, 0, 128],
    [0, 0, 0, 0],
  ]);
  expect(contentOf(image)).toEqual({ left: 1, top: 2, width: 2, height: 2 });
});

test("noise in the pixels that are read back neither shows nor widens the content", () => {
  const image = shrunk((x, y) => orangeBox(x, y).map((value, part) => value ^ ((x + y + part) % 8)));
  expect(pixelOf(image, 0, 0)).toEqual([0, 0, 0, 0]);
  expect(contentOf(image)).toEqual({ left: 1, top: 2, width: 2, height: 2 });
});

test("an empty picture is trimmed to one pixel", () => {
  expect(contentOf(shrunk(() => [0, 0, 0, 0]))).toEqual({ left: 0, top: 0, width: 1, height: 1 });
});
