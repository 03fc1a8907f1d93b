import { BoardsClient } from "../../client/boards-client";
import { credentialOf, ensureCredential } from "../../client/identity";
import type { Refusal } from "../../online/refusal";
import { notify, post } from "../../ui/notices";
import { serverAddress } from "../../ui/site";
import { words } from "../../words/boards";
import type { Menus } from "../menus/context";
import { outbox } from "./post-button";

const RETRY_MS = 30_000;

export type NamedRequest<Value> = (credential: string, name: string | undefined) => Promise<Value>;

/** Sends the server what the player has chosen to, their runs and their name: now, or once it can be reached. */
class Poster {
  readonly client: BoardsClient = new BoardsClient(serverAddress());
  /** While waiting runs are being posted, or the player is being deleted. */
  private isBusy: boolean = false;

  constructor(private readonly menus: Menus) {
    addEventListener("online", () => this.sendWaiting());
    // Writing to storage can delay a frame, so nothing is sent during a run.
    setInterval(() => menus.flow.isMoving || this.sendWaiting(), RETRY_MS);
  }

  get credential(): string {
    return credentialOf(this.menus.store.save);
  }

  /** Rejects with an error whose message is for the player. */
  async post(text: string): Promise<void> {
    const isStored = outbox.add(text);
    await this.send(text).catch((refusal: Refusal) => {
      if (!refusal.isTemporary) throw refusal;
      throw new Error(`${refusal.message} ${isStored ? words.post.later : words.post.laterIfOpen}`);
    });
    void this.sendWaiting();
  }

  async sendWaiting(): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    await this.postWaitingRuns();
    if (this.menus.preferences.now.nameOnBoards === "unsent") await this.agreeOnName().catch(notifyOfRefusedName);
    this.isBusy = false;
  }

  /**
   * Gives the server a name that was changed here, or else takes the server's, which another device may have changed.
   * It rejects only if the server refuses a name, and the server's then stands.
   */
  async agreeOnName(): Promise<void> {
    const { preferences } = this.menus;
    const { name, nameOnBoards } = preferences.now;
    if (this.credential === "") return;
    if (nameOnBoards !== "unsent") return this.takeServersName();
    try {
      const isKnown = await this.client.rename(this.credential, name);
      if (isKnown && preferences.now.name === name) preferences.change({ nameOnBoards: "sent" });
    } catch (error) {
      if (!(error as Refusal).isAboutName) return;
      await this.takeServersName();
      throw error;
    }
  }

  /** If the server fails, nothing here changes. */
  async deleteOwn(): Promise<void> {
    this.isBusy = true;
    await this.client.deletePlayer(this.credential).finally(() => (this.isBusy = false));
    outbox.remove(outbox.waiting);
    this.menus.preferences.change({ nameOnBoards: "no" });
  }

  /** Makes a request that stores something under the player's name. It is given that name if the server lacks it. */
  async sendUnderName<Value>(request: NamedRequest<Value>): Promise<Value> {
    const { store, preferences } = this.menus;
    const { name, nameOnBoards } = preferences.now;
    const wanted = nameOnBoards === "unsent" ? name : undefined;
    try {
      const answer = await request(ensureCredential(store), wanted);
      if (wanted === preferences.now.name) preferences.change({ nameOnBoards: "sent" });
      return answer;
    } catch (error) {
      if ((error as Refusal).isAboutName) preferences.change({ nameOnBoards: "no" });
      throw error;
    }
  }

  private async takeServersName(): Promise<void> {
    const { preferences } = this.menus;
    const before = preferences.now.name;
    const name = await this.client.nameOf(this.credential).catch(() => undefined);
    if (name === undefined || preferences.now.name !== before) return;
    preferences.change(name === null ? { nameOnBoards: "no" } : { name, nameOnBoards: "sent" });
  }

  private async postWaitingRuns(): Promise<void> {
    const needsName = (): boolean => this.menus.preferences.now.nameOnBoards === "no" && outbox.waiting.length > 0;
    let reason = "";
    for (const text of outbox.waiting) {
      if (needsName()) break;
      try {
        await this.send(text);
        notify(words.post.waitingPosted);
      } catch (error) {
        const { isTemporary, isAboutName, message } = error as Refusal;
        if (isAboutName) reason = message;
        else if (!isTemporary) notify(words.post.waitingRefused(message));
        if (outbox.waiting.includes(text)) break;
      }
    }
    const press = (): unknown => this.menus.features.run("boards", (it) => it.askNameForWaiting(this.menus, reason));
    const button = { label: words.post.chooseName, press };
    // An open dialog may be the one that asks for the name.
    if (needsName() && !this.menus.navigation.top)
      post({ text: words.post.waitingForName, button, isStillTrue: needsName });
  }

  private send(text: string): Promise<void> {
    return this.sendUnderName((credential, name) => outbox.send(text, () => this.client.post(credential, name, text)));
  }
}

export function notifyOfRefusedName({ message }: Refusal): void {
  notify(words.nameRefused(message));
}

let poster: Poster | undefined;

export function posterOf(menus: Menus): Poster {
  return (poster ??= new Poster(menus));
}
