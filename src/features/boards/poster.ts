import { BoardsClient } from "../../client/boards-client";
import { ensureKey, keysOf } from "../../client/identity";
import { Outbox } from "../../client/outbox";
import { OUTBOX_KEY } from "../../client/storage-keys";
import { Refusal } from "../../online/refusal";
import type { Recording } from "../../recording/recording";
import { writeRecording } from "../../recording/write";
import { notify } from "../../ui/notices";
import { serverAddress } from "../../ui/site";
import { words } from "../../words/boards";
import type { Services } from "../services";

const RETRY_MS = 30_000;

/** Posts the runs that the player chooses to: now, or once the server can be reached. */
class Poster {
  readonly client: BoardsClient = new BoardsClient(serverAddress());
  private readonly outbox: Outbox = new Outbox(() => localStorage, OUTBOX_KEY);
  private isPostingWaiting: boolean = false;

  constructor(private readonly services: Services) {
    addEventListener("online", () => this.postWaiting());
    // Storing holds up a frame, so it keeps out of runs.
    setInterval(() => services.flow.isMoving || this.postWaiting(), RETRY_MS);
  }

  /** The secrets that own the player's rows. It is "" if this device has never posted or joined a room. */
  get credential(): string {
    return keysOf(this.services.store.save).join();
  }

  /** Rejects with an error whose message is for the player. */
  async post(recording: Recording, name: string): Promise<void> {
    const { preferences } = this.services;
    const { character, outfit } = preferences.now;
    const text = writeRecording({ ...recording, character, outfit });
    if (text === null) throw new Refusal("runTooLong");
    const isStored = this.outbox.add(text);
    preferences.change({ boardName: name, name: preferences.now.name || name });
    await this.send(text, name).catch((refusal: Refusal) => {
      if (!refusal.isTemporary) throw refusal;
      throw new Error(`${refusal.message} ${isStored ? words.post.later : words.post.laterIfOpen}`);
    });
    void this.postWaiting();
  }

  async postWaiting(): Promise<void> {
    const { boardName } = this.services.preferences.now;
    if (this.isPostingWaiting || boardName === "") return;
    this.isPostingWaiting = true;
    for (const text of this.outbox.waiting) {
      try {
        await this.send(text, boardName);
        notify(words.post.waitingPosted);
      } catch (error) {
        const { isTemporary, code, message } = error as Refusal;
        if (isTemporary) break;
        notify(words.post.waitingRefused(code === "nameTaken" ? `${message} ${words.post.withNext}` : message));
        if (this.outbox.waiting.includes(text)) break;
      }
    }
    this.isPostingWaiting = false;
  }

  async deleteOwn(): Promise<void> {
    this.outbox.remove(this.outbox.waiting);
    await this.client.deletePlayer(this.credential);
    this.services.preferences.change({ boardName: "" });
  }

  private async send(text: string, name: string): Promise<void> {
    const { store, preferences } = this.services;
    ensureKey(store);
    await this.outbox
      .send(text, () => this.client.post(this.credential, name, text))
      .catch((refusal: Refusal) => {
        if (refusal.code === "nameTaken") preferences.change({ boardName: "" });
        throw refusal;
      });
  }
}

let poster: Poster | undefined;

export function posterOf(services: Services): Poster {
  return (poster ??= new Poster(services));
}
