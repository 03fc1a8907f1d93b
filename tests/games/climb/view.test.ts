import { NullEngine } from "@babylonjs/core/Engines/nullEngine";
import { Scene } from "@babylonjs/core/scene";
import { expect, test, vi } from "vitest";
import { climb } from "../../../src/games/climb/rules";
import { topOf } from "../../../src/games/climb/rules/entities";
import { leftFor } from "../../../src/games/climb/view/badges";
import { drawPlatforms } from "../../../src/games/climb/view/platforms";
import { times } from "../../../src/scene/geometry";
import { SLAB, Slabs } from "../../../src/scene/slabs";
import { createSetup } from "../../../src/simulation/setup";

const scene = new Scene(new NullEngine());

/** What is drawn of one platform, after `change` has had its way with it and its run. */
function draw(players, change, meltedUpTo = (run) => run.line) {
  const run = climb.start(createSetup(1, { seed: "one", players }));
  run.platforms = [run.platforms[3]];
  change(run.platforms[0], run);
  const slabs = new Slabs({ scene, view: new Float32Array() });
  const [setLook, badges] = [vi.spyOn(slabs, "setLook"), []];
  drawPlatforms({ slabs, camera: { top: 99, time: 0 } }, run, 1, meltedUpTo(run), {
    show: (player) => badges.push(player),
  });
  const data = slabs.copyFrom(0);
  const widths = times(slabs.count, (i) => data.subarray((i * data.length) / slabs.count))
    .filter((slab) => slab[SLAB.edge] === 0)
    .map((slab) => slab[SLAB.width]);
  return { widths, looks: new Set(setLook.mock.calls.map(([look]) => look)), badges };
}

test("a platform that is under the line by a hair melts away wholly, and one that is on it stays whole", () => {
  const under = (depth) => (platform, run) => (run.line = topOf(platform) + depth);
  const whole = draw(1, under(0)).widths;
  expect(whole[0]).toBeGreaterThan(1);
  expect(draw(1, under(0.01), (run) => run.line - 0.02).widths).toEqual(
    whole.map((width) => expect.closeTo(width / 2)),
  );
  expect(draw(1, under(0.01)).widths).toEqual([]);
});

test.for([
  [0b00, []],
  [0b01, [1]],
  [0b10, [0]],
])(
  "a vanishing platform that the players %i have used wears the number of whom it still serves",
  ([touchedBy, badges]) => {
    const drawn = draw(2, (platform) => Object.assign(platform, { kind: "vanishing", touchedBy }));
    expect([drawn.badges, drawn.widths.length, drawn.looks.size]).toEqual([badges, 3, 1]);
  },
);

test("what a lone player, or both, have used is left for nobody", () => {
  expect([leftFor(0b01, 1), leftFor(0b11, 2)]).toEqual([null, null]);
});
