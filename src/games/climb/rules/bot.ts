import type { Body } from "../../../physics/body";
import { clamp } from "../../../physics/scalar";
import { set } from "../../../physics/vector";
import { NO_INPUT, STEER_LEVELS, steerTo, THROW, type Input } from "../../../simulation/input";
import { isDone } from "../../../simulation/run";
import { TICK } from "../../../simulation/time";
import { canThrow, targetOf } from "./dangers";
import { isAway, isGoneFor, topOf, wrap, xAt, type Patroller, type Platform } from "./entities";
import type { Climber, ClimbRun } from "./state";

/** It steers as often as a stick is sampled. */
const THINK_EVERY = 6;
const THINK_SECONDS = THINK_EVERY * TICK;
/** How it steers until its feet are above a platform: straight for it, not at all, or to one side. */
const DETOURS = [null, 0, -1, 1];
/** The room that it leaves around a danger. */
const CLEARANCE = 0.12;
/** More room to the side, for each second ahead. */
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

/** Where its feet would be, so many seconds ahead. It is reused: a float that is passed to a function is garbage. */
const ahead = { x: 0, y: 0, speed: 0, seconds: 0 };
/** The way that is being tried: where and when it lands, and the time of its next turn. */
const way = { goal: 0, seconds: 0, turnsAt: 0 };

function meets(run: ClimbRun, thing: Patroller, isDanger: boolean): boolean {
  const { climbFeet, climbHeight } = run.tuning;
  const { x, y, seconds } = ahead;
  const room = isDanger ? CLEARANCE : -0.01;
  if (y > topOf(thing) + room || y + climbHeight < thing.y - room) return false;
  const thingX = thing.range === 0 ? thing.x : xAt(thing, run.tick + (isDanger ? seconds / TICK : 0));
  const sideRoom = isDanger ? CLEARANCE + DOUBT * seconds : 0;
  return Math.abs(wrap(thingX - x, run.tuning)) < (thing.width + climbFeet) / 2 + sideRoom;
}

function meetsDanger(run: ClimbRun, patrolsOnly: boolean): boolean {
  for (let i = 0; i < run.dangers.length; i++) {
    const danger = run.dangers[i]!;
    if (danger.beatenAt < run.tick || (patrolsOnly && danger.range === 0)) continue;
    if (meets(run, danger, true)) return true;
  }
  return false;
}

function meetsLedge(run: ClimbRun): boolean {
  for (let i = 0; i < run.platforms.length; i++)
    if (run.platforms[i]!.kind === "ledge" && meets(run, run.platforms[i]!, false)) return true;
  return false;
}

/** Moves `ahead` along the way to its next turn. */
function flyOn(run: ClimbRun, body: Body, platform: Platform, detour: number | null): void {
  const { tuning } = run;
  const { x, y, speed } = ahead;
  const left = way.seconds - way.turnsAt;
  const steering = detour !== null && y < topOf(platform) ? detour : steeringFor(wrap(way.goal - x, tuning), left, run);
  const span = Math.min(THINK_SECONDS, left);
  const most = (steering === 0 ? tuning.coasting : tuning.steerGain) * span;
  const gain = clamp(steering * tuning.steerSpeed - speed, -most, most);
  const elapsed = Math.min((way.turnsAt += THINK_SECONDS), way.seconds);
  const rise = body.velocity.y + body.bounce.y * TICK;
  ahead.x = x + (speed + gain / 2) * span;
  ahead.y = body.y + rise * elapsed - (tuning.climbGravity * elapsed * elapsed) / 2;
  ahead.speed = speed + gain;
  ahead.seconds = elapsed;
}

function hasLanded(): boolean {
  return way.turnsAt >= way.seconds;
}

/** Roughly flies a way to a platform. Gives the seconds for which that goes well: Infinity if it ends in a safe landing. */
function foresee(run: ClimbRun, { body }: Climber, platform: Platform, seconds: number, detour: number | null): number {
  const { tuning } = run;
  way.goal = xAt(platform, run.tick + seconds / TICK);
  way.seconds = seconds;
  way.turnsAt = 0;
  set(ahead, body.x, body.y);
  ahead.speed = body.velocity.x;
  while (!hasLanded()) {
    flyOn(run, body, platform, detour);
    if (meetsDanger(run, false) || meetsLedge(run)) return ahead.seconds - THINK_SECONDS;
  }
  const { x, y, speed } = ahead;
  const miss = Math.abs(wrap(way.goal - x, tuning)) - platform.width / 2;
  if (miss > 0.2) return seconds - miss;
  const stopped = x + (speed * Math.abs(speed)) / (2 * tuning.coasting);
  return hasWayOn(run, x, y, seconds) && hasWayOn(run, stopped, y, seconds) ? Infinity : seconds;
}

/** Whether a bounce straight up from a landing is clear of whatever patrols. Things that stand still can be gone round. */
function hasWayOn(run: ClimbRun, x: number, y: number, seconds: number): boolean {
  const { bounceSpeed, climbGravity } = run.tuning;
  for (let after = THINK_SECONDS; after < SECONDS_AFTER; after += THINK_SECONDS) {
    ahead.x = x;
    ahead.y = y + after * (bounceSpeed - (climbGravity * after) / 2);
    ahead.seconds = seconds + after;
    if (meetsDanger(run, after > SECONDS_TO_DODGE)) return false;
  }
  return true;
}

/** Heads for the highest step that it can reach unharmed, and throws at any monster in its sights. */
export function bot(run: ClimbRun, index: number): Input {
  const player = run.players[index]!;
  if (run.tick % THINK_EVERY !== 0 || isDone(player)) return NO_INPUT;
  const { body } = player;
  let [steering, best] = [0, -Infinity];
  for (let i = run.platforms.length - 1; i >= 0 && best < Infinity; i--) {
    const platform = run.platforms[i]!;
    const top = topOf(platform);
    if (!platform.onPath || isGoneFor(platform, index) || top < run.line) continue;
    const seconds = timeToFall(player, top + (body.y > top ? 0 : 0.05), run.tuning.climbGravity);
    if (!(seconds > 0) || isAway(platform, run.tick + seconds / TICK, run.tuning)) continue;
    for (let choice = 0; choice < (body.y < top ? DETOURS.length : 1) && best < Infinity; choice++) {
      const detour = DETOURS[choice] ?? null;
      const safeFor = foresee(run, player, platform, seconds, detour);
      if (safeFor <= best) continue;
      best = safeFor;
      steering = detour ?? steeringFor(wrap(way.goal - body.x, run.tuning), seconds, run);
    }
  }
  const level = Math.round(steering * STEER_LEVELS);
  const throws = canThrow(run, player) && player.snowballs.length === 0 && targetOf(run, player) !== undefined;
  return (level === player.steering ? NO_INPUT : steerTo(level)) | (throws ? THROW : NO_INPUT);
}
