import { createNanoEvents, type Emitter } from "nanoevents";
import type { RunEvent } from "../rules/run";
import type { Game } from "./game";
import type { Store } from "./store";

/** The hint goes away for good after this many landings. */
export const LESSONS = 3;

/** Turns what happens in runs into what the save remembers. */
export class Progress {
  readonly events: Emitter<{ record(): void }> = createNanoEvents();
  /** The high score as it stood when the run began. */
  toBeat: number;

  /** `counts` is false for runs that set no record: the bot's, and those with a head start. */
  constructor(
    private readonly game: Game,
    private readonly store: Store,
    readonly counts: boolean,
  ) {
    this.toBeat = this.best;
    game.events.on("run", () => (this.toBeat = this.best));
    game.events.on("happened", (event) => this.note(event));
  }

  get best(): number {
    return this.store.save.best[this.game.mode.name];
  }

  get isRecord(): boolean {
    return this.counts && this.game.run.players[0]!.score > this.toBeat;
  }

  private note({ type, player }: RunEvent): void {
    if (type !== "land" || !this.counts) return;
    const { name } = this.game.mode;
    const { score } = this.game.run.players[player]!;
    if (score > this.best || this.store.save.taught < LESSONS) {
      this.store.update((save) => {
        save.best[name] = Math.max(save.best[name], score);
        save.taught = Math.min(LESSONS, save.taught + 1);
      });
    }
    if (this.toBeat > 0 && score === this.toBeat + 1) this.events.emit("record");
  }
}
