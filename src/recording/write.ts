import { deflateSync, strToU8 } from "fflate";
import { entry, inputOf, playerOf, tickOf } from "../simulation/input-log";
import { isTuned } from "../simulation/setup";
import { MAX_TICKS, type Recording } from "./recording";
import { MAX_CHARACTERS, MAX_UNPACKED_BYTES, wrapInEnvelope } from "./wrap";

// Writes the current format, which docs/formats.md describes.

/** Only a run with assist is written in this format. Releases from before assist refuse it, and so cannot misread it. */
export const ASSISTED_FORMAT = 3;
const PLAIN_FORMAT = 2;
/** In the stream of gaps, this byte says that the gap goes on in the next. */
export const LONG_GAP = 255;

/** Null for a run that the format cannot hold: one with a head start, or one past the limits. */
export function writeRecording({ mode, setup, log, ticks, score, name, outfit, character }: Recording): string | null {
  if (setup.from > 0 || ticks > MAX_TICKS) return null;
  const gaps: number[] = [];
  const inputs: number[] = [];
  let last = 0;
  for (const packed of log) {
    if (tickOf(packed) >= ticks) break;
    let gap = tickOf(packed) - last;
    for (; gap >= LONG_GAP; gap -= LONG_GAP) gaps.push(LONG_GAP);
    gaps.push(gap);
    inputs.push(entry(0, playerOf(packed), inputOf(packed)));
    last = tickOf(packed);
  }

  const { ruleset, seed, level, players, lessons, changes, assist } = setup;
  // A field that has its default is left out.
  const optional = {
    seed,
    level,
    players: players > 1 && players,
    lessons,
    tuning: isTuned(setup) && changes,
    assist,
    name,
    outfit,
    character,
  };
  const fields = { mode, ticks, score, ...Object.fromEntries(Object.entries(optional).filter(([, value]) => value)) };
  const streams = [strToU8(JSON.stringify(fields)), Uint8Array.from(gaps), Uint8Array.from(inputs)];
  if (streams.some(({ length }) => length > MAX_UNPACKED_BYTES)) return null;
  const packed = streams.map((bytes) => deflateSync(bytes));
  const format = assist ? ASSISTED_FORMAT : PLAIN_FORMAT;
  const firstLine = strToU8(`${JSON.stringify([format, ruleset, packed[0]!.length, packed[1]!.length])}\n`);
  const text = wrapInEnvelope(Uint8Array.from([firstLine, ...packed].flatMap((bytes) => [...bytes])));
  return text.length > MAX_CHARACTERS ? null : text;
}
