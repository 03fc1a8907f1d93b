import { randomId } from "../../activity/random-id";
import { FileError } from "../../files/json-file";
import { CATALOG } from "../../games/catalog";
import { fromJson, isSameLevel, parseLevel, playedPartOf, toJson, type MadeLevel } from "../../games/level-file";
import { verify } from "../../games/recordings";
import { whyNotPostable } from "../../online/postable";
import { createSave } from "../../progress/save";
import type { Store } from "../../progress/store";
import { isOwnRun } from "../../progress/stored-runs";
import { displayName, type Recording } from "../../recording/recording";
import { upgraded, type Level } from "../../simulation/level";
import { byRank, resultOf, type RunResult } from "../../simulation/ranking";

const STEPS_KEPT = 200;
/** No new draft is stored if all together would have more characters than this. One that exists can always be edited. */
const DRAFTS_BUDGET = 1_000_000;

// Each `Draft` stores its edits under a key that nobody else writes to, and removes the version that it began from.
// So if two tabs or devices edit one version, there are two drafts, and neither overwrites the other.

/** One stored state of a draft. */
interface Version {
  key: string;
  date: number;
}

function idOf({ key, date }: Version): string {
  return `${date} ${key}`;
}

function versionOf(id: string): Version {
  const space = id.indexOf(" ");
  return { date: Number(id.slice(0, space)), key: id.slice(space + 1) };
}

function textOf(made: MadeLevel): string {
  return JSON.stringify(toJson(made));
}

function resultOfRun(run: Recording): RunResult {
  const { timeline, end } = verify(run);
  return resultOf(timeline.rules, end);
}

function isPublishable(run: Recording): boolean {
  return whyNotPostable(run, resultOfRun(run).isFinished) === null;
}

/** A level that is being made: its steps, to undo and redo, and its place in the save. */
export class Draft {
  /** False if the latest change could not be stored. */
  isStored: boolean = true;
  /** True once an edit has found that this draft was changed or deleted elsewhere, and has been kept beside that. */
  isForked: boolean = false;
  private readonly key: string = randomId();
  /** The version that was opened or last stored, with its text. It is null until a new draft is stored. */
  private stored: (Version & { text: string }) | null;
  private readonly steps: MadeLevel[];
  private position: number = 0;
  /** The player's latest finish, which need not have become the ghost. */
  private ownFinish: Recording | null = null;

  /** With an `id` from `listDrafts` it goes on with that draft, and otherwise it begins a new one. */
  constructor(
    private readonly store: Store,
    first: MadeLevel,
    id?: string,
  ) {
    this.steps = [first];
    this.stored = id ? { ...versionOf(id), text: textOf(first) } : null;
  }

  /** Stores a level from a file as a new draft. A ghost that is not the player's own stays under its maker's name. */
  static fromFile(store: Store, made: MadeLevel): Draft {
    const { run } = made;
    const name = run && !isOwnRun(store, run) ? displayName(run) : "";
    const draft = new Draft(store, { ...made, run: run && { ...run, name } });
    draft.save();
    return draft;
  }

  /** Its id in `listDrafts`, which changes with every stored edit. It is "" until a new draft is stored. */
  get id(): string {
    return this.stored ? idOf(this.stored) : "";
  }

  get now(): MadeLevel {
    return this.steps[this.position]!;
  }

  /** A run of the player's own that finishes the level as it now is, if there is one: best of all, its ghost. */
  get runToPublish(): Recording | null {
    const { mode, level, run } = this.now;
    if (run?.name === "" && isPublishable(run)) return run;
    const own = this.ownFinish;
    if (!own || playedPartOf(mode, own.setup.level!) !== playedPartOf(mode, level)) return null;
    return { ...own, name: "", setup: { ...own.setup, level } };
  }

  canStep(by: number): boolean {
    return this.position + by in this.steps;
  }

  step(by: -1 | 1): void {
    if (!this.canStep(by)) return;
    this.position += by;
    this.save();
  }

  /**
   * Makes one step of whatever `act` does to a copy of the level, in the latest version of the format. With `isSameStep`
   * it becomes part of the step before. Throws a `FileError` if it leaves the level invalid.
   */
  change<Result>(act: (level: Level) => Result, isSameStep: boolean = false): Result {
    const { mode, run } = this.now;
    const before = upgraded(CATALOG[mode].rules, this.now.level);
    const copy = structuredClone(before);
    const result = act(copy);
    const level = parseLevel(mode, copy);
    if (isSameLevel(mode, level, before)) return result;
    // The recorded run is still valid if only the words and the scenery have changed.
    const { title, idea, zone, boss } = level;
    const isRunValid = run && isSameLevel(mode, level, { ...before, title, idea, zone, boss });
    this.steps.splice(this.position + (isSameStep ? 0 : 1), Infinity, {
      mode,
      level,
      run: isRunValid ? { ...run, setup: { ...run.setup, level } } : null,
    });
    if (this.steps.length > STEPS_KEPT) this.steps.shift();
    this.position = this.steps.length - 1;
    this.save();
    return result;
  }

  /** Makes the player's run the level's ghost, if it is on the level as it now is and ranks above the present ghost. */
  offerRun(run: Recording): void {
    const { mode, level, run: kept } = this.now;
    if (run.mode !== mode || !run.setup.level || !isSameLevel(mode, run.setup.level, level)) return;
    if (isPublishable(run)) this.ownFinish = run;
    if (kept && byRank(resultOfRun(run), resultOfRun(kept)) >= 0) return;
    this.steps[this.position] = { mode, level, run: { ...run, name: "" } };
    this.save();
  }

  save(): void {
    const { store, key, stored } = this;
    const text = textOf(this.now);
    if (text === stored?.text && this.isStored) return;
    store.refresh();
    const { drafts } = store.save;
    if (
      !stored &&
      Object.values(drafts).reduce((size, draft) => size + draft.text.length, text.length) > DRAFTS_BUDGET
    ) {
      this.isStored = false;
      return;
    }
    if (stored && drafts[stored.key]?.date !== stored.date) this.isForked = true;
    const date = Math.max(Date.now(), (stored?.date ?? 0) + 1);
    const removedDrafts = stored && stored.key !== key ? { [stored.key]: stored.date } : {};
    this.stored = { key, date, text };
    this.isStored = store.add(createSave({ drafts: { [key]: { date, text } }, removedDrafts }));
  }
}

/** Deletes the version that `listDrafts` gave, and no later one. It returns a function that brings the draft back. */
export function deleteDraft(store: Store, id: string): () => void {
  const { key, date } = versionOf(id);
  store.refresh();
  const draft = store.save.drafts[key];
  store.add(createSave({ removedDrafts: { [key]: date } }));
  const restored = draft?.date === date ? { [randomId()]: draft } : {};
  return () => void store.add(createSave({ drafts: restored }));
}

export interface ListedDraft {
  id: string;
  date: number;
  made: MadeLevel;
}

/** Newest first. One that cannot be read, such as a newer release's, stays in the save and out of the list. */
export function listDrafts(store: Store): ListedDraft[] {
  return Object.entries(store.save.drafts)
    .sort(([, a], [, b]) => b.date - a.date)
    .flatMap(([key, { date, text }]) => {
      try {
        return [{ id: idOf({ key, date }), date, made: fromJson(JSON.parse(text)) }];
      } catch (error) {
        if (error instanceof FileError || error instanceof SyntaxError) return [];
        throw error;
      }
    });
}
