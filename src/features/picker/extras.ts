import { CAST } from "../../../assets/characters";
import { LevelScene } from "../../scene/level-scene";

/** What the first download leaves out of the scene: every character but the penguin, and the parts of a level. */
export const EXTRAS = { cast: CAST, LevelScene };
export type Extras = typeof EXTRAS;
