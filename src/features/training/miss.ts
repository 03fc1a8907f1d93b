import type { SketchedThing, Training } from "../../games/training";
import { vector, type Vector } from "../../physics/vector";
import { JUMP } from "../../simulation/input";
import { inputOf, tickOf, type Log } from "../../simulation/input-log";
import { ticksIn } from "../../simulation/time";
import { NO_KEYFRAMES, Timeline } from "../../simulation/timeline";
import { betterWayOf } from "./checkpoints";

export const TICKS_PER_FRAME = 4;
/** The pictures begin this long before the first input of either. */
const LEAD_IN = ticksIn(600);

export interface MissFrame {
  feet: Vector;
  things: SketchedThing[];
  /** Whether the player has tapped since the frame before. */
  isTap: boolean;
}

/** What the player did before a loss, and what would have worked. Both begin at the same moment. */
export interface Miss {
  made: MissFrame[];
  better: MissFrame[];
}

function film(timeline: Timeline, sketch: NonNullable<Training["sketch"]>, from: number, to: number): MissFrame[] {
  const frames: MissFrame[] = [];
  for (let tick = from; frames.length === 0 || timeline.run.tick < to; tick += TICKS_PER_FRAME) {
    const before = timeline.run.tick;
    timeline.playUntil(Math.min(tick, to));
    const { run, log } = timeline;
    const isTap = log.some((each) => tickOf(each) >= before && tickOf(each) < run.tick && inputOf(each) & JUMP);
    const { x, y } = run.players[0]!.body;
    frames.push({ feet: vector(x, y), things: sketch(run), isTap });
    if (run.outcome !== "playing") break;
  }
  return frames;
}

/** Null if the game cannot be sketched, or if nothing in the last seconds would have saved the run. */
export function missOf(lost: Timeline, training: Training): Miss | null {
  const { sketch } = training;
  const way = sketch && betterWayOf(lost, training);
  if (!way) return null;
  const { start, better } = way;
  const firstIn = (log: Log): number => log.map(tickOf).find((tick) => tick >= start.tick) ?? Infinity;
  const firstInput = Math.min(firstIn(lost.log), firstIn(better.log), lost.run.endedAt);
  const from = Math.max(start.tick, firstInput - LEAD_IN);
  const play = ({ rules, setup, log }: Timeline): Timeline => new Timeline(rules, setup, log, NO_KEYFRAMES, start);
  // A block shatters in the tick of the hit, so the last frame is the one before.
  return {
    made: film(play(lost), sketch, from, lost.run.endedAt),
    better: film(play(better), sketch, from, better.run.tick),
  };
}
