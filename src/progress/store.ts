import { createNanoEvents, type Emitter } from "nanoevents";
import { randomId } from "../activity/random-id";
import { hashText } from "../simulation/random";
import type { GameId } from "../games/list";
import { merge, sum } from "./merge";
import { readSave } from "./read-save";
import { RecordingStore, type KeyValueStorage } from "./recording-store";
import { recordingsIn } from "./records";
import { createSave, type Counts, type Save, type Settings } from "./save";

export const SAVE_KEY = "icejump.save";

const MESSAGES = {
  blocked: "This browser is not letting IceJump save, so scores will not be kept.",
  damaged: "Part of your save could not be read. It has been set aside, not erased.",
  newer:
    "Your save is from a newer IceJump and is left as it is. Reload to update; until then scores will not be kept.",
};

/** Counts to add to a game's totals. */
interface Increment {
  mode: GameId;
  counts: Counts;
}

/** The save, kept in step with the browser's storage. Whatever goes wrong there, the game goes on from memory. */
export class Store {
  /** `change` follows every change of `save`, whether it came from this tab, another tab or an import. */
  readonly events: Emitter<{ change(): void }> = createNanoEvents();
  readonly recordings: RecordingStore;
  save: Save = createSave();
  /** Why the stored save may not be written over, if it may not. */
  lock: "newer" | "damaged" | null = null;
  /** The stored text that `save` has taken in. */
  private known: string | null = null;
  private unstoredSettings: Partial<Settings> = {};
  /** Counts that cannot be stored go under a key of their own, since another tab may raise the device's meanwhile. */
  private readonly visit: string = randomId();
  private readonly said: Set<string> = new Set();

  /** `storage` is a function because even reaching for `localStorage` throws where it is blocked. */
  constructor(
    private readonly storage: () => KeyValueStorage,
    private readonly notify: (message: string) => void,
  ) {
    this.recordings = new RecordingStore(storage);
    this.refresh();
  }

  /** Takes in what another tab has stored. */
  refresh(): void {
    const before = this.save;
    this.tryStorage(() => {
      const text = this.storage().getItem(SAVE_KEY);
      if (text === null || text === this.known) return;
      const { save, fault } = readSave(text);
      this.known = text;
      this.lock = fault;
      if (fault === "newer") return this.say(fault);
      this.recordings.track(recordingsIn(save));
      this.save = { ...merge(save, this.save), settings: { ...save.settings, ...this.unstoredSettings } };
      if (fault === "damaged") this.setAside(text);
    });
    if (this.save !== before) this.events.emit("change");
  }

  /** Merges something into the save, and says whether the browser stored it. */
  add(addition: Save, increment?: Increment): boolean {
    this.refresh();
    const merged = merge(this.save, addition);
    const isStored =
      this.lock === null && this.tryStorage(() => this.write(countUnder(merged.device, merged, increment)));
    if (!isStored) this.save = countUnder(this.visit, merged, increment);
    const wanted = recordingsIn(this.save);
    this.recordings.keepInMemory(wanted);
    const areRecordingsStored = isStored && this.tryStorage(() => this.recordings.write(wanted));
    this.events.emit("change");
    return areRecordingsStored;
  }

  changeSettings(changes: Partial<Settings>): void {
    Object.assign(this.unstoredSettings, changes);
    this.save = { ...this.save, settings: { ...this.save.settings, ...changes } };
    this.add(createSave());
  }

  /** Nothing is written over a damaged save until a copy of it is safe. */
  private setAside(text: string): void {
    // Its own count may be among the lost parts. Counting on from 0 would hide new runs behind a backup's count.
    this.save.device = randomId();
    this.storage().setItem(`${SAVE_KEY}.unreadable.${hashText(text) >>> 0}`, text);
    this.lock = null;
    this.say("damaged");
    this.write(this.save);
  }

  private write(save: Save): void {
    const text = JSON.stringify(save);
    this.storage().setItem(SAVE_KEY, text);
    this.save = save;
    this.known = text;
    this.unstoredSettings = {};
  }

  /** Says whether the storage allowed it. */
  private tryStorage(access: () => void): boolean {
    try {
      access();
      return true;
    } catch {
      this.say("blocked");
      return false;
    }
  }

  private say(problem: keyof typeof MESSAGES): void {
    if (!this.said.has(problem)) this.notify(MESSAGES[problem]);
    this.said.add(problem);
  }
}

function countUnder(device: string, save: Save, increment?: Increment): Save {
  if (!increment) return save;
  const { mode, counts } = increment;
  return merge(save, createSave({ totals: { [device]: { [mode]: sum(save.totals[device]?.[mode] ?? {}, counts) } } }));
}
