import { clamp } from "../../../../physics/scalar";
import type { Box } from "../../../../physics/body";
import type { Vector } from "../../../../physics/vector";
import { emit } from "../../../../simulation/events";
import { hurtBoss } from "../../../../simulation/fight";
import { TICK, ticksIn } from "../../../../simulation/time";
import { lose } from "../dangers";
import { topOf, wrap, type Platform } from "../entities";
import { PLATFORM_RULES } from "../kinds";
import { launch } from "../motion";
import type { ClimbRun, Ending } from "../state";
import type { ClimbFight, Fighter } from "./state";

// The pieces from which the bosses build their fights.

/** A boss stays within this distance of the middle. */
export const REACH = 3.2;
/** A drop hangs for this long before it falls. */
export const WARNING_TICKS = ticksIn(800);
const DROP_SIZE = 0.8;
const HIGHEST_LEDGE = 5.5;

/** Moves the boss towards a place, at a speed along each axis. */
export function glide(fight: ClimbFight, x: number, y: number, speed: number): void {
  fight.x += clamp(clamp(x, -REACH, REACH) - fight.x, -speed * TICK, speed * TICK);
  fight.y += clamp(y - fight.y, -speed * TICK, speed * TICK);
}

export function overlaps({ tuning }: ClimbRun, a: Box, b: Box): boolean {
  return 2 * Math.abs(wrap(a.x - b.x, tuning)) < a.width + b.width && a.y < topOf(b) && b.y < topOf(a);
}

/** Puts the climber out, unless a flight carries them or has only just set them down. */
export function strike(run: ClimbRun, player: Fighter, ending: Ending, captor: Vector | null = null): void {
  if (!player.flight && player.cloud === null && player.state !== "out") lose(run, player, ending, captor);
}

/** Hangs a drop at a place, from which it falls after its warning. */
export function hang(run: ClimbRun, player: Fighter, x: number, y: number, speed: number): void {
  const drop = {
    x: wrap(x, run.tuning),
    y,
    width: DROP_SIZE,
    height: DROP_SIZE,
    fallsAt: run.tick + WARNING_TICKS,
    speed,
  };
  player.fight.drops = [...player.fight.drops, drop];
  emit(run, "bossCharge", player, drop);
}

/** The highest ledge that stops whatever falls at `x`. */
export function ledgeUnder({ platforms }: ClimbRun, x: number): Platform | undefined {
  return platforms.findLast((each) => isLedge(each) && Math.abs(each.x - x) < each.width / 2 + 0.2);
}

/** Whether a platform is solid, and low enough to be under a boss. */
export function isLedge(platform: Platform): boolean {
  return PLATFORM_RULES[platform.kind].isSolid && topOf(platform) < HIGHEST_LEDGE;
}

/** The height at which whatever falls at `x` stops. */
export function groundUnder(run: ClimbRun, x: number): number {
  const ledge = ledgeUnder(run, x);
  return ledge ? topOf(ledge) : 0;
}

export function moveDrops(run: ClimbRun, player: Fighter): void {
  const { fight } = player;
  if (fight.drops.length === 0) return;
  fight.drops = fight.drops.flatMap((drop) => {
    if (run.tick < drop.fallsAt) return [drop];
    const moved = { ...drop, y: drop.y - drop.speed * TICK };
    if (overlaps(run, player.body, moved)) strike(run, player, "monster");
    if (moved.y > groundUnder(run, moved.x)) return [moved];
    emit(run, "bump", player, moved);
    return [];
  });
}

/** Hurts the boss, if the climber's feet are coming down on its upper half. */
export function tryStomp(run: ClimbRun, player: Fighter, isBig: boolean): void {
  const { body, previous, fight } = player;
  if (body.y >= previous.y || previous.y < fight.y + fight.height / 2 || !overlaps(run, body, fight)) return;
  launch(player, body.y, 0.7 * run.tuning.bounceSpeed);
  emit(run, "stomp", player, body);
  hurtBoss(run, player, body, isBig ? 2 : 1, isBig);
}

/** The boss bats away whatever is thrown straight at it. */
export function blockSnowballs(run: ClimbRun, player: Fighter): void {
  const ball = player.snowballs.find((each) => overlaps(run, each, player.fight));
  if (!ball) return;
  player.snowballs = player.snowballs.filter((each) => each !== ball);
  emit(run, "blocked", player, ball);
}

/** Where to steer so as to land on a thing. A solid one has to be gone round until the feet are above it. */
export function wayOnto({ tuning }: ClimbRun, { body }: Fighter, thing: Box, x: number, isSolid: boolean): number {
  if (!isSolid || body.y > topOf(thing) - 0.5) return x;
  return thing.x + (wrap(body.x - thing.x, tuning) < 0 ? -1 : 1) * (thing.width / 2 + 0.75);
}
