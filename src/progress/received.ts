import type { Attempt } from "../activity/attempt";
import { findBuiltIn } from "../games/built-in";
import { CATALOG } from "../games/catalog";
import type { GameId } from "../games/list";
import { readRecording } from "../games/recordings";
import { BoardIds } from "../online/boards";
import { RecordingError } from "../recording/envelope";
import type { Recording } from "../recording/recording";
import { writeRecording } from "../recording/write";
import { rulesetOfLevel, starsOf, type Level } from "../simulation/level";
import { createSetup, isTuned } from "../simulation/setup";
import { hasRoomToReceive } from "./reserve";
import { createSave, type Save } from "./save";
import type { Store } from "./store";

// The shelf of other people's levels. merge.ts keeps it within its room.

/** In characters. One level must not push all the others out. */
const LARGEST = 30_000;

type Entry = Save["received"][string];

export type Receipt = "kept" | "builtIn" | "tooLarge" | "noRoom";

/** The same for levels that play the same. */
export function keyOfLevel(mode: GameId, level: Level): string {
  return new BoardIds(mode, rulesetOfLevel(CATALOG[mode].rules, level)).level(level);
}

/** A level with no run, in the form of a recording. */
export function unplayed(mode: GameId, level: Level): Recording {
  const setup = createSetup(rulesetOfLevel(CATALOG[mode].rules, level), { level });
  return { mode, setup, log: [], ticks: 0, score: 0, name: "", outfit: "", character: "" };
}

function change(store: Store, key: string, entry: Entry): void {
  store.add(createSave({ received: { [key]: entry } }));
}

/** Later than every entry, even one from a clock that was ahead. */
function nextDate({ received }: Save): number {
  return Math.max(Date.now(), ...Object.values(received).map(({ date }) => date + 1));
}

/** Null if it cannot be read, as one from a newer release cannot. */
export function recordingIn({ text }: Entry): Recording | null {
  try {
    const recording = readRecording(text);
    return recording.setup.level && recording;
  } catch (error) {
    if (error instanceof RecordingError) return null;
    throw error;
  }
}

/** The text to keep: with the run if that can be raced and is not too long, and otherwise of the level alone. */
function textOf(recording: Recording): string | undefined {
  const { mode, setup, name } = recording;
  const alone = { ...unplayed(mode, setup.level!), name };
  const isRaceable = setup.players === 1 && !isTuned(setup) && setup.ruleset === alone.setup.ruleset;
  return [...(isRaceable ? [recording] : []), alone]
    .map(writeRecording)
    .find((text): text is string => text !== null && text.length <= LARGEST);
}

/**
 * Puts the level of a recording at the front of the shelf. One that is there already keeps its stars, and also its
 * run, which is usually its maker's. `published` is what a server says of it.
 */
export function receiveLevel(
  store: Store,
  recording: Recording,
  published?: Pick<Entry, "code" | "difficulty">,
): Receipt {
  const { mode, setup } = recording;
  if (findBuiltIn(mode, setup.level!)) return "builtIn";
  store.refresh();
  const key = keyOfLevel(mode, setup.level!);
  const known = store.save.received[key];
  const text = !published && known && recordingIn(known)?.ticks ? known.text : textOf(recording);
  if (!text) return "tooLarge";
  if (!known?.text && !hasRoomToReceive(store, text.length)) return "noRoom";
  change(store, key, { stars: 0, ...known, ...published, text, date: nextDate(store.save) });
  return "kept";
}

/** The keys of the levels on the shelf, the latest to have come first. */
export function receivedKeys({ received }: Save): string[] {
  const keys = Object.keys(received).filter((key) => received[key]!.text !== "");
  return keys.sort((a, b) => received[b]!.date - received[a]!.date);
}

/** Its stars are remembered, in case it comes again. */
export function removeReceived(store: Store, key: string): void {
  change(store, key, { stars: 0, text: "", code: "", date: nextDate(store.save) });
}

/** Changes nothing if the level is not on the shelf. */
export function noteDifficulty(store: Store, key: string, difficulty: number): void {
  const known = store.save.received[key];
  if (known?.text) change(store, key, { ...known, difficulty });
}

/** Keeps the stars that a run has won, if its level is on the shelf. */
export function keepStars(store: Store, attempt: Attempt): void {
  const stars = starsOf(attempt.run);
  if (stars === 0 || attempt.levelId !== null || !attempt.eligibility.winsStars) return;
  const key = keyOfLevel(attempt.timeline.rules.name, attempt.timeline.setup.level!);
  const known = store.save.received[key];
  if (known && stars & ~known.stars) change(store, key, { ...known, stars });
}
