import { smoothstep } from "../../../scene/easing";
import { slabLook, type SlabLook, type Slabs } from "../../../scene/slabs";

/** A platform as it is drawn in this frame. */
export interface Pose {
  x: number;
  y: number;
  width: number;
  height: number;
  seed: number;
  heading: number;
  /** Seconds since it was used up, or 0. */
  gone: number;
  time: number;
  /** For a kind that comes and goes: its rules' `timeLeft`. */
  left: number;
  /** A colour in place of its kind's own. */
  look: SlabLook | null;
}

export type PlatformShape = (slabs: Slabs, pose: Pose) => void;

const [MOVING, KEEL] = [slabLook("#2fd6a4", "arrows"), slabLook("#2fd6a4", "none")];
const BREAKING = slabLook("#6b5a5e", "none");
const VANISHING = slabLook("#d9a8ff", "none");
const LEDGE = slabLook("#6670a8", "none");
const BLINKING = slabLook("#b06cff", "lamps");
/** How long a platform that is used up takes to go. */
export const GONE_SECONDS = 0.7;
/** What hangs from a plain platform. Places and widths are shares of its own. */
const UNDERSIDE = [
  { across: 0.31, share: 0.34, drop: 0.22, taper: 0.7 },
  { across: -0.11, share: 0.72, drop: 0.42, taper: 0.8 },
];

/** A slab with lumps that hang from it. */
export function floe(slabs: Slabs, { x, y, width, height, seed }: Pose): void {
  slabs.add(x, y - 0.04, width, height + 0.04, seed);
  const flip = seed & 1 ? 1 : -1;
  for (let i = 0; i < UNDERSIDE.length; i++) {
    const { across, share, drop, taper } = UNDERSIDE[i]!;
    slabs.add(x + flip * across * width, y - 0.04 - drop, share * width, drop, seed);
    slabs.taper(taper);
  }
}

/** A hull with arrows, on a keel. */
export function hull(slabs: Slabs, { x, y, width, height, seed, heading }: Pose): void {
  slabs.add(x, y - 0.16, width, height + 0.16, seed);
  slabs.setLook(MOVING, heading);
  slabs.add(x, y - 0.38, width * 0.45, 0.24, seed);
  slabs.setLook(KEEL, 0);
}

/** Cracked in two already. The halves tip and fall. */
export function halves(slabs: Slabs, { x, y, width, height, seed, gone }: Pose): void {
  for (let side = 1; side >= -1; side -= 2) {
    slabs.add(
      x + side * (width * 0.27 + gone),
      y - 0.04 - 11 * gone * gone,
      width * 0.47 * Math.min(1, 4 * (1 - gone / GONE_SECONDS)),
      height - 0.02,
      seed + side,
    );
    slabs.tilt(side * (0.16 + 2.4 * gone));
    slabs.setLook(BREAKING, 0);
  }
}

/** Three loose, bobbing lumps, which shrink away. */
export function lumps(slabs: Slabs, { x, y, width, height, seed, gone, time, look }: Pose): void {
  const size = 1 - smoothstep(0, 0.3, gone);
  for (let lump = 1; lump >= -1 && size > 0; lump--) {
    slabs.add(
      x + lump * (width * 0.35 + gone),
      y + 0.03 * Math.sin(time * 4 + lump * 2),
      width * 0.29 * size,
      height * size,
      seed + lump,
    );
    slabs.setLook(look ?? VANISHING, 0);
    slabs.glow(1);
  }
}

/** A row of dark stones. */
export function stones(slabs: Slabs, { x, y, width, height, seed }: Pose): void {
  const stones = Math.max(1, Math.round(width / 0.85));
  for (let stone = stones - 1; stone >= 0; stone--) {
    slabs.add(x + width * ((stone + 0.5) / stones - 0.5), y, width / stones, height, seed + stone);
    slabs.setLook(LEDGE, 0);
  }
}

/** Its lamps go out one by one. While it is away, only its ends are left. */
export function lamps(slabs: Slabs, { x, y, width, height, seed, left }: Pose): void {
  if (left >= 0) {
    slabs.add(x, y - 0.1, width, height + 0.1, seed);
    return slabs.setLook(BLINKING, left * 1.8 - 0.15);
  }
  const size = 0.16 + 0.1 * smoothstep(-0.2, -0.35, left);
  for (let side = 1; side >= -1; side -= 2) {
    slabs.add(x + (side * (width - size)) / 2, y + 0.1, size, size, seed);
    slabs.setLook(VANISHING, 0);
  }
}
