import { NO_INPUT } from "../simulation/input";
import { entry, search, type Log } from "../simulation/input-log";
import { lengthOf } from "../simulation/run";
import type { GameId } from "../games/list";
import type { Setup } from "../simulation/setup";
import { TICKS_PER_SECOND } from "../simulation/time";
import { Timeline } from "../simulation/timeline";
import { recordingWords } from "../words/recordings";

export const MAX_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND;
/** The room for a name, in UTF-16 units. It holds 24 emoji of a family. name-length.ts has the limit that players see. */
export const MAX_NAME_UNITS = 288;

/** Who played a run. Each field may be "". */
export interface Owner {
  name: string;
  /** The item of the wardrobe that they wore. */
  outfit: string;
  character: string;
}

/** The rules are deterministic, so a run is its setup and its inputs. */
export interface Recording extends Owner {
  mode: GameId;
  setup: Setup;
  log: Log;
  /** The run's length in ticks, until it ended or was left. */
  ticks: number;
  /** The highest score, as the recorder claims it. Only playing it can tell: see `playThrough`. */
  score: number;
}

/** A timeline's run as far as it has been played, or up to its end. It names nobody. */
export function recordingOf({ rules, setup, log, run }: Timeline): Recording {
  const ticks = lengthOf(run);
  const score = Math.max(...run.players.map((player) => player.score));
  return {
    mode: rules.name,
    setup,
    log: log.slice(0, search(log, entry(ticks, 0, NO_INPUT))),
    ticks,
    score,
    name: "",
    outfit: "",
    character: "",
  };
}

/**
 * Puts a text on one line, and takes out control characters, including those that could reorder the words around it.
 */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, " ").trim();
}

export function displayName({ name }: Pick<Owner, "name">): string {
  return oneLine(name) || recordingWords.unnamed;
}
