import type { Tune } from "../audio/tune";
import type { Zone } from "../simulation/zones";
import type { BlockFace } from "./block-faces";
import type { Outfit } from "./character";
import type { Model } from "./model";
import type { Palettes } from "./paint";
import type { SceneryLayer } from "./scenery";

// A theme is a folder of assets/themes that holds data and no rule. Beside preview.ts and index.ts, it may have a file
// of models for any game that wants its own, named after that game.

/** preview.ts: what the splash knows of a theme before it has loaded. */
export interface ThemePreview {
  name: string;
  outfit: Outfit;
}

/** index.ts: the world. */
export interface Theme {
  palettes: Palettes;
  /** In these zones the sun is on the right, and lights blocks and characters from there. Elsewhere it is on the left. */
  litFromRight?: readonly Zone[];
  /** From the sky to the nearest thing. */
  scenery: readonly SceneryLayer[];
  /** Up to four faces, of which each block takes one. */
  blocks: readonly BlockFace[];
  /** Things that move along the ground, either way, for any game to use. */
  hurdles: Record<"seal" | "snowball", Model>;
  /** What puffs up from a jump, and what a block breaks into. */
  dust: string;
  shards: string;
  tune: Tune;
}
