import { slabLook, type SlabLook } from "../../../scene/slabs";
import type { BlockKind } from "../rules/kinds";

/** Each kind differs in shape or mark as well as in colour. */
export const BLOCK_LOOKS: Record<BlockKind, SlabLook | null> = {
  plain: null,
  golden: slabLook("#ffc21f", "sparkle"),
  narrow: slabLook("#2fe0a8", "none"),
  hesitant: slabLook("#b06cff", "lamps"),
  speeder: slabLook("#ff5a4d", "arrows"),
  slippery: slabLook("#7ff4ff", "streaks"),
  springy: slabLook("#9be020", "coil"),
  pincer: slabLook("#ff9430", "arrows"),
};

export const DECOY_LOOK = slabLook("#482848", "cross");
export const SPIKE_LOOK = slabLook("#ffffff", "none");
