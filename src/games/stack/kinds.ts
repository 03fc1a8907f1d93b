import type { Sound } from "../../audio/effects";
import { later, note, tone } from "../../audio/voices";
import { slabLook, type SlabLook } from "../../scene/slabs";
import type { BlockKind, EventOf, ObstacleKind } from "./rules/kinds";
import type { Block } from "./rules/state";
import { decoyLook, sealLook, snowballLook, type ObstacleLook } from "./view/obstacles";

// How each kind of block and obstacle looks, sounds and is described. What it does is in rules/kinds.ts.
// How to play and the editor build their entries from this data, so their code is not part of the first download.

interface KindWords {
  /** Its name in How to play and in the editor. */
  name: string;
  /** Its line in How to play. */
  guide: string;
  /** What the coach says while the first one is on its way. */
  announcement: string | null;
}

interface BlockPresentation<Kind extends BlockKind> {
  /** A colour and a mark, so that colour is never the only difference. Null is the theme's own block. */
  look: SlabLook | null;
  /** Which state of its mark an oncoming block shows, and its tilt. By default the mark points the way it goes. */
  animate?(block: Block): { state: number; tilt: number };
  /** One for each of the `events` in its rules. */
  sounds: Record<EventOf<Kind>, Sound>;
  /** The width of its picture in How to play and on its tile in the editor, which is 3 wide. */
  pictureWidth: number;
  words: KindWords;
}

export const BLOCKS: { [Kind in BlockKind]: BlockPresentation<Kind> } = {
  plain: {
    look: null,
    sounds: {},
    pictureWidth: 1.7,
    words: { name: "Block", guide: "One jump each. Land in the middle for a perfect.", announcement: null },
  },
  golden: {
    look: slabLook("#ffc21f", "sparkle"),
    sounds: {},
    pictureWidth: 1.7,
    words: { name: "Golden", guide: "Leaves a shield.", announcement: "Golden!" },
  },
  narrow: {
    look: slabLook("#2fe0a8", "none"),
    sounds: {},
    pictureWidth: 0.8,
    words: { name: "Narrow", guide: "A small target.", announcement: "Narrow!" },
  },
  hesitant: {
    look: slabLook("#b06cff", "lamps"),
    /** While it stands, its lamps light one by one and it leans back. */
    animate({ age, heading, motion: { cruise, pause } }) {
      const share = (age - cruise) / pause;
      return { state: share, tilt: share > 0 && share < 1 ? -0.09 * share * heading : 0 };
    },
    sounds: {
      /** Three even ticks, so that the rush falls on the fourth beat. */
      windUp(target, seconds, speed) {
        for (let beat = 0; beat < 3; beat++)
          note(later(target, (Math.min(seconds, 1.5) * beat) / 3 / speed), 12 + 2 * beat, 0.15, 0.1);
      },
    },
    pictureWidth: 1.7,
    words: { name: "Hesitant", guide: "Stops for three lamps, and then comes.", announcement: "Wait for it…" },
  },
  speeder: {
    look: slabLook("#3f74ff", "arrows"),
    sounds: {},
    pictureWidth: 1.7,
    words: { name: "Speeder", guide: "Starts slowly, and speeds up.", announcement: "It speeds up!" },
  },
  slippery: {
    look: slabLook("#7ff4ff", "streaks"),
    sounds: {},
    pictureWidth: 1.7,
    words: {
      name: "Slippery",
      guide: "Carries you aside, so the next block is met elsewhere.",
      announcement: "Slippery!",
    },
  },
  springy: {
    look: slabLook("#9be020", "coil"),
    sounds: {},
    pictureWidth: 1.7,
    words: { name: "Springy", guide: "Throws you up. Tap to dive onto the next block.", announcement: "Springy!" },
  },
  pincer: {
    look: slabLook("#ff9430", "arrows"),
    sounds: {
      clash(target) {
        tone(target, 320, 110, 0.3, 0.1);
        note(target, 26, 0.12, 0.3);
      },
    },
    pictureWidth: 1.05,
    words: { name: "Pincer", guide: "Land just as the two meet.", announcement: "Land as they meet!" },
  },
};

export const OBSTACLES: Record<ObstacleKind, { look: ObstacleLook; words: KindWords }> = {
  seal: {
    look: sealLook,
    words: { name: "Hurdle", guide: "Jump right over it, later than for a block.", announcement: "Jump over it!" },
  },
  snowball: {
    look: snowballLook,
    words: { name: "Ball", guide: "A taller hurdle.", announcement: "Over the ball!" },
  },
  decoy: {
    look: decoyLook,
    words: { name: "Decoy", guide: "Flies overhead. Stay down.", announcement: "Don’t jump!" },
  },
};

export const KINDS = { ...BLOCKS, ...OBSTACLES };
