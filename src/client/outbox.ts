import * as v from "valibot";
import type { Refusal } from "../online/refusal";
import type { KeyValueStorage } from "../progress/recording-store";

const MAX_CHARACTERS = 600_000;
const WaitingSchema = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(v.string())), []);

/** Runs that the player has chosen to post, until a server has taken or refused them. Posting one twice does no harm. */
export class Outbox {
  /** Runs that could not be written to storage. They wait only for as long as this page is open. */
  private unstored: string[] = [];

  constructor(
    private readonly storage: () => KeyValueStorage,
    private readonly key: string,
  ) {}

  get waiting(): string[] {
    try {
      return [...v.parse(WaitingSchema, this.storage().getItem(this.key)), ...this.unstored];
    } catch {
      return this.unstored;
    }
  }

  /** Returns whether the run was stored, so that it will still be waiting after the page is closed. */
  add(recording: string): boolean {
    const all = [...new Set([...this.waiting, recording])];
    const isStored = all.join().length <= MAX_CHARACTERS && this.write(all);
    this.unstored = isStored ? [] : [...new Set([...this.unstored, recording])];
    return isStored;
  }

  remove(recordings: readonly string[]): void {
    const rest = this.waiting.filter((each) => !recordings.includes(each));
    this.unstored = this.write(rest) ? [] : this.unstored.filter((each) => rest.includes(each));
  }

  /** Posts one run, and removes it unless another try could succeed: later, after a reload, or under another name. */
  async send<Value>(recording: string, post: (recording: string) => Promise<Value>): Promise<Value> {
    try {
      const answer = await post(recording);
      this.remove([recording]);
      return answer;
    } catch (error) {
      const { status, isAboutName } = error as Refusal;
      if ([400, 413].includes(status) && !isAboutName) this.remove([recording]);
      throw error;
    }
  }

  private write(all: readonly string[]): boolean {
    try {
      if (all.length > 0) this.storage().setItem(this.key, JSON.stringify(all));
      else this.storage().removeItem(this.key);
      return true;
    } catch {
      return false;
    }
  }
}
