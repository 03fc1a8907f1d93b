import { warble } from "../../../audio/effects";
import { later, noise, tone } from "../../../audio/voices";
import { lerp } from "../../../physics/scalar";
import { DEPTHS } from "../../../scene/depths";
import { smoothstep } from "../../../scene/easing";
import { FACES } from "../../../scene/figures";
import type { Model } from "../../../scene/model";
import { outlined } from "../../../scene/outlines";
import { TICK } from "../../../simulation/time";
import { addProp } from "../../boss-look/props";
import { LEADS, soundsOf, tuneOf } from "../../boss-look/sounds";
import type { BossPresentation } from "../../bosses";
import { afterSwap, HAT_WIDTH, HIDING_TICKS, shuffleOf, SWAPS } from "../rules/fight/hare";
import { GAINS, type StackFight } from "../rules/fight/state";
import { isReeling, leapBack, StackFightScene, type BossLook } from "./scene";

const PLACES = [-1, 0, 1];
const HIDING_SECONDS = HIDING_TICKS * TICK;

/** A top hat that stands on its crown, as high as a block. */
const HAT: Model = outlined(
  [
    { at: [0, 0.6, 0], size: [0.31, 0.33, 0.28], boxy: 0.9, sides: 14, taper: 0.05, colour: "#3a2890", glow: 0.45 },
    { at: [0, 0.78, 0], size: [0.33, 0.07, 0.3], boxy: 0.9, sides: 14, colour: "#ffd23f", glow: 0.7 },
    { at: [0, 0.92, 0], size: [0.465, 0.05, 0.36], boxy: 0.8, colour: "#5a44c0", glow: 0.6 },
  ],
  "hero",
);

/** Where the hat that began at a place is, some seconds into the shuffle, and how far it is lifted over the other. */
function shuffled(fight: StackFight, place: number, seconds: number): [place: number, lift: number] {
  const done = Math.max(0, seconds) / (SWAPS[fight.phase - 1]!.ticks * TICK);
  for (const [index, swap] of shuffleOf(fight).swaps.entries()) {
    const next = afterSwap(place, swap);
    const share = smoothstep(0, 0.85, done - index);
    if (share < 1)
      return [lerp(place, next, share), next === place ? 0 : (place === 0 ? 0.6 : -0.25) * Math.sin(Math.PI * share)];
    place = next;
  }
  return [place, 0];
}

const LOOK: BossLook = {
  /** She spins, and vanishes as in one of her tricks. */
  exit(pose, share) {
    pose.y += 1.5 * Math.sin(Math.PI * share);
    pose.stretch = 1.2 * share * share;
    pose.tilt = 0.3 * Math.sin(30 * share);
    pose.size *= smoothstep(0.9, 0.4, share);
  },
  create(world) {
    const hats = PLACES.map((_, i) => addProp(world, HAT, DEPTHS.carried - 0.012 * i));
    let found = { x: 0, y: 0 };
    return (moment) => {
      const { fight, things, pose, figure, player, middle, reach, top, age } = moment;
      const { role, plan } = fight.move;
      if (role !== "hats") return;
      if (fight.act !== "tell" && fight.act !== "attack") {
        // She leaps out of her hat and back to her cloud, and laughs if she was not found.
        if (isReeling(fight) || fight.gain === GAINS.none) leapBack(moment, found.x, found.y);
        if (fight.act === "wait") pose.mood = FACES.joy;
        return;
      }
      moment.holdsMove = false;
      const isTell = fight.act === "tell";
      const row = things[0]?.x ?? middle + plan.side * (reach - plan.width / 2);
      const { start } = shuffleOf(fight);
      for (const place of PLACES) {
        const [now, lift] = shuffled(fight, place, isTell ? age - HIDING_SECONDS : Infinity);
        const x = row + plan.side * now * HAT_WIDTH;
        hats[place + 1]!(x, top + 0.35 + lift, isTell ? smoothstep(0, 0.2, age) : 1);
        if (place === start) found = { x, y: top + lift };
      }
      // Her ears show until the shuffle begins, and so throughout the first phase.
      const hidden = isTell ? smoothstep(0.15, 0.6, age) : 1;
      const ears = fight.phase === 1 ? 1 : Number(isTell) * smoothstep(HIDING_SECONDS, HIDING_SECONDS - 0.15, age);
      pose.x = lerp(pose.x, found.x, hidden);
      pose.y = lerp(pose.y, found.y + 0.12, hidden) + 1.2 * Math.sin(Math.PI * hidden);
      Object.assign(pose, {
        size: lerp(pose.size, 0.78 * ears, hidden),
        tilt: 0,
        yaw: 0,
        stretch: 0,
        wings: 0,
        isHarmless: true,
      });
      if (hidden === 1 && ears > 0.5 && player.state !== "out") figure.pointAt(found.x, top + 1.7);
    };
  },
};

export const HARE: BossPresentation = {
  createScene: (world) => new StackFightScene(world, "hare", LOOK),
  sounds: soundsOf("hare", {
    /** A thump of her foot for a block, and a drum roll for the hats. */
    bossTell(target, move) {
      if (move < 2) return tone(target, 240, 120, 0.26, 0.08);
      for (let beat = 0; beat < 9; beat++)
        noise(later(target, 0.06 * beat), 2200, 1500, 0.14 + 0.03 * beat, 0.04, 0.002);
      warble(later(target, 0.58), 1, 0.12, 900, 400, 0.16);
    },
  }),
  tune: tuneOf(
    { beatSeconds: 0.19, scale: [0, 2, 4, 5, 7, 9, 11], lead: LEADS.wood, riff: [12, 7, 12, 7, 11, 12, 16, null] },
    4,
    [-12, -10, -5, -12],
  ),
};
