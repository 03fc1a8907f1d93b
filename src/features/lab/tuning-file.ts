import { CATALOG } from "../../games/catalog";
import type { ClimbTuning } from "../../games/climb/rules/tuning";
import type { StackTuning } from "../../games/stack/rules/tuning";
import { FileError, jsonFile, readJsonFile } from "../../files/json-file";
import { currentRuleset } from "../../simulation/rules";
import { changesFrom, rulesetOf } from "../../simulation/ruleset";
import type { Setup } from "../../simulation/setup";
import { findTuningFaults, rowsOf, type Tuning } from "../../simulation/tuning";

const LIMIT_MEGABYTES = 1;
const FAULTS_NAMED = 4;
const GAMES = Object.values(CATALOG);
const ROWS = rowsOf(...GAMES.map(({ table }) => table));
export const CURRENT_RULESET = currentRuleset(CATALOG.stack.rules).id;

/** A ruleset, and the values of either game that differ from it. */
export type LabTuning = Pick<Setup, "ruleset" | "changes">;

export const PRESETS = {
  gentle: {
    finalSpeed: 5.4,
    finalWidth: 0.9,
    finalPace: 1.2,
    volleySlack: 260,
    finalSituations: 0.3,
    perfectRange: 0.3,
    leanGain: 0.2,
    lastPlatform: 1.8,
    patrolSpeed: 1.6,
    dangerChance: 0.4,
  },
  standard: {},
  brutal: {
    firstSpeed: 5.2,
    firstWidth: 1.1,
    halfwayBlock: 20,
    rampBlocks: 60,
    firstSituations: 0.6,
    finalSituations: 0.9,
    shields: 0,
    secondChances: 0,
    lastStretch: 50,
    lastPlatform: 1,
    dangerChance: 1,
    mistGrace: 2500,
  },
} satisfies Record<string, Partial<StackTuning & ClimbTuning>>;

/** Every value of both games. */
export function valuesOf({ ruleset, changes }: LabTuning): Record<string, number> {
  return Object.assign({}, ...GAMES.map(({ rules }) => rulesetOf(rules.rulesets, ruleset).tuning), changes);
}

export function tuningOf(ruleset: number, values: Tuning): LabTuning {
  const changes = GAMES.map(({ rules }) => changesFrom(rulesetOf(rules.rulesets, ruleset), values));
  return { ruleset, changes: Object.assign({}, ...changes) };
}

export function exportTuning({ ruleset, changes }: LabTuning): File {
  return jsonFile("icejump-tuning.json", { ruleset, ...changes });
}

/** Throws a `FileError` that names what is wrong. */
export async function importTuning(file: File): Promise<LabTuning> {
  const json = await readJsonFile(file, LIMIT_MEGABYTES);
  if (typeof json !== "object" || json === null || Array.isArray(json)) {
    throw new FileError(`“${file.name}” must hold one object, such as {"gravity": 40}.`);
  }
  const { ruleset = 1, ...values } = json as Tuning;
  if (!Number.isInteger(ruleset) || ruleset < 1) throw new FileError("“ruleset” must be a whole number, from 1 up.");
  if (ruleset > CURRENT_RULESET)
    throw new FileError(`“${file.name}” is for ruleset ${ruleset}, of a newer IceJump. Reload the page to update.`);
  const faults = findTuningFaults(values, ROWS);
  const more = faults.length > FAULTS_NAMED ? ` There are ${faults.length - FAULTS_NAMED} more faults.` : "";
  if (faults.length > 0) throw new FileError(faults.slice(0, FAULTS_NAMED).join(" ") + more);
  return tuningOf(ruleset, values);
}

/** Its fragment has the values as a query string does, which people can read and change. */
export function tuningLink(site: string, { ruleset, changes }: LabTuning): string {
  const values = Object.entries({ ruleset, ...changes }).map(([key, value]) => `${key}=${value}`);
  return `${site}#tuning&${values.join("&")}`;
}

/** The tuning of a link's fragment, as a file to import. A chat program may have added punctuation and parameters. */
export function fileInLink(fragment: string): File {
  const entries = [...new URLSearchParams(fragment.replace(/[.,;:!?)>\]]+$/, "").replaceAll("&amp;", "&"))].slice(1);
  const values = entries
    .filter(([key]) => !key.startsWith("utm_"))
    .map(([key, value]) => [key, value.trim() && Number.isFinite(+value) ? +value : value]);
  return jsonFile("The link’s tuning", Object.fromEntries(values));
}
