import type { Rules } from "../../../simulation/rules";
import { resolveSetup, type Conditions } from "../../../simulation/ruleset";
import type { Setup } from "../../../simulation/setup";
import { endlessStack, RULESETS } from "./endless";
import { conditionsOfFight, createFightRun } from "./fight";
import { conditionsOfLevel } from "./level";
import type { StackLevel } from "./level-schema";
import { retune } from "./retune";
import { createRun } from "./start";
import type { StackRun } from "./state";

function conditionsOf(setup: Setup): Conditions<StackRun> {
  return resolveSetup(RULESETS, setup.level?.fight ? conditionsOfFight : conditionsOfLevel, setup);
}

export const stack: Rules<StackRun> = {
  ...endlessStack,
  start(setup) {
    const fight = (setup.level as StackLevel | null)?.fight;
    return fight ? createFightRun(setup, fight, conditionsOf(setup)) : createRun(setup, conditionsOf(setup));
  },
  retune: (run, setup) => retune(run, conditionsOf(setup)),
};
