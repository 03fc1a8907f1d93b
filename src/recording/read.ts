import { Inflate, strFromU8 } from "fflate";
import * as v from "valibot";
import type { RulesManifest } from "../simulation/manifest";
import { LEVEL_VERSION } from "../simulation/level";
import { describeIssue, versionFaultOf } from "../simulation/level-schema";
import { entry, MAX_PLAYERS, type Log } from "../simulation/input-log";
import { currentRuleset } from "../simulation/rules";
import { changesFrom, rulesetOf } from "../simulation/ruleset";
import { createSetup, LESSONS, MAX_SEED_LENGTH } from "../simulation/setup";
import { findTuningFaults, rowsOf } from "../simulation/tuning";
import { openEnvelope, RecordingError } from "./envelope";
import { MAX_NAME_LENGTH, shorten } from "./name-length";
import { MAX_NAME_UNITS, MAX_TICKS, type Recording } from "./recording";
import { MAX_UNPACKED_BYTES } from "./wrap";
import { ASSISTED_FORMAT, LONG_GAP } from "./write";
import { assistWith, MOST_ASSIST_SHIELDS, SLOWEST_ASSIST } from "../simulation/assist";

// Reads every released format. docs/formats.md describes them.

/** The games that can be read, by their id. */
type Games = Readonly<Record<string, RulesManifest>>;

/** Deflate expands at most a thousandfold, so a slice this long cannot overshoot the limit by much. */
const UNPACK_SLICE = 512;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const text = (limit: number): v.GenericSchema<string | undefined, string> =>
  v.optional(v.pipe(v.string(), v.maxLength(limit)), "");

/** Every format's first line begins with the format and the ruleset. */
const FirstLineSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseTuple([v.pipe(count, v.minValue(1)), v.pipe(count, v.minValue(1))]),
);

const FieldsSchema = v.object({
  mode: v.string(),
  seed: text(MAX_SEED_LENGTH),
  level: v.optional(v.looseObject({ version: count })),
  tuning: v.optional(v.record(v.string(), v.number()), {}),
  players: v.optional(v.picklist([1, MAX_PLAYERS]), 1),
  lessons: v.optional(v.pipe(count, v.maxValue(LESSONS)), 0),
  assist: v.optional(
    v.object({
      speed: v.pipe(v.number(), v.minValue(SLOWEST_ASSIST), v.maxValue(1)),
      shields: v.pipe(count, v.maxValue(MOST_ASSIST_SHIELDS)),
      ring: v.boolean(),
    }),
  ),
  ticks: count,
  score: count,
  name: v.pipe(
    text(MAX_NAME_UNITS),
    // Earlier releases allowed any 24 units, a pile of accents too.
    v.check((name) => name.length <= MAX_NAME_LENGTH || shorten(name) === name),
  ),
  outfit: text(40),
  character: text(40),
});

/** The fields, still unchecked, and the two streams of the input log, still packed. */
interface Parts {
  fields: unknown;
  gaps: Uint8Array;
  inputs: Uint8Array;
}

/** The reader of each format. It is given the rest of the first line, and the bytes after that line. */
const FORMATS: Record<number, (line: unknown[], bytes: Uint8Array) => Parts> = {
  1([mode, seed, players, lessons, ticks, score, name, gapBytes], bytes) {
    return { fields: { mode, seed, players, lessons, ticks, score, name }, ...splitLog(bytes, gapBytes) };
  },
  2: readPackedFields,
  3: readPackedFields,
};

function readPackedFields([fieldBytes, gapBytes]: unknown[], bytes: Uint8Array): Parts {
  const end = v.parse(count, fieldBytes);
  return { fields: JSON.parse(strFromU8(unpack(bytes.subarray(0, end)))), ...splitLog(bytes.subarray(end), gapBytes) };
}

function splitLog(bytes: Uint8Array, gapBytes: unknown): Omit<Parts, "fields"> {
  const end = v.parse(count, gapBytes);
  return { gaps: bytes.subarray(0, end), inputs: bytes.subarray(end) };
}

/** Whatever follows the envelope is not part of the recording. Throws a `RecordingError`, and nothing else. */
export function decodeRecording(source: string, games: Games): Recording {
  try {
    return readBody(openEnvelope(source), games);
  } catch (error) {
    throw error instanceof RecordingError ? error : new RecordingError("damaged");
  }
}

function readBody(bytes: Uint8Array, games: Games): Recording {
  const start = bytes.indexOf(10) + 1;
  const [format, ruleset, ...line] = v.parse(FirstLineSchema, strFromU8(bytes.subarray(0, start)));
  if (format > ASSISTED_FORMAT) throw new RecordingError("newer");
  const { fields, gaps, inputs } = FORMATS[format]!(line, bytes.subarray(start));
  const {
    mode,
    seed,
    level,
    tuning,
    players,
    lessons,
    assist: claimed,
    ticks,
    ...rest
  } = v.parse(FieldsSchema, fields);

  if (!Object.hasOwn(games, mode)) throw new RecordingError("otherGame");
  const { rules, table, levelFormat } = games[mode]!;
  if (level && !levelFormat) throw new RecordingError("newer");
  if (ruleset > currentRuleset(rules).id || (level && level.version > LEVEL_VERSION)) throw new RecordingError("newer");
  if (ticks > MAX_TICKS) throw new RecordingError("long");
  // The checksum has passed, so an unknown value or kind was written on purpose, by a newer version.
  const rows = rowsOf(table);
  const parsed = level ? v.safeParse(levelFormat!.schema, level, { abortEarly: true }) : null;
  if (Object.keys(tuning).some((key) => !rows.has(key)) || parsed?.issues?.some(({ type }) => type === "picklist"))
    throw new RecordingError("newer");
  if (parsed?.issues) throw new RecordingError("damaged", describeIssue(parsed.issues[0]));
  if (parsed && parsed.output.ruleset! > currentRuleset(rules).id) throw new RecordingError("newer");
  const versionFault = parsed && versionFaultOf(parsed.output);
  if (versionFault) throw new RecordingError("damaged", versionFault);
  const assist = claimed && assistWith(rules.aids, claimed);
  if ((assist !== undefined) !== (format === ASSISTED_FORMAT)) throw new RecordingError("damaged");
  if (findTuningFaults(tuning, rows).length > 0) throw new RecordingError("damaged");
  const changes = changesFrom(rulesetOf(rules.rulesets, ruleset), tuning);
  const setup = createSetup(ruleset, {
    seed,
    level: parsed?.output ?? null,
    changes,
    players,
    lessons,
    ...(assist && { assist }),
  });
  return { mode: rules.name, setup, log: readLog(unpack(gaps), unpack(inputs), players, ticks), ticks, ...rest };
}

function unpack(packed: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(MAX_UNPACKED_BYTES);
  let length = 0;
  const stream = new Inflate((chunk) => {
    if (length + chunk.length > MAX_UNPACKED_BYTES) throw new RecordingError("large");
    bytes.set(chunk, length);
    length += chunk.length;
  });
  for (let at = 0; at < packed.length; at += UNPACK_SLICE) {
    stream.push(packed.subarray(at, at + UNPACK_SLICE), at + UNPACK_SLICE >= packed.length);
  }
  return bytes.subarray(0, length);
}

function readLog(gaps: Uint8Array, inputs: Uint8Array, players: number, ticks: number): Log {
  const log: Log = [];
  let tick = 0;
  for (const gap of gaps) {
    tick += gap;
    if (gap === LONG_GAP) continue;
    const input = inputs[log.length] ?? Infinity;
    const packed = entry(tick, 0, input);
    if (input >= entry(0, players, 0) || tick >= ticks || packed <= (log.at(-1) ?? -1))
      throw new RecordingError("damaged");
    log.push(packed);
  }
  if (log.length !== inputs.length) throw new RecordingError("damaged");
  return log;
}
