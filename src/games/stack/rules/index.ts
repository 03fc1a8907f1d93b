import { defineRules } from "../../../simulation/define-rules";
import { JUMP } from "../../../simulation/input";
import type { Rules } from "../../../simulation/rules";
import { resolveSetup, type Conditions } from "../../../simulation/ruleset";
import type { Setup } from "../../../simulation/setup";
import { bot, retryTick } from "./bot";
import { conditionsOfLevel } from "./level";
import { retune } from "./retune";
import { RULESET_1 } from "./ruleset-1";
import { RULESET_2 } from "./ruleset-2";
import { createRun } from "./start";
import type { StackRun } from "./state";
import { step } from "./step";

const RULESETS = [RULESET_1, RULESET_2];

const conditionsOf = (setup: Setup): Conditions<StackRun> => resolveSetup(RULESETS, conditionsOfLevel, setup);

export const stack: Rules<StackRun> = defineRules({
  name: "stack",
  rulesets: RULESETS,
  hasLessons: true,
  aids: ["shields", "ring"],
  start: (setup) => createRun(setup, conditionsOf(setup)),
  step,
  retune: (run, setup) => retune(run, conditionsOf(setup)),
  acceptsInput: (run, player, input) => input === JUMP && run.players[player]!.canJump,
  bot,
  retryTick,
  isStill: (run) => run.players.every(({ resting, finished }) => resting || finished),
});
