import { defineRules } from "../../../simulation/define-rules";
import { JUMP, steeringIn, THROW } from "../../../simulation/input";
import { higherOf, type Rules } from "../../../simulation/rules";
import { resolveSetup, type Conditions } from "../../../simulation/ruleset";
import { isDone } from "../../../simulation/run";
import type { Setup } from "../../../simulation/setup";
import { bot } from "./bot";
import { canThrow } from "./dangers";
import { conditionsOfLevel } from "./level";
import { RULESET_1 } from "./ruleset-1";
import { RULESET_2 } from "./ruleset-2";
import { createRun } from "./start";
import type { Climber, ClimbRun } from "./state";
import { step } from "./step";

const RULESETS = [RULESET_1, RULESET_2];

function conditionsOf(setup: Setup): Conditions<ClimbRun> {
  const { tuning, course } = resolveSetup(RULESETS, conditionsOfLevel, setup);
  // Behind the splash there is only the floor.
  return { tuning, course: setup.isSplash ? { ...course, screenAt: () => ({ platforms: [], dangers: [] }) } : course };
}

function rankOf({ state, finished }: Climber): number {
  return finished ? 2 : state === "out" ? 0 : 1;
}

export const climb: Rules<ClimbRun> = defineRules({
  name: "climb",
  rulesets: RULESETS,
  isSteered: true,
  aids: ["shields"],
  start: (setup) => createRun(setup, conditionsOf(setup)),
  step,
  bot,
  /** The penguin changes at once. Screens that have been made stay as they are, and later ones use the new tuning. */
  retune(run, setup) {
    const { tuning, course } = conditionsOf(setup);
    run.nextScreen = Math.ceil((run.nextScreen * run.tuning.screenHeight) / tuning.screenHeight - 1e-9);
    run.tuning = tuning;
    run.course = course;
    for (const { body } of run.players) {
      body.width = tuning.climbFeet;
      body.height = tuning.climbHeight;
      body.gravity.y = -tuning.climbGravity;
    }
  },
  acceptsInput(run, index, input) {
    const player = run.players[index]!;
    if (isDone(player)) return false;
    return (
      (steeringIn(input) ?? player.steering) !== player.steering ||
      (!!(input & THROW) && canThrow(run, player)) ||
      (!!(input & JUMP) && player.feather)
    );
  },
  distanceOf: ({ tally }) => tally.height,
  winner: ({ outcome, players }) => (outcome === "playing" ? null : higherOf(rankOf(players[0]!), rankOf(players[1]!))),
});
