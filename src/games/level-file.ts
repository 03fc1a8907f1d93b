import * as v from "valibot";
import { CATALOG } from "./catalog";
import { RecordingError } from "../recording/envelope";
import { readRecording } from "./recordings";
import type { Recording } from "../recording/recording";
import { writeRecording } from "../recording/write";
import { LEVEL_VERSION, type Level } from "../simulation/level";
import { describeIssue, versionFaultOf } from "../simulation/level-schema";
import type { LevelFormat } from "../simulation/manifest";
import { GAME_IDS, type GameId } from "./list";
import { FileError, readJsonFile } from "../files/json-file";
import { levelFaultWords as words } from "../words/level-faults";
import { currentRuleset } from "../simulation/rules";

const LIMIT_MEGABYTES = 3;

/** A level that has passed its schema, and its maker's run on it. */
export interface MadeLevel {
  mode: GameId;
  level: Level;
  run: Recording | null;
}

/** The games that have levels. */
const LEVEL_GAMES = GAME_IDS.filter((id) => CATALOG[id].levelFormat);

/** Call it only for a game that has levels. */
export function levelFormatOf(mode: GameId): LevelFormat {
  return CATALOG[mode].levelFormat!;
}

/** Throws a `FileError` that names the place of the first fault. The fields come out in the schema's order. */
export function parseLevel(mode: GameId, value: unknown): Level {
  const { issues, output } = v.safeParse(levelFormatOf(mode).schema, value, { abortEarly: true });
  if (issues) throw new FileError(describeIssue(issues[0]));
  const fault = versionFaultOf(output);
  if (fault) throw new FileError(fault);
  if (output.ruleset! > currentRuleset(CATALOG[mode].rules).id) throw new FileError(words.newer);
  return output;
}

export function isSameLevel(mode: GameId, a: Level, b: Level): boolean {
  return JSON.stringify(parseLevel(mode, a)) === JSON.stringify(parseLevel(mode, b));
}

/**
 * The same text for levels that differ only in their words, their look, their format's version, or fields that have
 * their default. It leaves out the ruleset.
 */
export function playedPartOf(mode: GameId, level: Level): string {
  const { defaults } = levelFormatOf(mode);
  const withoutLook = {
    ...parseLevel(mode, level),
    version: 1,
    ruleset: undefined,
    title: undefined,
    idea: undefined,
    zone: undefined,
    boss: undefined,
  };
  const dropDefault = (field: string, value: unknown): unknown =>
    field in defaults && JSON.stringify(value) === JSON.stringify(defaults[field]) ? undefined : value;
  // A reviver is given the innermost fields first.
  return JSON.stringify(JSON.parse(JSON.stringify(withoutLook), dropDefault));
}

/**
 * Reads the maker's run. It is left out if it was played on a different level, as happens when a file is edited by
 * hand.
 */
function readRun(text: unknown, mode: GameId, level: Level): Recording | null {
  if (text === undefined) return null;
  try {
    const run = readRecording(typeof text === "string" ? text : "");
    return run.mode === mode && run.setup.level && isSameLevel(mode, run.setup.level, level) ? run : null;
  } catch (error) {
    throw error instanceof RecordingError ? new FileError(words.unreadableRun) : error;
  }
}

/** Throws a `FileError`. */
export function fromJson(json: unknown): MadeLevel {
  const isObject = v.is(v.looseObject({}), json);
  const mode = LEVEL_GAMES.find((id) => isObject && levelFormatOf(id).mainField in json);
  if (!isObject || !mode) {
    const fields = LEVEL_GAMES.map((id) => levelFormatOf(id).mainField);
    throw new FileError(fields.length > 0 ? words.notALevel(fields) : words.noGameHasLevels);
  }
  const { run, ...fields } = json;
  if (typeof fields.version === "number" && fields.version > LEVEL_VERSION) throw new FileError(words.newer);
  const level = parseLevel(mode, fields);
  return { mode, level, run: readRun(run, mode, level) };
}

export function toJson({ level, run }: MadeLevel): object {
  return { ...level, run: (run && writeRecording(run)) ?? undefined };
}

export async function readLevelFile(file: File): Promise<MadeLevel> {
  return fromJson(await readJsonFile(file, LIMIT_MEGABYTES));
}
