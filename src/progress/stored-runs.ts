import { isStandard } from "../activity/eligibility";
import { RecordingError } from "../recording/envelope";
import { playedPartOf } from "../games/level-file";
import { readRecording } from "../games/recordings";
import type { Recording } from "../recording/recording";
import { writeRecording } from "../recording/write";
import { dailySeed } from "../simulation/daily";
import type { Run } from "../simulation/run";
import { recordingId } from "./recording-store";
import { recordsKey, recordsOf } from "./records";
import { createSave, type Entry } from "./save";
import { courseOf, isOn, ownBestOn } from "./shared-runs";
import type { Store } from "./store";

// Runs of the save together with their recordings. Reading those is not part of the first download.

/** A stored run's recording, or null if it is gone or unreadable. It gets the entry's score, which is known to be true. */
export function loadRecording(store: Store, { recording, score }: Entry): Recording | null {
  try {
    return { ...readRecording(store.recordings.get(recording) ?? ""), score };
  } catch (error) {
    if (error instanceof RecordingError) return null;
    throw error;
  }
}

/** Whether a run can be compared with others in the table of its course. */
export function isComparable({ setup }: Recording): boolean {
  return setup.players === 1 && isStandard(setup) && !setup.assist;
}

/** It is the same for every copy of a run, whatever name or outfit is on it and whatever its level is called. */
function fingerprintOf({ mode, setup, log, ticks }: Recording): string {
  const { ruleset, seed, level, changes, players, lessons } = setup;
  const course = level ? playedPartOf(mode, level) : seed;
  const tuning = Object.entries(changes).sort();
  return recordingId(JSON.stringify([mode, ruleset, course, tuning, players, lessons, ticks, String(log)]));
}

/** Notes a run that the player sends out, so that `isOwnRun` knows it if it comes back. */
export function rememberAsOwn(store: Store, recording: Recording): void {
  store.add(createSave({ sent: [fingerprintOf(recording)] }));
}

/** Whether the player sent this run out, or has it among their stored runs. The name on it does not matter. */
export function isOwnRun(store: Store, recording: Recording): boolean {
  const { save } = store;
  const fingerprint = fingerprintOf(recording);
  const course = courseOf(recording);
  const { runs, dailies } = recordsOf(save, recordsKey(course.mode, recording.setup.assist), course.ruleset);
  const stored = [...runs, ...Object.values(dailies), ...save.ownBests.filter(isOn(course))];
  return (
    save.sent.includes(fingerprint) ||
    stored.some((entry) => {
      // Only runs of the same length are worth reading. Version 1 of the save did not note the length.
      const own = (entry.ticks === recording.ticks || entry.ticks === 0) && loadRecording(store, entry);
      return own && fingerprintOf(own) === fingerprint;
    })
  );
}

function entryFor(store: Store, { score, ticks }: Recording, text: string, end: Run): Entry {
  const id = store.recordings.offer(text);
  return { id, score, perfects: end.players[0]!.tally.perfects, ticks, date: Date.now(), recording: id };
}

/** Keeps a checked run that came as `text` among the friends', unless it is the player's own. `end` is how it ended. */
export function saveFriendRun(store: Store, checked: Recording, text: string, end: Run): void {
  if (!isComparable(checked) || isOwnRun(store, checked)) return;
  const course = courseOf(checked);
  // The player may have played that course before.
  const { runs, dailies } = recordsOf(store.save, course.mode, course.ruleset);
  const own = [
    ...runs.filter((run) => loadRecording(store, run)?.setup.seed === course.seed),
    ...Object.entries(dailies).flatMap(([day, run]) => (dailySeed(day) === course.seed ? [run] : [])),
  ];
  const entry = entryFor(store, checked, text, end);
  store.add(
    createSave({
      friends: [{ ...entry, ...course, name: checked.name }],
      ownBests: own.map((run) => ownBestOn(course, { ...run, date: entry.date })),
    }),
  );
}

/** Keeps a run that the player sends out, to stand beside the answers that come back. `end` is how it ended. */
export function saveSentRun(store: Store, sent: Recording, end: Run): void {
  rememberAsOwn(store, sent);
  const text = isComparable(sent) && writeRecording(sent);
  if (text) store.add(createSave({ ownBests: [ownBestOn(courseOf(sent), entryFor(store, sent, text, end))] }));
}
