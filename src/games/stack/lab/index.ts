import type { DebugPen, GameLab } from "../../../simulation/lab";
import { TICK } from "../../../simulation/time";
import { FAIR } from "../rules/fair-times";
import { solidsNear } from "../rules/field";
import type { StackRun } from "../rules/state";
import { goingForStars } from "./going-for-stars";
import { simulate } from "./simulated-players";
import { survey, SURVEYED_BLOCKS } from "./survey";

const CROWD = 480;
/** The timing errors, in ms, of the player who makes the gold ghosts and of a better one. */
const ERRORS = { gold: 45, better: 30 };

function drawDebug({ players, tuning }: StackRun, pen: DebugPen): void {
  players.forEach((player, index) => {
    const { block, body, contacts, canJump } = player;
    const { items, count } = solidsNear(player, tuning.headroom, tuning);
    pen.useFieldOf(index);
    for (const solid of [...items.slice(0, count), ...(block ? [block] : [])]) pen.box(solid, "solid");
    pen.body(body, [...contacts.items.slice(0, contacts.count), player.blockContact]);
    if (player.state === "idle" && !canJump) return;
    // The arc of a jump made now, as the block sees it: it ends on the spot that the penguin would land on.
    const velocity = { ...body.velocity, x: body.velocity.x - (block?.velocity.x ?? 0) };
    const jump = canJump && block ? { ...body.jump, y: (tuning.jumpSpeed * player.plan.pace) / TICK } : body.jump;
    pen.arc({ ...body, velocity, jump }, tuning.maxFallSpeed, block ? block.y : 0);
  });
}

export const STACK_LAB: GameLab<StackRun> = {
  drawDebug,
  survey: {
    title: "Tap window",
    placeName: "block",
    places: SURVEYED_BLOCKS,
    marks: [FAIR.window, FAIR.firstWindow],
    measure: survey,
    scoreOf: (setup, index, errorMs) => simulate(setup, index, errorMs).players[0]!.score,
  },
  // The crowd's timing errors run from 15 to 134 ms.
  crowd: { size: CROWD, play: (setup, index) => simulate(setup, index, 15 + (index % 120)) },
  goldPlayersOf(setup) {
    const strategy = goingForStars();
    return {
      gold: (index, log) => simulate(setup, index, ERRORS.gold, strategy, log),
      better: (index, log) => simulate(setup, index, ERRORS.better, strategy, log),
    };
  },
};
