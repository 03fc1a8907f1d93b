import { randomId } from "../../activity/random-id";
import { FileError } from "../../files/json-file";
import { fromJson, isSameLevel, parseLevel, toJson, type MadeLevel } from "../../games/level-file";
import { createSave } from "../../progress/save";
import type { Store } from "../../progress/store";
import type { Recording } from "../../recording/recording";
import type { Level } from "../../simulation/level";

const STEPS_KEPT = 200;
/** All drafts together, in characters. */
const DRAFTS_BUDGET = 1_000_000;

/** A level that is being made: its steps, to undo and redo, and its place in the save. */
export class Draft {
  /** False if the latest change could not be stored. */
  isStored: boolean = true;
  private readonly steps: MadeLevel[];
  private position: number = 0;

  constructor(
    private readonly store: Store,
    first: MadeLevel,
    readonly id: string = randomId(),
  ) {
    this.steps = [first];
  }

  get now(): MadeLevel {
    return this.steps[this.position]!;
  }

  canStep(by: number): boolean {
    return this.position + by in this.steps;
  }

  step(by: -1 | 1): void {
    if (!this.canStep(by)) return;
    this.position += by;
    this.save();
  }

  /** Makes one step of whatever `act` does to a copy of the level. Throws a `FileError` if that leaves it invalid. */
  change<Result>(act: (level: Level) => Result): Result {
    const { mode, level: before, run } = this.now;
    const copy = structuredClone(before);
    const result = act(copy);
    const level = parseLevel(mode, copy);
    if (isSameLevel(mode, level, before)) return result;
    // A run stays true for as long as only the words and the scenery change.
    const { title, idea, zone, boss } = level;
    const isRunValid = run && isSameLevel(mode, level, { ...before, title, idea, zone, boss });
    this.steps.splice(this.position + 1, Infinity, {
      mode,
      level,
      run: isRunValid ? { ...run, setup: { ...run.setup, level } } : null,
    });
    if (this.steps.length > STEPS_KEPT) this.steps.shift();
    this.position = this.steps.length - 1;
    this.save();
    return result;
  }

  /** Keeps the maker's best run on the level as it now is. */
  offerRun(run: Recording): void {
    const { mode, level, run: kept } = this.now;
    if (run.mode !== mode || !isSameLevel(mode, run.setup.level!, level) || (kept && kept.score > run.score)) return;
    this.steps[this.position] = { mode, level, run };
    this.save();
  }

  save(): void {
    const text = JSON.stringify(toJson(this.now));
    const others = Object.entries(this.store.save.drafts).reduce(
      (sum, [id, draft]) => sum + (id === this.id ? 0 : draft.text.length),
      0,
    );
    this.isStored = others + text.length <= DRAFTS_BUDGET && writeDraft(this.store, this.id, text);
  }
}

/** An empty text deletes it. Says whether the browser stored it. */
export function writeDraft(store: Store, id: string, text: string): boolean {
  const date = Math.max(Date.now(), (store.save.drafts[id]?.date ?? 0) + 1);
  return store.add(createSave({ drafts: { [id]: { date, text } } }));
}

/** Newest first. One that cannot be read, such as a newer release's, stays in the save and out of the list. */
export function listDrafts(store: Store): { id: string; made: MadeLevel }[] {
  return Object.entries(store.save.drafts)
    .sort(([, a], [, b]) => b.date - a.date)
    .flatMap(([id, { text }]) => {
      try {
        return text ? [{ id, made: fromJson(JSON.parse(text)) }] : [];
      } catch (error) {
        if (error instanceof FileError || error instanceof SyntaxError) return [];
        throw error;
      }
    });
}
