import { clamp } from "../../../physics/scalar";
import { NO_INPUT, STEER_LEVELS, steerTo, THROW, type Input } from "../../../simulation/input";
import { isDone } from "../../../simulation/run";
import { TICK } from "../../../simulation/time";
import { canThrow, targetOf } from "./dangers";
import { isAway, isGoneFor, topOf, wrap, xAt, type Patroller, type Platform } from "./entities";
import { PLATFORM_RULES } from "./kinds";
import type { Climber, ClimbRun } from "./state";
import { fightBot } from "./fight/bot";
import type { Fighter } from "./fight/state";

/** The bot decides once in this many ticks, which is as often as a gamepad's stick is sampled. */
const THINK_EVERY = 6;
const THINK_SECONDS = THINK_EVERY * TICK;
/** How it steers until its feet are above a platform: straight for it, not at all, or to one side. */
const DETOURS = [null, 0, -1, 1];
/** The room that it leaves around a danger. */
const CLEARANCE = 0.12;
/** It leaves this much more room to the side for each second that it looks ahead. */
const DOUBT = 0.4;
/** How far past a landing it looks, for a danger that it would bounce into. */
const SECONDS_AFTER = 0.9;
const SECONDS_TO_DODGE = 0.25;

/** Seconds until the feet come down to a height, or NaN if they will not get there. */
export function timeToFall({ body }: Climber, height: number, gravity: number): number {
  const speed = body.velocity.y + body.bounce.y * TICK;
  return (speed + Math.sqrt(speed * speed + 2 * gravity * (body.y - height))) / gravity;
}

/** The steering, from -1 to 1, that covers an offset with some time to spare. */
function steeringFor(offset: number, seconds: number, { tuning }: ClimbRun): number {
  return clamp(offset / Math.max(0.12, 0.6 * seconds) / tuning.steerSpeed, -1, 1);
}

/** Where the feet would be, some seconds ahead. */
interface Forecast {
  x: number;
  y: number;
  seconds: number;
}

/** A platform to land on, where it will then be, and in how many seconds. */
interface Landing {
  platform: Platform;
  x: number;
  seconds: number;
}

function meets(run: ClimbRun, { x, y, seconds }: Forecast, thing: Patroller, isDanger: boolean): boolean {
  const { climbFeet, climbHeight } = run.tuning;
  const room = isDanger ? CLEARANCE : -0.01;
  if (y > topOf(thing) + room || y + climbHeight < thing.y - room) return false;
  const thingX = thing.range === 0 ? thing.x : xAt(thing, run.tick + (isDanger ? seconds / TICK : 0));
  const sideRoom = isDanger ? CLEARANCE + DOUBT * seconds : 0;
  return Math.abs(wrap(thingX - x, run.tuning)) < (thing.width + climbFeet) / 2 + sideRoom;
}

function meetsDanger(run: ClimbRun, ahead: Forecast, patrolsOnly: boolean): boolean {
  return run.dangers.some(
    (danger) => danger.beatenAt >= run.tick && !(patrolsOnly && danger.range === 0) && meets(run, ahead, danger, true),
  );
}

function meetsSolid(run: ClimbRun, ahead: Forecast): boolean {
  return run.platforms.some((platform) => meets(run, ahead, platform, false) && PLATFORM_RULES[platform.kind].isSolid);
}

/** Roughly flies to a landing. Gives the seconds for which that goes well, or Infinity if it ends safely. */
function foresee(run: ClimbRun, { body }: Climber, landing: Landing, detour: number | null): number {
  const { tuning } = run;
  const { platform, seconds } = landing;
  const rise = body.velocity.y + body.bounce.y * TICK;
  let { x, y } = body;
  let speed = body.velocity.x;
  for (let turnsAt = 0; turnsAt < seconds; turnsAt += THINK_SECONDS) {
    const left = seconds - turnsAt;
    const isOnDetour = detour !== null && y < topOf(platform);
    const steering = isOnDetour ? detour : steeringFor(wrap(landing.x - x, tuning), left, run);
    const span = Math.min(THINK_SECONDS, left);
    const most = (steering === 0 ? tuning.coasting : tuning.steerGain) * span;
    const gain = clamp(steering * tuning.steerSpeed - speed, -most, most);
    const elapsed = Math.min(turnsAt + THINK_SECONDS, seconds);
    x += (speed + gain / 2) * span;
    y = body.y + rise * elapsed - (tuning.climbGravity * elapsed * elapsed) / 2;
    speed += gain;
    const ahead = { x, y, seconds: elapsed };
    if (meetsDanger(run, ahead, false) || meetsSolid(run, ahead)) return elapsed - THINK_SECONDS;
  }
  const miss = Math.abs(wrap(landing.x - x, tuning)) - platform.width / 2;
  if (miss > 0.2) return seconds - miss;
  const stopped = x + (speed * Math.abs(speed)) / (2 * tuning.coasting);
  return hasWayOn(run, { x, y, seconds }) && hasWayOn(run, { x: stopped, y, seconds }) ? Infinity : seconds;
}

/** Whether a bounce straight up from a landing is clear of whatever patrols. Things that stand still can be gone round. */
function hasWayOn(run: ClimbRun, { x, y, seconds }: Forecast): boolean {
  const { bounceSpeed, climbGravity } = run.tuning;
  for (let after = THINK_SECONDS; after < SECONDS_AFTER; after += THINK_SECONDS) {
    const ahead = { x, y: y + after * (bounceSpeed - (climbGravity * after) / 2), seconds: seconds + after };
    if (meetsDanger(run, ahead, after > SECONDS_TO_DODGE)) return false;
  }
  return true;
}

/** Heads for the highest step that it can reach unharmed, and throws at any monster in its sights. */
export function bot(run: ClimbRun, index: number): Input {
  const player = run.players[index]!;
  if (run.tick % THINK_EVERY !== 0 || isDone(player)) return NO_INPUT;
  if (player.fight) return fightBot(run, player as Fighter);
  const { body } = player;
  let [steering, best] = [0, -Infinity];
  for (let i = run.platforms.length - 1; i >= 0 && best < Infinity; i--) {
    const platform = run.platforms[i]!;
    const top = topOf(platform);
    if (!platform.onPath || isGoneFor(platform, index) || top < run.line) continue;
    const seconds = timeToFall(player, top + (body.y > top ? 0 : 0.05), run.tuning.climbGravity);
    if (!(seconds > 0) || isAway(platform, run.tick + seconds / TICK, run.tuning)) continue;
    const landing = { platform, seconds, x: xAt(platform, run.tick + seconds / TICK) };
    for (const detour of body.y < top ? DETOURS : [null]) {
      if (best === Infinity) break;
      const safeFor = foresee(run, player, landing, detour);
      if (safeFor <= best) continue;
      best = safeFor;
      steering = detour ?? steeringFor(wrap(landing.x - body.x, run.tuning), seconds, run);
    }
  }
  const level = Math.round(steering * STEER_LEVELS);
  const throws = canThrow(run, player) && player.snowballs.length === 0 && targetOf(run, player) !== undefined;
  return (level === player.steering ? NO_INPUT : steerTo(level)) | (throws ? THROW : NO_INPUT);
}
