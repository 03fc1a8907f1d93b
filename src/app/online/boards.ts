import { BoardsClient } from "../../client/boards-client";
import { ensureKey, keysOf } from "../../client/identity";
import { Outbox } from "../../client/outbox";
import { OUTBOX_KEY } from "../../client/storage-keys";
import { openDayOf, type BoardRow } from "../../online/boards";
import { NameSchema, parseMessage } from "../../online/protocol";
import { Refusal } from "../../online/refusal";
import { readRecording } from "../../games/recordings";
import type { Recording } from "../../recording/recording";
import { writeRecording } from "../../recording/write";
import { localDay } from "../../activity/today";
import type { Level } from "../../simulation/level";
import { currentRuleset } from "../../simulation/rules";
import { notify } from "../../ui/notices";
import { askBoardName, showBoards, showPosting, type BoardChoice } from "../../ui/online/boards";
import type { App } from "../app";
import type { ReplayLauncher } from "../replay-launcher";

const RETRY_MS = 30_000;
const NAME_TAKEN = 409;

/** Reads the boards, and posts the runs that the player chooses to: now, or once the server can be reached. */
export class Boards {
  private readonly client: BoardsClient;
  private readonly outbox: Outbox = new Outbox(() => localStorage, OUTBOX_KEY);
  private isPostingWaiting: boolean = false;

  constructor(
    private readonly app: App,
    private readonly launcher: ReplayLauncher,
    serverUrl: string,
  ) {
    this.client = new BoardsClient(serverUrl);
    addEventListener("online", () => this.postWaiting());
    // Storing holds up a frame, so it keeps out of runs.
    setInterval(() => app.flow.isMoving || this.postWaiting(), RETRY_MS);
  }

  open(level?: Level): void {
    const { rules } = this.app.flow;
    const [ruleset, day] = [currentRuleset(rules).id, localDay()];
    this.show({ mode: rules.name, ruleset, day, level: level ?? null, first: level ? "level" : "daily" });
  }

  async post(recording: Recording): Promise<void> {
    const { boardName, name } = this.app.preferences.now;
    if (boardName === "") return this.askName(recording, name, "");
    const status = showPosting();
    await status.follow("Posting…", () =>
      this.send(recording, boardName, () => status.root.isConnected).catch((error: Refusal) => {
        if (error.status !== NAME_TAKEN) throw error;
        this.askName(recording, boardName, error.message);
      }),
    );
  }

  async postWaiting(): Promise<void> {
    const { preferences } = this.app;
    const { boardName } = preferences.now;
    if (this.isPostingWaiting || boardName === "") return;
    this.isPostingWaiting = true;
    for (const text of this.outbox.waiting) {
      try {
        await this.outbox.send(text, () => this.client.post(this.credential(), boardName, text));
        notify("A run that was waiting has been posted.");
      } catch (error) {
        const { isTemporary, status, message } = error as Refusal;
        if (isTemporary) break;
        if (status === NAME_TAKEN) preferences.change({ boardName: "" });
        const advice = status === NAME_TAKEN ? " It will go along with the next one that you post." : "";
        notify(`A run that was waiting could not be posted. ${message}${advice}`);
        if (this.outbox.waiting.includes(text)) break;
      }
    }
    this.isPostingWaiting = false;
  }

  private credential(): string {
    const { store } = this.app;
    ensureKey(store);
    return keysOf(store.save).join();
  }

  private askName(recording: Recording, knownName: string, trouble: string): void {
    const hasMovedOn = this.app.flow.hasMovedOn();
    askBoardName(knownName, trouble, (name) =>
      this.send(recording, parseMessage(NameSchema, name), () => !hasMovedOn()),
    );
  }

  /** `isWanted` says whether the player is still waiting to see the board. */
  private async send(recording: Recording, name: string, isWanted: () => boolean): Promise<void> {
    const { preferences } = this.app;
    const { character, outfit } = preferences.now;
    const text = writeRecording({ ...recording, character, outfit });
    if (text === null) throw new Refusal("runTooLong");
    const isStored = this.outbox.add(text);
    preferences.change({ boardName: name, name: preferences.now.name || name });
    try {
      await this.outbox.send(text, () => this.client.post(this.credential(), name, text));
    } catch (error) {
      const { isTemporary, status, message } = error as Refusal;
      if (status === NAME_TAKEN) preferences.change({ boardName: "" });
      if (!isTemporary) throw error;
      throw new Error(
        `${message} Your run will be posted as soon as it can be${isStored ? "" : ", if this page stays open"}.`,
      );
    }
    void this.postWaiting();
    const { mode, setup } = recording;
    const today = localDay();
    const day = openDayOf(setup, Date.now());
    const first = setup.level ? "level" : day ? "daily" : "allTime";
    if (isWanted()) this.show({ mode, ruleset: setup.ruleset, day: day ?? today, level: setup.level, first });
  }

  private show(choice: BoardChoice): void {
    const { client, launcher } = this;
    const { store, preferences } = this.app;
    const keys = keysOf(store.save);
    const fetchRun = async ({ id, name }: BoardRow): Promise<Recording> => {
      const run = readRecording(await client.recordingOf(id));
      // Its poster may have given the level any title, hint and look. It is shown with the ones that the player chose.
      return { ...run, name, setup: { ...run.setup, level: run.setup.level && choice.level } };
    };
    const deleteOwn = async (): Promise<void> => {
      this.outbox.remove(this.outbox.waiting);
      await client.deletePlayer(keys.join());
      preferences.change({ boardName: "" });
    };
    showBoards(choice, {
      read: (board) => client.read(board, keys.join()),
      async watch(row) {
        const recording = await fetchRun(row);
        await launcher.watch(recording, {
          friendText: row.isOwn ? null : writeRecording(recording),
          isShareable: true,
        });
      },
      race: async (row) => launcher.race([{ recording: await fetchRun(row), isOwn: row.isOwn }]),
      deleteOwn: keys.length > 0 ? deleteOwn : null,
    });
  }
}
