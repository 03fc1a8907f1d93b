import { clamp } from "../../../../physics/scalar";
import { NO_INPUT, STEER_LEVELS, steerTo, THROW, type Input } from "../../../../simulation/input";
import { TICK } from "../../../../simulation/time";
import { topOf, wrap } from "../entities";
import type { ClimbRun } from "../state";
import { BOSS_RULES } from ".";
import type { Aim, Fighter } from "./state";
import { groundUnder } from "./moves";

/** The room that the bot leaves beside whatever falls. */
const CLEARANCE = 0.75;
/** It minds a drop that will be at its height within this many seconds. */
const LOOK_AHEAD = 1.1;

/** The columns to keep out of, each as its middle's offset from the climber, and its half width. */
function threatsTo(run: ClimbRun, { fight, body }: Fighter): [offset: number, reach: number][] {
  const isSheltered = (x: number): boolean => [body.x, x].every((each) => groundUnder(run, each) > topOf(body));
  const columns = fight.drops
    .filter(
      (drop) =>
        topOf(drop) > body.y - 0.5 &&
        Math.max(0, drop.fallsAt - run.tick) * TICK + (drop.y - 4.8) / drop.speed < LOOK_AHEAD,
    )
    .map(({ x, width }) => [x, width / 2]);
  const dive = BOSS_RULES[fight.boss].threat?.(fight) ?? 0;
  if (dive > 0) columns.push([fight.x, dive]);
  return columns
    .filter(([x]) => !isSheltered(x!))
    .map(([x, reach]) => [wrap(x! - body.x, run.tuning), reach! + body.width / 2 + CLEARANCE]);
}

/** How far to the right a good player wants to go: for an aim, but out of harm's way. */
export function offsetFor(run: ClimbRun, player: Fighter, { x }: Aim): number {
  let wanted = wrap(x - player.body.x, run.tuning);
  // The nearest threat has the last word.
  for (const [offset, reach] of threatsTo(run, player).sort((a, b) => Math.abs(b[0]) - Math.abs(a[0]))) {
    const isToTheRight = Math.abs(offset) > 0.15 ? offset > 0 : wanted < 0;
    wanted = isToTheRight ? Math.min(wanted, offset - reach) : Math.max(wanted, offset + reach);
  }
  return wanted;
}

export function fightBot(run: ClimbRun, player: Fighter): Input {
  const aim = BOSS_RULES[player.fight.boss].aim(run, player);
  const offset = offsetFor(run, player, aim) - 0.06 * player.body.velocity.x;
  const level = Math.round(clamp(offset / 1.1, -1, 1) * STEER_LEVELS);
  return (level === player.steering ? NO_INPUT : steerTo(level)) | (aim.throws ? THROW : NO_INPUT);
}
