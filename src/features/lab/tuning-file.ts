import { CATALOG } from "../../games/catalog";
import { FileError, jsonFile, readJsonFile } from "../../files/json-file";
import { currentRuleset } from "../../simulation/rules";
import { changesFrom, rulesetUpTo } from "../../simulation/ruleset";
import type { Setup } from "../../simulation/setup";
import { findTuningFaults, rowsOf, type Tuning } from "../../simulation/tuning";

const LIMIT_MEGABYTES = 1;
const FAULTS_NAMED = 4;
const GAMES = Object.values(CATALOG);
const ROWS = rowsOf(...GAMES.map(({ table }) => table));
/** The newest ruleset of any game. */
export const CURRENT_RULESET = Math.max(...GAMES.map(({ rules }) => currentRuleset(rules).id));

/** A ruleset, and the values of any game that differ from it. */
export type LabTuning = Pick<Setup, "ruleset" | "changes">;

function presetOf(name: "gentle" | "brutal"): Tuning {
  return Object.assign({}, ...GAMES.map(({ presets }) => presets?.[name]));
}

export const PRESETS = { gentle: presetOf("gentle"), standard: {}, brutal: presetOf("brutal") };

/** Every value of every game. */
export function valuesOf({ ruleset, changes }: LabTuning): Record<string, number> {
  return Object.assign({}, ...GAMES.map(({ rules }) => rulesetUpTo(rules.rulesets, ruleset).tuning), changes);
}

export function tuningOf(ruleset: number, values: Tuning): LabTuning {
  const changes = GAMES.map(({ rules }) => changesFrom(rulesetUpTo(rules.rulesets, ruleset), values));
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
