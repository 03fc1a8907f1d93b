import type { Training } from "../../games/training";
import { copyRun, type Run } from "../../simulation/run";
import { ticksIn } from "../../simulation/time";
import { NO_KEYFRAMES, Timeline } from "../../simulation/timeline";

// Finds the moments before a loss from which it could have been avoided.

const LOOK_BACK = ticksIn(9000);
/** Checkpoints that are closer together than this count as one. */
const LEAST_GAP = ticksIn(200);
/** How many checkpoints the bot tries, and for how long. */
const MOST_TRIES = 5;
const LONGEST_TRY = { course: ticksIn(7000), fight: ticksIn(14_000) };
/** Practice begins at least this long before the loss, if the run was that long. */
const PRACTICE_LEAD = ticksIn(2500);

/** Has the bot play on from a run until something holds. Null if it is lost first, or takes too long. */
export function playBot({ rules, setup }: Timeline, start: Run, isDone: (run: Run) => boolean): Timeline | null {
  const timeline = new Timeline(rules, setup, [], NO_KEYFRAMES, start);
  const lastTick = start.tick + LONGEST_TRY[start.players[0]!.fight ? "fight" : "course"];
  while (timeline.run.outcome === "playing" && timeline.run.tick < lastTick) {
    timeline.enterForEach(rules.bot);
    timeline.step();
    if (timeline.run.players[0]!.state !== "out" && isDone(timeline.run)) return timeline;
  }
  return null;
}

/** The run at each checkpoint in the seconds before it was lost, the latest first. The last is the earliest moment kept. */
function checkpointsOf(lost: Timeline, training: Training): Run[] {
  const replay = lost.copyAt(lost.run.endedAt - LOOK_BACK);
  const found = [copyRun(replay.run)];
  for (; replay.run.outcome === "playing"; replay.step())
    if (training.isCheckpoint(replay.run) && replay.run.tick >= found[0]!.tick + LEAST_GAP)
      found.unshift(copyRun(replay.run));
  return found;
}

/** Where practice begins: the latest checkpoint that is early enough, and from which the bot outlives the loss. */
export function practiceStartOf(lost: Timeline, training: Training): Run {
  const { endedAt } = lost.run;
  const checkpoints = checkpointsOf(lost, training);
  const early = checkpoints.filter(({ tick }) => tick <= endedAt - PRACTICE_LEAD).slice(0, MOST_TRIES);
  const outlives = (run: Run): boolean => run.tick > endedAt || run.outcome === "finished";
  return early.find((start) => playBot(lost, start, outlives)) ?? early.at(-1) ?? checkpoints.at(-1)!;
}

/** The latest checkpoint from which the bot gets past the trouble, and how it does so. */
export function betterWayOf(lost: Timeline, training: Training): { start: Run; better: Timeline } | null {
  for (const start of checkpointsOf(lost, training).slice(0, MOST_TRIES)) {
    const better = playBot(lost, start, (run) => training.isPast(run, start));
    if (better) return { start, better };
  }
  return null;
}
