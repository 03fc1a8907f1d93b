import { createNanoEvents, type Emitter } from "nanoevents";
import { randomId } from "../activity/random-id";
import { hashText } from "../simulation/random";
import { progressWords } from "../words/progress";
import { credit, type Earnings } from "./earnings";
import { merge } from "./merge";
import { readSave } from "./read-save";
import { RecordingStore, type KeyValueStorage } from "./recording-store";
import { recordingsIn } from "./records";
import { createSave, type Save, type Settings } from "./save";
import { MAIN_KEY, PART_KEYS, partKeysOf, partOf } from "./storage-parts";

/** It holds the id of the one tab that may count under the device's counter. */
const COUNTING_TAB_KEY = "icejump.countingTab";
/**
 * When two tabs write at the same moment, one overwrites the other, which then writes again. This limits such repairs
 * after each change, so that two releases that merge differently cannot answer each other for ever.
 */
const MOST_REPAIRS = 100;

type Problem = keyof typeof progressWords.storage;

/** The save, kept in step with the browser's storage. Whatever goes wrong there, the game goes on from memory. */
export class Store {
  /** `change` follows every change of `save`, whether it came from this tab, another tab or an import. */
  readonly events: Emitter<{ change(): void }> = createNanoEvents();
  readonly recordings: RecordingStore;
  save: Save = createSave();
  /** The stored save is from a newer release, so nothing is written. */
  isNewer: boolean = false;
  /** This tab's own counter, for when it may not use the device's. */
  private readonly tab: string = randomId();
  /** By key, the stored text that `save` has taken in. */
  private readonly known: Map<string, string> = new Map();
  /** The keys of parts in which `save` may hold more than the storage does. */
  private readonly unstored: Set<string> = new Set();
  /** The keys of damaged parts that have not been set aside yet. */
  private readonly damaged: Set<string> = new Set();
  private unstoredSettings: Partial<Settings> = {};
  /** The stored main part holds what belongs in the others, as it did in earlier versions. */
  private isInOnePart: boolean = false;
  private repairsLeft: number = 0;
  private readonly said: Set<Problem> = new Set();

  /** `storage` is a function because even reaching for `localStorage` throws where it is blocked. */
  constructor(
    readonly storage: () => KeyValueStorage,
    private readonly notify: (message: string) => void,
  ) {
    this.recordings = new RecordingStore(storage);
    this.refresh();
  }

  /** Takes in what other tabs have stored. */
  refresh(): void {
    const before = this.save;
    this.read(PART_KEYS);
    if (this.save === before) return;
    if (this.write()) this.repairsLeft--;
    this.events.emit("change");
  }

  /**
   * Gives the device's counter to this tab. Two tabs that raised one count at the same moment would lose one of the
   * rises. A tab claims it as a run begins, so the others have seen the claim long before that run earns anything.
   */
  claimCounter(): void {
    if (!this.isNewer) this.tryStorage(() => this.storage().setItem(COUNTING_TAB_KEY, this.tab));
  }

  /** Merges something into the save, and says whether the browser stored it. */
  add(addition: Save, earnings?: Earnings): boolean {
    const keys = partKeysOf(addition);
    // A part is read before it is written. Only the whole save can tell which recordings are still wanted.
    this.read(this.recordings.hasUnstored ? PART_KEYS : [...keys, ...this.unstored]);
    const merged = merge(this.save, addition);
    this.save = earnings ? credit(merged, this.counter(), earnings) : merged;
    for (const key of keys) this.unstored.add(key);
    this.repairsLeft = MOST_REPAIRS;
    this.write();
    // Another tab may raise the device's counts before these can be stored.
    if (earnings && this.unstored.has(MAIN_KEY)) this.save = credit(merged, this.tab, earnings);
    const isStored = this.writeRecordings() && !keys.some((key) => this.unstored.has(key));
    this.events.emit("change");
    return isStored;
  }

  changeSettings(changes: Partial<Settings>): void {
    Object.assign(this.unstoredSettings, changes);
    this.save = { ...this.save, settings: { ...this.save.settings, ...changes } };
    this.add(createSave());
  }

  private counter(): string {
    let countingTab = null;
    this.tryStorage(() => (countingTab = this.storage().getItem(COUNTING_TAB_KEY)));
    return countingTab === this.tab ? this.save.device : this.tab;
  }

  private read(keys: readonly string[]): void {
    this.tryStorage(() => {
      for (const key of keys) {
        const text = this.storage().getItem(key);
        // A part that has been erased is written again with the next change.
        if (text === null && this.known.delete(key)) this.unstored.add(key);
        if (text !== null && text !== this.known.get(key)) this.takeIn(key, text);
        if (this.isNewer) return;
      }
    });
  }

  private takeIn(key: string, text: string): void {
    const { save, fault } = readSave(text);
    this.known.set(key, text);
    if (key === MAIN_KEY) this.isNewer = fault === "newer";
    if (this.isNewer) return this.say("newer");
    this.recordings.track(recordingsIn(save));
    if (fault) this.damaged.add(key);
    else this.damaged.delete(key);
    if (fault || this.repairsLeft > 0) this.unstored.add(key);
    if (key === MAIN_KEY) this.takeInMain(save, fault !== null);
    else this.save = merge(this.save, save);
  }

  private takeInMain(stored: Save, isDamaged: boolean): void {
    this.save = {
      ...merge(stored, this.save),
      settings: { ...stored.settings, ...this.unstoredSettings },
      // The device's own counts may be among what was lost. Counting on from 0 would hide new runs behind a backup's.
      ...(isDamaged && { device: randomId() }),
    };
    const keys = partKeysOf(stored);
    this.isInOnePart = keys.length > 1;
    if (!this.isInOnePart) return;
    this.read(keys);
    for (const key of keys) this.unstored.add(key);
  }

  /** Stores the parts that need it, and says whether any text changed. */
  private write(): boolean {
    if (this.isNewer) return false;
    let hasWritten = false;
    // The main part goes last, since it may hold the only stored copy of the others.
    for (const key of PART_KEYS.filter((each) => this.unstored.has(each)).reverse()) {
      this.tryStorage(() => {
        const keepsAll = key === MAIN_KEY && this.isInOnePart && this.unstored.size > 1;
        const text = JSON.stringify(keepsAll ? this.save : partOf(this.save, key));
        if (this.damaged.has(key)) this.setAside(key);
        if (text !== this.known.get(key)) {
          this.storage().setItem(key, text);
          hasWritten = true;
        }
        this.known.set(key, text);
        this.unstored.delete(key);
        if (key !== MAIN_KEY) return;
        this.isInOnePart = keepsAll;
        this.unstoredSettings = {};
      });
    }
    return hasWritten;
  }

  /** Nothing is written over a damaged part until a copy of it is safe. */
  private setAside(key: string): void {
    const text = this.known.get(key) ?? "";
    this.storage().setItem(`${MAIN_KEY}.unreadable.${hashText(text) >>> 0}`, text);
    this.damaged.delete(key);
    this.say("damaged");
  }

  /** Says whether no recording is left waiting. */
  private writeRecordings(): boolean {
    if (!this.recordings.hasUnstored) return true;
    const wanted = recordingsIn(this.save);
    this.recordings.keepInMemory(wanted);
    return !this.unstored.has(MAIN_KEY) && this.tryStorage(() => this.recordings.write(wanted));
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

  private say(problem: Problem): void {
    if (!this.said.has(problem)) this.notify(progressWords.storage[problem]);
    this.said.add(problem);
  }
}
