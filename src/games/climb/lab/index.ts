import { vector } from "../../../physics/vector";
import type { DebugPen, GameLab } from "../../../simulation/lab";
import { isGoneFor } from "../rules/entities";
import { steer } from "../rules/motion";
import type { ClimbRun } from "../rules/state";
import { goForAllButOneFish, goForFish, simulateClimb } from "./simulated-players";

const CROWD = 240;
/** Of the climber who makes the gold ghosts, and of a better one. */
const CLUMSINESS = { gold: 0.7, better: 0.45 };

function drawDebug({ players, platforms, dangers, tuning, line }: ClimbRun, pen: DebugPen): void {
  for (const platform of platforms)
    if (players.some((_, player) => !isGoneFor(platform, player))) pen.box(platform, "solid");
  for (const danger of [...dangers, ...players.flatMap(({ snowballs }) => snowballs)]) pen.box(danger, "danger");
  pen.limit(vector(-tuning.climbWidth / 2, line), vector(tuning.climbWidth / 2, line));
  for (const { body, contact, steering } of players) {
    pen.body(body, [contact]);
    pen.arc(body, tuning.climbFallSpeed, line, (speed) => steer(speed, steering, tuning));
  }
}

export const CLIMB_LAB: GameLab<ClimbRun> = {
  drawDebug,
  crowd: { size: CROWD, play: (setup, index) => simulateClimb(setup, index, index / CROWD) },
  goldPlayersOf: (setup) => ({
    // On some levels every finish with all the fish takes the same time, and could be matched but never beaten.
    gold: (index, log) => simulateClimb(setup, index, CLUMSINESS.gold, index % 5 ? goForFish : goForAllButOneFish, log),
    better: (index, log) => simulateClimb(setup, index, CLUMSINESS.better, goForFish, log),
  }),
};
