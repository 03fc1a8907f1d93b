import { createNanoEvents, type Emitter } from "nanoevents";
import type { ComponentChild } from "preact";
import type { ScreenFlow } from "../activity/screen-flow";
import { loadWithRetry } from "./lazy";

/** One dialog of the stack. */
export interface DialogEntry {
  readonly id: number;
  readonly view: ComponentChild;
}

/**
 * Where the player is: a screen, and a stack of dialogs over it. Only the top dialog shows, and closing it goes back
 * to the one that it was opened from. Back, and work that arrives too late, are decided here.
 */
export class Navigation {
  readonly events: Emitter<{ change(): void }> = createNanoEvents();
  /** The lowest first. */
  dialogs: readonly DialogEntry[] = [];
  private lastId: number = 0;

  constructor(private readonly flow: ScreenFlow) {}

  get top(): DialogEntry | undefined {
    return this.dialogs.at(-1);
  }

  /** How many times Back can be pressed before it leaves the page. */
  get stepsToSplash(): number {
    const { autoplay, screen, isMoving } = this.flow;
    if (autoplay || screen === "splash") return this.dialogs.length;
    return this.dialogs.length + (isMoving ? 2 : 1);
  }

  /** Opens a dialog over the others. */
  open(view: ComponentChild): DialogEntry {
    return this.push(this.dialogs, view);
  }

  /** Opens a dialog in place of the top one. */
  replace(view: ComponentChild): DialogEntry {
    return this.push(this.dialogs.slice(0, -1), view);
  }

  /** Opens a dialog in place of all others. */
  openAlone(view: ComponentChild): DialogEntry {
    return this.push([], view);
  }

  close(dialog: DialogEntry | undefined = this.top): void {
    this.set(this.dialogs.filter((each) => each !== dialog));
  }

  closeAll(): void {
    this.set([]);
  }

  back(time: number): void {
    const { flow } = this;
    if (this.top) this.close();
    else if (flow.isWatching) flow.closeReplay(time);
    else if (flow.isMoving) flow.pause(time);
    else flow.leave(time);
  }

  /** Call this before waiting for something. It gives a check on whether the player has gone elsewhere meanwhile. */
  hasMovedOn(): () => boolean {
    const { flow, top } = this;
    const { attempt, screen } = flow;
    return () => this.top !== top || flow.attempt !== attempt || (flow.screen !== screen && flow.screen !== "paused");
  }

  /**
   * Loads a part of the game, through as many tries as the player asks for. `failure` is the sentence that says that
   * it could not be loaded.
   */
  require<Part>(failure: string, load: () => Promise<Part>): Promise<Part> {
    // A dialog would keep the notice out of reach.
    return loadWithRetry(failure, load, () => this.closeAll());
  }

  /** Like `require`, but returns null if the player has gone to another screen or dialog while the part loaded. */
  async load<Part>(failure: string, load: () => Promise<Part>): Promise<Part | null> {
    let hasMovedOn!: () => boolean;
    const part = await this.require(failure, () => {
      hasMovedOn = this.hasMovedOn();
      return load().catch((error) => (hasMovedOn() ? null : Promise.reject(error)));
    });
    return hasMovedOn() ? null : part;
  }

  private push(under: readonly DialogEntry[], view: ComponentChild): DialogEntry {
    const dialog = { id: ++this.lastId, view };
    this.set([...under, dialog]);
    return dialog;
  }

  private set(dialogs: readonly DialogEntry[]): void {
    this.dialogs = dialogs;
    this.events.emit("change");
  }
}
