import { displayName, type Recording } from "../recording/recording";
import type { Rules } from "../simulation/rules";
import type { Player, Run } from "../simulation/run";
import { ticksIn } from "../simulation/time";
import { Timeline } from "../simulation/timeline";

/** A recording of one player, to be raced. */
export interface Ghost {
  recording: Recording;
  isOwn: boolean;
}

/** A lost run is shown for this long past its end, for the fall. */
const TICKS_AFTER_END = ticksIn(1500);

/** Somebody who plays the same course beside the player, in a run of their own. */
export class Opponent {
  readonly name: string;
  readonly outfit: string;
  readonly character: string;
  readonly isOwn: boolean;
  readonly finalScore: number;
  readonly timeline: Timeline;
  private readonly ticks: number;

  constructor(rules: Rules, { recording, isOwn }: Ghost) {
    this.name = isOwn ? "Ghost" : displayName(recording);
    this.outfit = recording.outfit;
    this.character = recording.character;
    this.isOwn = isOwn;
    this.finalScore = recording.score;
    this.ticks = recording.ticks;
    this.timeline = new Timeline(rules, recording.setup, recording.log);
  }

  get player(): Player {
    return this.timeline.run.players[0]!;
  }

  /** It has come to the end of its recording. */
  get isStopped(): boolean {
    return this.timeline.run.tick >= this.lastTick;
  }

  follow(tick: number): void {
    const wanted = Math.min(tick, this.lastTick);
    if (wanted !== this.timeline.run.tick) this.timeline.seek(wanted);
  }

  private get lastTick(): number {
    return lastTickOf(this.ticks, this.timeline.run);
  }
}

/** Where showing a recording ends. One that was left stops there: playing on would score what its run never did. */
export function lastTickOf(ticks: number, { outcome }: Run): number {
  return outcome === "playing" ? ticks : ticks + TICKS_AFTER_END;
}
