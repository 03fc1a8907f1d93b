import { isStandard } from "../activity/eligibility";
import { RecordingError } from "../recording/envelope";
import { readRecording } from "../games/recordings";
import type { Recording } from "../recording/recording";
import { writeRecording } from "../recording/write";
import { dailySeed } from "../simulation/daily";
import { recordsOf } from "./records";
import { createSave, type Entry } from "./save";
import { courseOf, isOn, ownBestOn } from "./shared-runs";
import { Store } from "./store";

// Runs of the save together with their recordings. Reading those is not part of the first download.

/** Null if it is gone or cannot be read. Its score is the entry's, which was played or checked when it was stored. */
export function loadRecording(store: Store, { recording, score }: Entry): Recording | null {
  try {
    return { ...readRecording(store.recordings.get(recording) ?? ""), score };
  } catch (error) {
    if (error instanceof RecordingError) return null;
    throw error;
  }
}

/** Whether it has a place in the table of its course. */
export function isComparable({ setup }: Recording): boolean {
  return setup.players === 1 && isStandard(setup);
}

/** Whether the player sent this run out as a link, or has it among their stored runs. The name on it does not matter. */
export function isOwnRun(store: Store, recording: Recording): boolean {
  const course = courseOf(recording);
  const { runs, dailies } = recordsOf(store.save, course.mode, course.ruleset);
  return [...runs, ...Object.values(dailies), ...store.save.ownBests].some((entry) => {
    const own = entry.ticks === recording.ticks && loadRecording(store, entry);
    return own && isOn(course)(courseOf(own)) && String(own.log) === String(recording.log);
  });
}

/** Keeps a checked run that came as `text` among the friends', and never among the player's own. */
export function saveFriendRun(store: Store, checked: Recording, text: string): void {
  if (!isComparable(checked)) return;
  const course = courseOf(checked);
  const { score, ticks, name } = checked;
  // The player may have played that course before.
  const { runs, dailies } = recordsOf(store.save, course.mode, course.ruleset);
  const own = [
    ...runs.filter((run) => loadRecording(store, run)?.setup.seed === course.seed),
    ...Object.entries(dailies).flatMap(([day, run]) => (dailySeed(day) === course.seed ? [run] : [])),
  ];
  // A link that the player sent out themselves is nobody else's.
  const isSame = (run: Entry): boolean =>
    String(loadRecording(store, run)?.log) === String(checked.log) && run.ticks === ticks;
  if (name === store.save.settings.name.trim() && store.save.ownBests.filter(isOn(course)).some(isSame)) return;
  const id = store.recordings.offer(text);
  const date = Date.now();
  store.add(
    createSave({
      friends: [{ ...course, id, score, ticks, date, name, recording: id }],
      ownBests: own.map((run) => ownBestOn(course, { ...run, date })),
    }),
  );
}

/** Keeps a run that the player sends out, to stand beside the answers that come back. */
export function saveSentRun(store: Store, sent: Recording): void {
  const text = isComparable(sent) && writeRecording(sent);
  if (!text) return;
  const entry = {
    id: "",
    score: sent.score,
    ticks: sent.ticks,
    date: Date.now(),
    recording: store.recordings.offer(text),
  };
  store.add(createSave({ ownBests: [ownBestOn(courseOf(sent), entry)] }));
}
