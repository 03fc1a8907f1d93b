import { NO_INPUT, type Input } from "../../../simulation/input";
import { insert, type Log } from "../../../simulation/input-log";
import { randomFor } from "../../../simulation/random";
import type { Setup } from "../../../simulation/setup";
import { ticksIn } from "../../../simulation/time";
import { LONGEST_RUN, normal } from "../../simulated-players";
import { climb } from "../rules";
import { topOf } from "../rules/entities";
import type { ClimbRun } from "../rules/state";

/** Gives the input that a player means to make. */
type Strategy = (run: ClimbRun) => Input;

/** The bot, which sees no way up but by the next fish, for as long as it has not gone past that. */
export function goForFish(run: ClimbRun): Input {
  const { highestBounce, fight } = run.players[0]!;
  const fish = run.platforms.find((each) => each.fish && each.touchedBy === 0 && topOf(each) > highestBounce - 0.01);
  if (!fish || fight) return climb.bot(run, 0);
  const platforms = run.platforms.map((each) =>
    each !== fish && each.y >= fish.y ? { ...each, onPath: false } : each,
  );
  return climb.bot({ ...run, platforms }, 0);
}

/** The same, but it passes up the level's last fish. */
export function goForAllButOneFish(run: ClimbRun): Input {
  const left = run.course.goals!.fish - (run.players[0]!.tally.fish ?? 0);
  return left > 1 ? goForFish(run) : climb.bot(run, 0);
}

/**
 * Plays a run of Climb as the bot does, but less well. At a `clumsiness` of 1, it leaves the controls as they are for
 * up to 300 ms after each change, and at each bounce misjudges its place by about 0.6 units. Its inputs go into `log`.
 */
export function simulateClimb(
  setup: Setup,
  index: number,
  clumsiness: number,
  strategy: Strategy = (run) => climb.bot(run, 0),
  log: Log = [],
): ClimbRun {
  const run = climb.start(setup);
  const player = run.players[0]!;
  const random = randomFor(0, index);
  // A slower game shortens a person's delays in the game's time, but leaves their aim as it is.
  const speed = setup.assist?.speed ?? 1;
  let [awakeAt, bounces, error] = [0, 0, 0];
  while (run.outcome === "playing" && run.tick < LONGEST_RUN) {
    if (player.bounces > bounces) [bounces, error] = [player.bounces, 0.6 * clumsiness * normal(random)];
    // Subtracting the error again could round, and the log would then not give this run.
    const { x } = player.body;
    player.body.x += error;
    const input = run.tick < awakeAt ? NO_INPUT : strategy(run);
    player.body.x = x;
    if (input !== NO_INPUT) {
      awakeAt = run.tick + ticksIn(300 * clumsiness * speed * random());
      insert(log, run.tick, 0, input);
    }
    climb.step(run, [input]);
  }
  return run;
}
