import { halt, type Body } from "../../../physics/body";
import { crossed } from "../../../physics/crossing";
import { clamp } from "../../../physics/scalar";
import { createContact } from "../../../physics/sweep";
import { addScaled, set, vector, type Vector } from "../../../physics/vector";
import { emit } from "../../../simulation/events";
import { TICK, ticksIn } from "../../../simulation/time";
import { extendCombo } from "./combo";
import { DANGER_RULES, traitRules } from "./kinds";
import { launch, touches } from "./motion";
import type { Climber, ClimbRun, Ending, Snowball } from "./state";
import { topOf, wrap, type Danger } from "./entities";
import { takeOff } from "./flight";

/** How far above a climber's greatest height a rescue ends. Recordings with assist depend on it. */
const RESCUE_RISE = 16;

const contact = createContact();

function middleOf(danger: Danger): Vector {
  return vector(danger.x, danger.y + danger.height - danger.width / 2);
}

/** Puts a climber out or, if they have a rescue, carries them up past the trouble. */
export function lose(run: ClimbRun, player: Climber, ending: Ending, captor: Vector | null): void {
  if (player.rescues > 0) {
    player.rescues--;
    return takeOff(run, player, "rescue", Math.max(player.peak, run.line) + RESCUE_RISE);
  }
  player.state = "out";
  player.ending = ending;
  player.captor = captor;
  player.cloud = null;
  player.steering = 0;
  if (ending !== "fall") halt(player.body);
  emit(run, `${ending}Ending`, player, player.body);
}

function beat(run: ClimbRun, player: Climber, monster: Danger, how: "stomp" | "splat"): void {
  monster.beatenAt = run.tick;
  player.tally.monsters++;
  emit(run, how, player, middleOf(monster));
  if (how === "stomp") extendCombo(run, player);
}

/** Each chaser moves over the highest climber whom it has noticed. */
export function chase({ dangers, players, tuning, tick }: ClimbRun): void {
  for (const danger of dangers) {
    if (!traitRules(danger.trait).chases) continue;
    danger.previousX = danger.x;
    let prey: Body | null = null;
    for (const { body } of players) {
      const isNoticed = body.y > danger.y - tuning.chaseRange && body.y < topOf(danger) && danger.beatenAt >= tick;
      // A tie goes by place, so that neither player is preferred.
      if (isNoticed && (!prey || (body.y - prey.y || body.x - prey.x) > 0)) prey = body;
    }
    if (prey) danger.x += clamp(prey.x - danger.x, -tuning.chaseSpeed * TICK, tuning.chaseSpeed * TICK);
  }
}

export function collideWithDangers(run: ClimbRun, player: Climber): void {
  const { body, previous } = player;
  for (const danger of run.dangers) {
    if (danger.beatenAt < run.tick || !touches(run, player, danger)) continue;
    const { canBeBeaten } = DANGER_RULES[danger.kind];
    // Feet that come down on a monster's upper half stomp it, whichever face they meet.
    if (
      canBeBeaten &&
      traitRules(danger.trait).canBeStomped &&
      body.y < previous.y &&
      previous.y > danger.y + danger.height / 2
    ) {
      launch(player, body.y, run.tuning.bounceSpeed);
      beat(run, player, danger, "stomp");
    } else {
      const middle = middleOf(danger);
      const captor = vector(body.x + wrap(middle.x - body.x, run.tuning), middle.y - body.height / 2);
      return lose(run, player, danger.kind, canBeBeaten ? null : captor);
    }
  }
}

/** The nearest monster above that is within the angle by which a throw is aimed for the player. */
export function targetOf({ dangers, tuning, tick, line }: ClimbRun, { body }: Climber): Danger | undefined {
  return dangers.find(({ kind, trait, beatenAt, x, y }) => {
    const inSight =
      DANGER_RULES[kind].canBeBeaten &&
      !traitRules(trait).stopsSnowballs &&
      beatenAt >= tick &&
      y > body.y &&
      y < line + tuning.aimRange;
    return inSight && Math.abs(x - body.x) < tuning.aimHelp * (y - body.y) + tuning.dangerSize;
  });
}

export function canThrow(run: ClimbRun, player: Climber): boolean {
  return run.tick >= player.reloadedAt && player.snowballs.length < run.tuning.snowballs;
}

export function throwSnowball(run: ClimbRun, player: Climber): void {
  const { tuning } = run;
  const [x, y] = [player.body.x, player.body.y + player.body.height / 2];
  const target = targetOf(run, player);
  const lean = target ? clamp((target.x - x) / Math.max(0.5, target.y - y), -tuning.aimHelp, tuning.aimHelp) : 0;
  const velocity = vector(lean * tuning.ballSpeed, tuning.ballSpeed);
  player.snowballs.push({ x, y, width: tuning.ballSize, height: tuning.ballSize, previous: vector(x, y), velocity });
  player.throws++;
  player.reloadedAt = run.tick + ticksIn(tuning.reload);
  emit(run, "throw", player, player.body);
}

export function moveSnowballs(run: ClimbRun, player: Climber): void {
  if (player.snowballs.length > 0) player.snowballs = player.snowballs.filter((ball) => fliesOn(run, player, ball));
}

function fliesOn(run: ClimbRun, player: Climber, ball: Snowball): boolean {
  set(ball.previous, ball.x, ball.y);
  addScaled(ball, ball.velocity, TICK);
  const hit = run.dangers.find(
    (danger) =>
      DANGER_RULES[danger.kind].canBeBeaten &&
      danger.beatenAt >= run.tick &&
      crossed(ball, ball.previous, danger, 0, TICK, contact),
  );
  if (hit && traitRules(hit.trait).stopsSnowballs) emit(run, "blocked", player, ball);
  else if (hit) beat(run, player, hit, "splat");
  return !hit && ball.y < run.line + run.tuning.aimRange + run.tuning.ballOvershoot;
}
