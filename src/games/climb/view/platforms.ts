import { INK } from "../../../scene/effects";
import { wobble } from "../../../scene/easing";
import { slabEdge, slabLook, type Slabs } from "../../../scene/slabs";
import type { World } from "../../../scene/world";
import { TICK } from "../../../simulation/time";
import { PLATFORMS } from "../kinds";
import type { ClimbRun } from "../rules/state";
import { FLOOR_ID, topOf, type Platform } from "../rules/entities";
import { PLATFORM_RULES } from "../rules/kinds";
import { leftFor, PLAYER_COLOURS, type Badges } from "./badges";
import { GONE_SECONDS, type Pose } from "./platform-shapes";

/** A platform that only one of two players can still use takes that player's colour. */
const LEFT_FOR = PLAYER_COLOURS.map((colour) => slabLook(colour, "none"));

const EDGE = slabEdge([INK, 0.05]);

/** The slabs of the platforms whose kind is still. */
const cached = new WeakMap<Platform, Float32Array>();

/** How far a platform has given way under the last bounce. */
export function dipOf(platform: Platform, tick: number): number {
  return tick - platform.touchedAt > 72 ? 0 : 0.22 * wobble((tick - platform.touchedAt) * TICK);
}

function addSlabs(
  slabs: Slabs,
  { tick, tuning, players }: ClimbRun,
  platform: Platform,
  { x, gone, time, look }: Pick<Pose, "x" | "gone" | "time" | "look">,
): void {
  const { kind, y, width, height, id } = platform;
  const first = slabs.count;
  const left = PLATFORM_RULES[kind].timeLeft?.(platform, tick, tuning) ?? 1;
  const heading = platform.x < platform.previousX ? -1 : 1;
  PLATFORMS[kind].look(slabs, { x, y, width, height, seed: id, heading, gone, time, left, look });
  // Two players have more in sight, and with edges would miss the target for the frame rate.
  if (PLATFORM_RULES[kind].bounces && players.length === 1) slabs.outlineFrom(first, EDGE);
  if (PLATFORMS[kind].isStill && gone === 0) cached.set(platform, slabs.copyFrom(first));
}

/** A platform below the run's line no longer carries anybody. It shrinks, and is gone once `meltedUpTo` has reached it. */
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
  const time = camera.reducedMotion ? 0 : camera.time;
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
    const { once, moves, bounces } = PLATFORM_RULES[platform.kind];
    const usedBy = once ? platform.touchedBy & everyone : 0;
    const gone = usedBy === everyone ? (tick - platform.touchedAt) * TICK : 0;
    const level = topOf(platform);
    if (gone > GONE_SECONDS || (level < line && level <= meltedUpTo)) continue;
    const x = moves ? platform.previousX + (platform.x - platform.previousX) * between : platform.x;
    // The one player who can still use it. A platform that gives no bounce is of use to nobody.
    const owner = bounces && level >= line ? leftFor(usedBy, run.players.length) : null;
    if (isCached && gone === 0) slabs.addAgain(cached.get(platform)!);
    else addSlabs(slabs, run, platform, { x, gone, time, look: owner === null ? null : LEFT_FOR[owner]! });
    const dip = dipOf(platform, tick);
    if (dip !== 0 || level < line)
      slabs.shrinkFrom(first, x, level < line ? (level - meltedUpTo) / (line - meltedUpTo) : 1, dip);
    if (owner !== null) badges!.show(owner, x, platform.y - dip - 0.2);
  }
}
