import { defineRules } from "../../../simulation/define-rules";
import { JUMP } from "../../../simulation/input";
import type { Rules } from "../../../simulation/rules";
import { resolveSetup } from "../../../simulation/ruleset";
import { bot, retryTick } from "./bot";
import { retune } from "./retune";
import { RULESET_1 } from "./ruleset-1";
import { RULESET_2 } from "./ruleset-2";
import { createRun } from "./start";
import type { StackRun } from "./state";
import { step } from "./step";

export const RULESETS = [RULESET_1, RULESET_2];

/** Stack without its levels and bosses, which the first download leaves out. index.ts adds them. */
export const endlessStack: Rules<StackRun> = defineRules({
  name: "stack",
  rulesets: RULESETS,
  hasLessons: true,
  aids: ["shields", "ring"],
  start: (setup) => createRun(setup, resolveSetup(RULESETS, null, setup)),
  step,
  retune: (run, setup) => retune(run, resolveSetup(RULESETS, null, setup)),
  acceptsInput: (run, player, input) => input === JUMP && run.players[player]!.canJump,
  bot,
  retryTick,
  isStill: (run) => run.players.every(({ resting, finished }) => resting || finished),
});
