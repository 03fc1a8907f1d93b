import { CAST } from "../../../assets/characters";
import { LevelScene } from "../../scene/level-scene";
import { outfitOf } from "../../../assets/wardrobe";

/** What the first download leaves out of the scene: every character but the penguin, the outfits, and the parts of a level. */
export const EXTRAS = { cast: CAST, outfitOf, LevelScene };
export type Extras = typeof EXTRAS;
