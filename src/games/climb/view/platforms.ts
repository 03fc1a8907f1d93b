import { smoothstep, wobble } from "../../../scene/easing";
import { slabLook, type SlabLook, type Slabs } from "../../../scene/slabs";
import type { World } from "../../../scene/world";
import { TICK } from "../../../simulation/time";
import type { ClimbRun } from "../rules/state";
import { blinkLeft, FLOOR_ID, PLATFORMS, topOf, type Platform, type PlatformKind } from "../rules/entities";
import { leftFor, PLAYER_COLOURS, type Badges } from "./badges";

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
  /** How much longer a blinking one is there: see `blinkLeft`. */
  left: number;
  /** In place of its kind's own. */
  look: SlabLook | null;
}

const [MOVING, KEEL] = [slabLook("#2fd6a4", "arrows"), slabLook("#2fd6a4", "none")];
const BREAKING = slabLook("#6b5a5e", "none");
const VANISHING = slabLook("#d9a8ff", "none");
/** Of two players, only one can still use it: it takes that player's colour. */
const LEFT_FOR = PLAYER_COLOURS.map((colour) => slabLook(colour, "none"));
const LEDGE = slabLook("#6670a8", "none");
const BLINKING = slabLook("#b06cff", "lamps");
const GONE_SECONDS = 0.7;
/** What hangs from a plain platform. Places and widths are shares of its own. */
const UNDERSIDE = [
  { across: 0.31, share: 0.34, drop: 0.22, taper: 0.7 },
  { across: -0.11, share: 0.72, drop: 0.42, taper: 0.8 },
];

/** Each kind has its own shape as well as its own colour, and its own way of going. */
export const LOOKS: Record<PlatformKind, (slabs: Slabs, pose: Pose) => void> = {
  plain(slabs, { x, y, width, height, seed }) {
    slabs.add(x, y - 0.04, width, height + 0.04, seed);
    const flip = seed & 1 ? 1 : -1;
    for (let i = 0; i < UNDERSIDE.length; i++) {
      const { across, share, drop, taper } = UNDERSIDE[i]!;
      slabs.add(x + flip * across * width, y - 0.04 - drop, share * width, drop, seed);
      slabs.taper(taper);
    }
  },
  /** A hull with arrows, on a keel. */
  moving(slabs, { x, y, width, height, seed, heading }) {
    slabs.add(x, y - 0.16, width, height + 0.16, seed);
    slabs.setLook(MOVING, heading);
    slabs.add(x, y - 0.38, width * 0.45, 0.24, seed);
    slabs.setLook(KEEL, 0);
  },
  /** Cracked in two already. The halves tip and fall. */
  breaking(slabs, { x, y, width, height, seed, gone }) {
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
  },
  /** Three loose, bobbing lumps, which shrink away. */
  vanishing(slabs, { x, y, width, height, seed, gone, time, look }) {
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
  },
  /** A course of dark stones. */
  ledge(slabs, { x, y, width, height, seed }) {
    const stones = Math.max(1, Math.round(width / 0.85));
    for (let stone = stones - 1; stone >= 0; stone--) {
      slabs.add(x + width * ((stone + 0.5) / stones - 0.5), y, width / stones, height, seed + stone);
      slabs.setLook(LEDGE, 0);
    }
  },
  /** Its lamps go out one by one. While it is away, only its ends are left. */
  blinking(slabs, { x, y, width, height, seed, left }) {
    if (left >= 0) {
      slabs.add(x, y - 0.1, width, height + 0.1, seed);
      return slabs.setLook(BLINKING, left * 1.8 - 0.15);
    }
    const size = 0.16 + 0.1 * smoothstep(-0.2, -0.35, left);
    for (let side = 1; side >= -1; side -= 2) {
      slabs.add(x + (side * (width - size)) / 2, y + 0.1, size, size, seed);
      slabs.setLook(VANISHING, 0);
    }
  },
};

const pose: Pose = { x: 0, y: 0, width: 0, height: 0, seed: 0, heading: 0, gone: 0, time: 0, left: 1, look: null };

/** These look the same in every frame until they are used up, so their slabs are cached. */
const STILL_KINDS: readonly PlatformKind[] = ["plain", "breaking", "ledge"];
const cached = new WeakMap<Platform, Float32Array>();

/** How far a platform has given way under the last bounce. */
export function dipOf(platform: Platform, tick: number): number {
  return tick - platform.touchedAt > 72 ? 0 : 0.22 * wobble((tick - platform.touchedAt) * TICK);
}

/** Fills in the rest of `pose`, and draws it. `owner` is the one player who can still use it. */
function addSlabs(slabs: Slabs, { tick, tuning }: ClimbRun, platform: Platform, owner: number | null): void {
  const first = slabs.count;
  pose.y = platform.y;
  pose.width = platform.width;
  pose.height = platform.height;
  if (platform.kind === "blinking") pose.left = blinkLeft(platform, tick, tuning);
  pose.seed = platform.id;
  pose.heading = platform.x < platform.previousX ? -1 : 1;
  pose.look = owner === null ? null : LEFT_FOR[owner]!;
  LOOKS[platform.kind](slabs, pose);
  if (STILL_KINDS.includes(platform.kind) && pose.gone === 0) cached.set(platform, slabs.copyFrom(first));
}

/** Below the line a platform bears nobody. It melts away, and is gone by the time that `meltedUpTo` has caught up. */
export function drawPlatforms(
  { slabs, camera }: World,
  run: ClimbRun,
  between: number,
  meltedUpTo: number,
  badges: Badges | null,
): void {
  const { platforms, tick, line } = run;
  const everyone = (1 << run.players.length) - 1;
  const { top } = camera;
  pose.time = camera.reducedMotion ? 0 : camera.time;
  for (let i = platforms.length - 1; i >= 0; i--) {
    const platform = platforms[i]!;
    // The floor is part of the scenery.
    if (platform.y > top + 0.5 || platform.id === FLOOR_ID) continue;
    const first = slabs.count;
    const isCached = cached.has(platform);
    if (isCached && platform.touchedAt < 0 && platform.y >= line) {
      slabs.addAgain(cached.get(platform)!);
      continue;
    }
    const { once, moves, bounces } = PLATFORMS[platform.kind];
    const usedBy = once ? platform.touchedBy & everyone : 0;
    pose.gone = usedBy === everyone ? (tick - platform.touchedAt) * TICK : 0;
    const level = topOf(platform);
    if (pose.gone > GONE_SECONDS || (level < line && level <= meltedUpTo)) continue;
    pose.x = moves ? platform.previousX + (platform.x - platform.previousX) * between : platform.x;
    // One that gives no bounce serves nobody.
    const owner = bounces && level >= line ? leftFor(usedBy, run.players.length) : null;
    if (isCached && pose.gone === 0) slabs.addAgain(cached.get(platform)!);
    else addSlabs(slabs, run, platform, owner);
    const dip = dipOf(platform, tick);
    if (dip !== 0 || level < line)
      slabs.shrinkFrom(first, pose.x, level < line ? (level - meltedUpTo) / (line - meltedUpTo) : 1, dip);
    if (owner !== null) badges!.show(owner, pose.x, platform.y - dip - 0.2);
  }
}
