import { expect, test } from "vitest";
import { SCENERY as easter } from "../../assets/themes/easter/scenery";
import { SCENERY as egypt } from "../../assets/themes/egypt/scenery";
import { SCENERY as glacier } from "../../assets/themes/glacier/scenery";
import { HOME } from "../../src/scene/camera";
import { times } from "../../src/scene/geometry";
import { ZONE_HEIGHT } from "../../src/scene/paint";
import { paintScenery } from "../../src/scene/scenery";
import { POINT_LAYOUT } from "../../src/scene/scenery/painter";
import { sunkBy } from "../../src/scene/scenery/visibility";
import { randomFor } from "../../src/simulation/random";
import { finish } from "../../src/simulation/steps";

const STRIDE = POINT_LAYOUT.size;
const SCREENS = [
  { halfWidth: 4.5, halfHeight: 9.74 },
  { halfWidth: 9.6, halfHeight: 6 },
];
const RISES = [0, 0.8, 2, 3.5, 5, 7, 9, 12, 16, 22, 30, 38, 47, 60, 80, 95, 110, 131, 136, 150, 164];
/** At each rise in its zone, and at the start of each zone while the one before sinks away. */
const SIGHTS = [
  ...RISES.map((rise) => ({ rise, zones: 1 << (rise / ZONE_HEIGHT), exit: 0 })),
  ...[0.3, 2.5].flatMap((exit) => times(9, (zone) => ({ rise: (zone + 1) * ZONE_HEIGHT, zones: 3 << zone, exit }))),
];

/** Each triangle that shows, where assets/shaders/scenery.vert puts it, nearest first, and whether the scenery has listed it. */
function placeTriangles({ painter, visibility, halfWidth, halfHeight }, { rise, zones, exit }) {
  const { vertices, indices } = painter.geometry;
  const zonesOf = (i) => vertices.subarray((i + 1) * STRIDE - 3, (i + 1) * STRIDE);
  function place(i) {
    const [dx, dy, , x, y, pinX, pinY, rate, gain, from, grounded, swayX, swayY, , phase, , fall] = vertices.subarray(
      i * STRIDE,
    );
    if (grounded) return { x: x + dx, y: y + dy + HOME - rise };
    const [, last, exits] = zonesOf(i);
    const wave = Math.sin(phase + rise);
    const sunk = (fall ? 0 : sunkBy([rate, gain, from], rise)) + (zones >> (last + 1) ? exits * exit : 0);
    return { x: x + dx + pinX * halfWidth + swayX * wave, y: y + dy + pinY * halfHeight + swayY * wave - sunk };
  }
  const visible = new Uint32Array(indices.length);
  const sight = { rises: [Math.max(0, rise - 0.1), rise + 0.2], exits: [exit, exit + 0.3], zones };
  const length = visibility.list(sight, visible);
  const listed = new Set(
    times(length / 3, (i) =>
      visible
        .slice(3 * i, 3 * i + 3)
        .reverse()
        .join(),
    ),
  );
  return times(indices.length / 3, (i) => indices.slice(3 * i, 3 * i + 3))
    .filter(([corner]) => zones & ((2 << zonesOf(corner)[1]) - (1 << zonesOf(corner)[0])))
    .map((corners) => ({ corners: corners.map(place), isListed: listed.has(corners.join()) }))
    .reverse();
}

function covers({ corners: [a, b, c] }, x, y) {
  const side = (from, to) => (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
  return side(a, b) * side(b, c) > 0 && side(a, b) * side(c, a) > 0;
}

test.each(Object.entries({ glacier, egypt, easter }))("%s leaves out only scenery that cannot be seen", (_, layers) => {
  const random = randomFor(1, 1);
  const holes = new Set();
  for (const screen of SCREENS) {
    const scenery = finish(paintScenery(layers, screen));
    for (const sight of SIGHTS) {
      const triangles = placeTriangles(scenery, sight);
      expect(triangles.filter(({ isListed }) => isListed).length).toBeLessThan(0.8 * triangles.length);
      for (let i = 0; i < 400; i++) {
        const [x, y] = [(2 * random() - 1) * screen.halfWidth, (2 * random() - 1) * screen.halfHeight];
        if (!triangles.find((triangle) => covers(triangle, x, y)).isListed)
          holes.add(`${screen.halfWidth} wide, at ${JSON.stringify(sight)}`);
      }
    }
  }
  expect([...holes]).toEqual([]);
});

test("the first picture's scenery is that of its zone, and a small part of the whole", () => {
  const [first, whole] = [1, -1].map((zones) => finish(paintScenery(glacier, SCREENS[0], zones)));
  const [shown, expected] = [first, whole].map((scenery) => placeTriangles(scenery, SIGHTS[0]));
  expect(shown).toEqual(expected);
  expect(first.painter.geometry.count).toBeLessThan(whole.painter.geometry.count / 4);
});

test.each(Object.entries({ glacier, egypt, easter }))(
  "each of %s's shapes has triangles of its own points",
  (_, layers) => {
    const shapes = layers
      .flatMap((layer) => [layer.shapes, layer.trees?.shapes, ...(layer.others ?? [])])
      .flat()
      .filter(Boolean);
    expect(shapes.length).toBeGreaterThan(100);
    expect(shapes.filter(({ points, triangles }) => Math.max(...triangles) >= points.length)).toEqual([]);
  },
);
