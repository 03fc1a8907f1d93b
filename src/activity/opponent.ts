import { displayName, type Owner, type Recording } from "../recording/recording";
import type { Replay } from "../recording/replay";
import { resultOf, type RunResult } from "../simulation/ranking";
import type { Rules } from "../simulation/rules";
import type { Player, Run } from "../simulation/run";
import { ticksIn } from "../simulation/time";
import { Timeline } from "../simulation/timeline";
import { words } from "../words/play";

/** A recording of one player, to be raced. */
export interface Ghost {
  recording: Recording;
  isOwn: boolean;
  /** The result of playing the recording through. Null if the ghost is only shown, and no winner is named. */
  result: RunResult | null;
}

export function ghostOf({ recording, timeline, end }: Replay, isOwn: boolean): Ghost {
  return { recording, isOwn, result: resultOf(timeline.rules, end) };
}

/** The scene has room for twelve characters, and one is the player. Further opponents race without being drawn. */
export const MOST_OPPONENTS_DRAWN = 11;
/** A lost run is shown for this long past its end, for the fall. */
const TICKS_AFTER_END = ticksIn(1500);

/** Somebody who plays the same course beside the player, in a run of their own: a ghost, or a rival in a room. */
export interface Opponent extends Readonly<Owner> {
  /** The name that is drawn over its head. It may be shortened. */
  readonly tag: string;
  readonly isOwn: boolean;
  readonly timeline: Timeline;
  readonly player: Player;
  /** How far it is between its last two ticks. */
  readonly between: number;
  /** Which of the view's slots it is drawn in, or -1. */
  readonly slot: number;
}

export class GhostRun implements Opponent {
  readonly name: string;
  readonly tag: string;
  readonly outfit: string;
  readonly character: string;
  readonly isOwn: boolean;
  readonly result: RunResult | null;
  readonly timeline: Timeline;
  readonly slot: number;
  between: number = 1;
  private readonly ticks: number;

  constructor(rules: Rules, { recording, isOwn, result }: Ghost, index: number) {
    this.name = this.tag = isOwn ? words.ownGhost : displayName(recording);
    this.outfit = recording.outfit;
    this.character = recording.character;
    this.isOwn = isOwn;
    this.result = result;
    this.ticks = recording.ticks;
    this.timeline = new Timeline(rules, recording.setup, recording.log);
    this.slot = index < MOST_OPPONENTS_DRAWN ? index : -1;
  }

  get player(): Player {
    return this.timeline.run.players[0]!;
  }

  /** Plays the ghost's run up to `tick`, but not past the end of its recording. */
  follow(tick: number, between: number): void {
    const { timeline } = this;
    const last = lastTickOf(this.ticks, timeline.run);
    if (Math.min(tick, last) !== timeline.run.tick) timeline.seek(Math.min(tick, last));
    this.between = tick < last ? between : 1;
  }
}

/** The tick at which showing a recording ends. An abandoned run stops where it was left, or it could go on scoring. */
export function lastTickOf(ticks: number, { outcome }: Run): number {
  return outcome === "playing" ? ticks : ticks + TICKS_AFTER_END;
}
