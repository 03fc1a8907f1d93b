import { expect, test } from "vitest";
import { SCENERY as easter } from "../../assets/themes/easter/scenery";
import { SCENERY as egypt } from "../../assets/themes/egypt/scenery";
import { SCENERY as glacier } from "../../assets/themes/glacier/scenery";
import { HOME } from "../../src/scene/camera";
import { strideOf, times } from "../../src/scene/geometry";
import { paintScenery } from "../../src/scene/scenery";
import { SCENERY_FORMAT } from "../../src/scene/scenery/painter";
import { sunkBy } from "../../src/scene/scenery/visibility";
import { randomFor } from "../../src/simulation/random";
import { finish } from "../../src/simulation/steps";

const STRIDE = strideOf(SCENERY_FORMAT);
const SCREENS = [
  { halfWidth: 4.5, halfHeight: 9.74 },
  { halfWidth: 9.6, halfHeight: 6 },
];
const RISES = [0, 0.8, 2, 3.5, 5, 7, 9, 12, 16, 22, 30, 38, 47, 60, 80, 110, 131, 136, 140, 150, 164];

/** Each triangle where assets/shaders/scenery.vert puts it, nearest first, and whether the scenery has listed it. */
function placeTriangles({ painter, visibility, halfWidth, halfHeight }, rise) {
  const { vertices, indices, count } = painter.geometry;
  const points = times(count, (i) => {
    const [dx, dy, , x, y, pinX, pinY, rate, gain, from, grounded, swayX, swayY, , phase, , fall] = vertices.slice(
      i * STRIDE,
      (i + 1) * STRIDE,
    );
    if (grounded) return { x: x + dx, y: y + dy + HOME - rise };
    const wave = Math.sin(phase + rise);
    return {
      x: x + dx + pinX * halfWidth + swayX * wave,
      y: y + dy + pinY * halfHeight + swayY * wave - (fall ? 0 : sunkBy([rate, gain, from], rise)),
    };
  });
  const visible = new Uint32Array(indices.length);
  const length = visibility.list({ rises: [Math.max(0, rise - 0.1), rise + 0.2], zones: -1 }, visible);
  const keyOf = (list, i) =>
    Array.from(list.slice(3 * i, 3 * i + 3))
      .sort()
      .join();
  const listed = new Set(times(length / 3, (i) => keyOf(visible, i)));
  return times(indices.length / 3, (i) => {
    const [a, b, c] = indices.slice(3 * i, 3 * i + 3).map((corner) => points[corner]);
    return { a, b, c, isListed: listed.has(keyOf(indices, i)) };
  }).reverse();
}

function covers({ a, b, c }, x, y) {
  const side = (from, to) => (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
  return side(a, b) * side(b, c) > 0 && side(a, b) * side(c, a) > 0;
}

test.each(Object.entries({ glacier, egypt, easter }))("%s leaves out only scenery that cannot be seen", (_, layers) => {
  const random = randomFor(1, 1);
  const holes = new Set();
  for (const screen of SCREENS) {
    const scenery = finish(paintScenery(layers, screen));
    for (const rise of RISES) {
      const triangles = placeTriangles(scenery, rise);
      expect(triangles.filter(({ isListed }) => isListed).length).toBeLessThan(0.6 * triangles.length);
      for (let i = 0; i < 400; i++) {
        const [x, y] = [(2 * random() - 1) * screen.halfWidth, (2 * random() - 1) * screen.halfHeight];
        if (!triangles.find((triangle) => covers(triangle, x, y)).isListed)
          holes.add(`${screen.halfWidth} wide, risen by ${rise}`);
      }
    }
  }
  expect([...holes]).toEqual([]);
});
