import { NO_INPUT } from "../../../simulation/input";
import { randomFor } from "../../../simulation/random";
import type { Setup } from "../../../simulation/setup";
import { ticksIn } from "../../../simulation/time";
import { LONGEST_RUN, normal } from "../../simulated-players";
import { climb } from "../rules";
import type { ClimbRun } from "../rules/state";

/**
 * Plays a run of Climb as the bot does, but less well. At a `clumsiness` of 1, it leaves the controls as they are for
 * up to 300 ms after each change, and at each bounce misjudges its place by about 0.6 units.
 */
export function simulateClimb(setup: Setup, index: number, clumsiness: number): ClimbRun {
  const run = climb.start(setup);
  const player = run.players[0]!;
  const random = randomFor(0, index);
  // A slower game shortens a person's delays in the game's time, but leaves their aim as it is.
  const speed = setup.assist?.speed ?? 1;
  let [awakeAt, bounces, error] = [0, 0, 0];
  while (run.outcome === "playing" && run.tick < LONGEST_RUN) {
    if (player.bounces > bounces) [bounces, error] = [player.bounces, 0.6 * clumsiness * normal(random)];
    player.body.x += error;
    const input = run.tick < awakeAt ? NO_INPUT : climb.bot(run, 0);
    player.body.x -= error;
    if (input !== NO_INPUT) awakeAt = run.tick + ticksIn(300 * clumsiness * speed * random());
    climb.step(run, [input]);
  }
  return run;
}
