import { arpeggio, warble, type Sound } from "../../audio/effects";
import { later, noise, note, tone } from "../../audio/voices";
import { times } from "../../scene/geometry";
import type { Model, Part } from "../../scene/model";
import type { Booster, DangerKind, PlatformKind, Trait } from "./rules/kinds";
import type { WorldEffect } from "./view/effects";
import * as shapes from "./view/platform-shapes";

// How each kind of platform, booster and danger looks, sounds and is described. What it does is in rules/kinds.ts.
// A booster's or a danger's model belongs to the theme, whose type asks for one of each.

interface KindWords {
  /** Its name in How to play and in the editor. */
  name: string;
  /** Its line in How to play. */
  guide: string;
}

/** What is heard and seen when a climber meets it. */
export interface Reaction {
  sound: Sound;
  effect: WorldEffect;
}

interface PlatformPresentation {
  /** Each kind has its own shape as well as its own colour. */
  look: shapes.PlatformShape;
  /** It looks the same in every frame until it is used up, so its slabs can be cached. */
  isStill: boolean;
  /** Kinds that emit the same event share this. */
  reaction: Reaction;
  /** The width that the editor gives a new one. */
  newWidth: number;
  words: KindWords;
}

const BOUNCE: Reaction = {
  effect: "puff",
  sound(target) {
    tone(target, 220, 440, 0.24, 0.13);
    noise(target, 1900, 900, 0.25, 0.05);
  },
};

const GLIDE: Reaction = {
  effect: "puff",
  sound(target) {
    tone(target, 294, 587, 0.2, 0.16);
    note(target, 14, 0.07, 0.25);
  },
};

export const PLATFORMS: Record<PlatformKind, PlatformPresentation> = {
  plain: {
    look: shapes.floe,
    isStill: true,
    reaction: BOUNCE,
    newWidth: 1.8,
    words: { name: "Platform", guide: "Skip one, or stomp a monster, to build a combo." },
  },
  moving: {
    look: shapes.hull,
    isStill: false,
    reaction: GLIDE,
    newWidth: 1.8,
    words: { name: "Ferry", guide: "Goes to and fro." },
  },
  breaking: {
    look: shapes.halves,
    isStill: true,
    reaction: {
      effect: "crumbs",
      sound(target) {
        for (let crack = 0; crack < 3; crack++)
          noise(later(target, crack * 0.05), 1500 - crack * 350, 400, 0.6, 0.07, 0.002);
        tone(target, 140, 70, 0.2, 0.15);
      },
    },
    newWidth: 1.8,
    words: { name: "Cracked", guide: "Gives no bounce." },
  },
  vanishing: {
    look: shapes.lumps,
    isStill: false,
    reaction: {
      effect: "sparkle",
      sound(target) {
        noise(target, 3000, 6000, 0.2, 0.25, 0.02);
        arpeggio(target, [12, 10, 8], 0.04, 0.08, 0.25);
      },
    },
    newWidth: 1.8,
    words: { name: "Loose", guide: "Gives one bounce." },
  },
  ledge: {
    look: shapes.stones,
    isStill: true,
    reaction: BOUNCE,
    newWidth: 3.2,
    words: { name: "Ledge", guide: "Solid from below and from the side." },
  },
  blinking: {
    look: shapes.lamps,
    isStill: false,
    reaction: GLIDE,
    newWidth: 1.8,
    words: { name: "Blinker", guide: "Goes when its last lamp does, and comes back." },
  },
};

interface BoosterPresentation {
  /** How far it stretches under a bounce, and how far it tilts and turns as it sways, in radians. */
  sway: Partial<Record<"stretch" | "tilt" | "yaw", number>>;
  reaction: Reaction;
  words: KindWords;
}

export const BOOSTERS: Record<Booster, BoosterPresentation> = {
  spring: {
    sway: { stretch: 0.9 },
    reaction: { effect: "sparkle", sound: (target) => warble(target, 4, 0.06, 240, 520, 0.16, 1.2) },
    words: { name: "Spring", guide: "Nearly doubles a bounce." },
  },
  trampoline: {
    sway: { stretch: -0.6 },
    reaction: {
      effect: "sparkle",
      sound(target) {
        tone(target, 90, 260, 0.4, 0.3);
        tone(later(target, 0.1), 300, 1200, 0.1, 0.7, 0.05);
      },
    },
    words: { name: "Trampoline", guide: "A short flight, in which nothing harms you." },
  },
  feather: {
    sway: { tilt: 0.3 },
    reaction: { effect: "sparkle", sound: (target) => arpeggio(target, [8, 10, 13], 0.06, 0.12, 0.5) },
    words: { name: "Feather", guide: "One jump in the air." },
  },
  jetpack: {
    sway: { yaw: 0.5 },
    reaction: {
      effect: "sparkle",
      sound(target) {
        for (let gust = 0; gust < 5; gust++) noise(later(target, gust * 0.38), 260 + gust * 50, 620, 0.6, 0.8, 0.12);
      },
    },
    words: { name: "Jetpack", guide: "A long flight, in which nothing harms you." },
  },
};

/** What the results say of a run that ended in one way. */
export interface EndingWords {
  /** For a lone player. */
  advice: string;
  lostFirst(player: number): string;
}

interface DangerPresentation {
  /** How far it bobs, and how far it tilts and turns towards where it is going, in radians. */
  sway: Record<"bob" | "tilt" | "yaw", number>;
  /** As it comes within earshot, and as it ends a run. */
  sounds: Record<"near" | "ending", Sound>;
  /** The size of its picture in the editor's board. */
  size: Record<"width" | "height", number>;
  words: KindWords & EndingWords;
}

export const DANGERS: Record<DangerKind, DangerPresentation> = {
  monster: {
    sway: { bob: 0.05, tilt: 0, yaw: 0.3 },
    sounds: {
      near: (target) => warble(target, 3, 0.17, 820, 520, 0.09),
      ending(target) {
        tone(target, 170, 48, 0.5, 0.3);
        warble(later(target, 0.15), 3, 0.14, 600, 440, 0.1, 0.85);
      },
    },
    size: { width: 1.7, height: 1.1 },
    words: {
      name: "Monster",
      guide: "Stomp it, throw at it, or go round.",
      advice: "No hugs! Get past it, or beat it",
      lostFirst: (player) => `Player ${player} met a monster first`,
    },
  },
  hole: {
    sway: { bob: 0, tilt: 0, yaw: 0 },
    sounds: {
      near(target) {
        tone(target, 170, 120, 0.22, 1.3, 0.4);
        noise(target, 420, 180, 0.4, 1.2, 0.4);
      },
      ending(target) {
        warble(target, 8, 0.09, 700, 520, 0.12, 0.8);
        noise(target, 2400, 150, 0.4, 0.8, 0.1);
      },
    },
    size: { width: 1.1, height: 1.1 },
    words: {
      name: "Whirl",
      guide: "Cannot be beaten. Go round.",
      advice: "No shortcut! Go round it",
      lostFirst: (player) => `Player ${player} was sucked in first`,
    },
  },
  ufo: {
    sway: { bob: 0.05, tilt: 0.1, yaw: 0 },
    sounds: {
      near: (target) => warble(target, 7, 0.12, 620, 880, 0.07, 1.02),
      ending: (target) => warble(target, 9, 0.08, 400, 520, 0.1, 1.16),
    },
    size: { width: 1.6, height: 1 },
    words: {
      name: "Snatcher",
      guide: "Cannot be beaten. Wait for its beam to pass.",
      advice: "Beamed up! Let it pass first",
      lostFirst: (player) => `Player ${player} was beamed up first`,
    },
  },
};

const STEEL = { colour: "#c8d4ec", glow: 0.3 };

/** `parts` are added to the theme's monster. */
export const TRAITS: Record<Trait, { parts: Model; words: KindWords }> = {
  chaser: {
    /** Horns. */
    parts: [
      {
        at: [0.4, 1.12, -0.1],
        size: [0.13, 0.32, 0.1],
        taper: 0.95,
        roll: -0.45,
        sides: 7,
        colour: "#ff3848",
        glow: 0.7,
        paired: true,
      },
    ],
    words: { name: "Chaser", guide: "Follows you from above." },
  },
  shielded: {
    /** A shield underneath, where snowballs come from. */
    parts: [
      { at: [0, 0.1, -0.2], size: [0.66, 0.22, 0.42], taper: -0.5, sides: 14, ...STEEL },
      { at: [0, 0.06, -0.62], size: [0.12, 0.1, 0.05], colour: "#ffd23f", glow: 0.5 },
    ],
    words: { name: "Shielded", guide: "Snowballs bounce off. Stomp it, or wait." },
  },
  spiky: {
    /** Spikes on top, where feet come from. */
    parts: times(5, (i): Part => {
      const angle = 0.5 * (i - 2);
      const at = [0.62 * Math.sin(angle), 0.5 + 0.62 * Math.cos(angle), -0.15] as const;
      return { at, size: [0.11, 0.26, 0.08], taper: 0.98, roll: -angle, sides: 5, ...STEEL };
    }),
    words: { name: "Spiky", guide: "Cannot be stomped. Throw at it." },
  },
};

export const KINDS = { ...PLATFORMS, ...BOOSTERS, ...DANGERS, ...TRAITS };
