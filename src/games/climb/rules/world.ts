import { emit } from "../../../simulation/events";
import { NEVER } from "../../../simulation/time";
import type { ClimbRun } from "./state";
import {
  topOf,
  xAt,
  type Danger,
  type DangerPlan,
  type Patroller,
  type Platform,
  type PlatformPlan,
  type EntityPlan,
} from "./entities";

/** The fields are listed and not spread, because V8 runs the loops over spread objects at half the speed. */
function place(run: ClimbRun, { x, y, width, height, range, speed, phase }: EntityPlan): EntityPlan & Patroller {
  const thing = { x, y, width, height, range, speed, phase, id: run.nextId++, homeX: x, previousX: x };
  thing.x = thing.previousX = xAt(thing, run.tick);
  return thing;
}

/** It must be no lower than those that are there already. */
export function addPlatform(run: ClimbRun, plan: PlatformPlan): Platform {
  const { kind, onPath, booster, fish } = plan;
  const platform = Object.assign(place(run, plan), {
    kind,
    onPath,
    booster,
    fish,
    touchedBy: 0,
    takenBy: 0,
    touchedAt: -NEVER,
  });
  run.platforms.push(platform);
  return platform;
}

export function addDanger(run: ClimbRun, plan: DangerPlan): Danger {
  const danger = Object.assign(place(run, plan), { kind: plan.kind, trait: plan.trait, beatenAt: NEVER, heard: false });
  run.dangers.push(danger);
  return danger;
}

/** Lays out what is coming into reach and drops what has gone by, so memory stays flat. */
export function growWorld(run: ClimbRun): void {
  const { platforms, dangers, line } = run;
  const { screenHeight, earshot, keptDepth } = run.tuning;
  while (run.nextScreen * screenHeight < line + earshot) {
    const screen = run.course.screenAt(run.nextScreen++);
    for (const plan of screen.platforms) addPlatform(run, plan);
    for (const plan of screen.dangers) addDanger(run, plan);
  }
  while (platforms.length > 0 && topOf(platforms[0]!) < line - keptDepth) platforms.shift();
  while (dangers.length > 0 && topOf(dangers[0]!) < line - keptDepth) dangers.shift();

  for (const danger of dangers) {
    if (danger.heard || danger.y > line + earshot) continue;
    danger.heard = true;
    emit(run, `${danger.kind}Near`, run.players[0]!, danger);
  }
}

export function patrol(things: readonly Patroller[], tick: number): void {
  for (const thing of things) {
    if (thing.range === 0) continue;
    thing.previousX = thing.x;
    thing.x = xAt(thing, tick + 1);
  }
}
