import { NullEngine } from "@babylonjs/core/Engines/nullEngine";
import { Scene } from "@babylonjs/core/scene";
import { expect, test } from "vitest";
import glacier from "../../assets/themes/glacier";
import { CameraRig } from "../../src/scene/camera";
import { times } from "../../src/scene/geometry";
import { ZONE_HEIGHT } from "../../src/scene/paint";
import { VIEW, VIEW_LAYOUT } from "../../src/scene/view-uniforms";

test("the light crosses over gradually into a zone whose sun is on the right", () => {
  const view = new Float32Array(VIEW_LAYOUT.size);
  const camera = new CameraRig({ scene: new Scene(new NullEngine()), view });
  camera.setTheme({ ...glacier, litFromRight: ["foothills"] });
  camera.setBlockHaze(0.2, 0.8);
  expect(view[VIEW.sunSide]).toBe(-1);

  camera.goal.altitude = ZONE_HEIGHT;
  const sides = times(180, () => {
    camera.advance(1 / 60, 1 / 60);
    return view[VIEW.sunSide];
  });
  expect(sides.at(-1)).toBe(1);
  expect(Math.max(...sides.map((side, i) => Math.abs(side - (sides[i - 1] ?? -1))))).toBeLessThan(0.05);
});
