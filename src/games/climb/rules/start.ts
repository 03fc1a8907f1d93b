import { createBody } from "../../../physics/body";
import { SKIN } from "../../../physics/slide";
import { createContact } from "../../../physics/sweep";
import { vector } from "../../../physics/vector";
import type { Conditions } from "../../../simulation/ruleset";
import type { Setup } from "../../../simulation/setup";
import { NEVER } from "../../../simulation/time";
import { planPlatform } from "./course";
import type { Climber, ClimbRun } from "./state";
import { FLOOR_ID } from "./entities";
import { addPlatform, growWorld } from "./world";
import { ARENA, createFight } from "./fight";
import type { ClimbLevel } from "./level-schema";

export function createRun(
  { players, from, assist, level, isSplash = false }: Setup,
  { tuning, course }: Conditions<ClimbRun>,
): ClimbRun {
  const { x, y } = course.startAt(isSplash ? 0 : from);
  const fight = isSplash ? undefined : (level as ClimbLevel | null)?.fight;
  // Rivals start on the very same spot, so neither side has an advantage.
  const climbers = Array.from({ length: players }, (): Climber => {
    const body = createBody(x, y + SKIN, tuning.climbFeet, tuning.climbHeight);
    body.gravity.y = -tuning.climbGravity;
    return {
      body,
      previous: vector(body.x, body.y),
      state: "falling",
      finished: false,
      score: Math.floor(y),
      steering: 0,
      peak: y,
      bonus: 0,
      bounces: 0,
      cracks: 0,
      bumps: 0,
      repeats: 0,
      throws: 0,
      combo: 0,
      highestBounce: y,
      nextMilestone: (Math.floor(y / tuning.milestoneGap) + 1) * tuning.milestoneGap,
      flight: null,
      cloud: null,
      feather: false,
      rescues: assist?.shields ?? 0,
      snowballs: [],
      reloadedAt: 0,
      ending: null,
      captor: null,
      contact: createContact(),
      tally: { height: 0, platforms: 0, monsters: 0, flights: 0 },
      ...(fight && { fight: createFight(fight, from) }),
    };
  });
  const run: ClimbRun = {
    tuning,
    course,
    tick: 0,
    outcome: "playing",
    players: climbers,
    events: [],
    line: fight ? ARENA.line : y - tuning.startDepth,
    progress: { height: 0, tick: 0 },
    platforms: [],
    dangers: [],
    // A level's platform can lie across the base of a screen.
    nextScreen: course.goals
      ? Math.floor(Math.max(0, y - 1) / tuning.screenHeight)
      : Math.round(y / tuning.screenHeight),
    nextId: y === 0 ? FLOOR_ID : FLOOR_ID + 1,
    isSplash,
    tow: { tick: 0, height: 0 },
    endedAt: NEVER,
  };
  // The floor is wider than the field. It counts as touched, so it scores nothing.
  const floor = { ...planPlatform("plain", 0, 0, 2 * tuning.climbWidth, tuning), onPath: true };
  if (y === 0) addPlatform(run, floor).touchedBy = -1;
  growWorld(run);
  return run;
}
