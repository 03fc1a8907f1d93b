import { NullEngine } from "@babylonjs/core/Engines/nullEngine";
import { Logger } from "@babylonjs/core/Misc/logger";
import { vi } from "vitest";
import { PENGUIN } from "../../assets/penguin";
import glacier from "../../assets/themes/glacier";
import { dress } from "../../src/scene/character";
import { CharacterView } from "../../src/scene/character-view";
import { createSurface } from "../../src/scene/surface";
import { World } from "../../src/scene/world";

vi.stubGlobal("devicePixelRatio", 1);
Logger.LogLevels = Logger.WarningLogLevel;

/** Blocks' faces need a canvas, so they are left out. */
const faces = {
  *paint() {
    yield;
    return null;
  },
};

/** A `World` that draws nothing, on a stage of this size, with its shaders' `view` and a factory of penguins. */
export function headlessWorld(width, height) {
  const surface = createSurface(new NullEngine());
  const world = new World({ ...surface, faces }, glacier);
  const look = dress(PENGUIN, {});
  world.camera.resize(width, height, false);
  world.camera.cutNext();
  return { world, view: surface.view, penguin: () => new CharacterView(world.figures.add(look.model, 0), null, look) };
}
