import type { Tune } from "../platform/sound/tune";
import type { Model } from "./model";
import type { Colours } from "./paint";
import type { SceneryLayer } from "./scenery";

/** All that a theme is: data, with no rule in it. Each one is a folder of assets/themes. */
export interface Theme {
  /** The colour of the light on the penguin and the blocks. */
  light: Colours;
  /** From the sky to the nearest thing. */
  scenery: readonly SceneryLayer[];
  /** GLSL that colours a block: see assets/shaders/surface.glsl. */
  surface: string;
  /** What puffs up from a jump, and what a block breaks into. */
  dust: string;
  shards: string;
  outfit: Model;
  tune: Tune;
}
