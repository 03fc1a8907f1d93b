import { clamp } from "../../../physics/scalar";
import { SKIN } from "../../../physics/slide";
import type { Conditions } from "../../../simulation/ruleset";
import { sizeBlock, timeBlock } from "./block";
import { supportingX } from "./landing";
import { towerTop, type StackRun } from "./state";
import { towerBlockAt } from "./tower";

/** Makes a new tuning act at once, and moves whatever it would leave inside a wall or standing on air. */
export function retune(run: StackRun, { tuning, course }: Conditions<StackRun>): void {
  const growth = tuning.blockHeight - run.tuning.blockHeight;
  run.tuning = tuning;
  run.course = course;
  for (const player of run.players) {
    const { body, score } = player;
    const top = towerTop(player, tuning);
    const side = (tuning.fieldWidth - tuning.feetWidth) / 2 - SKIN;
    body.width = tuning.feetWidth;
    body.height = tuning.bodyHeight;
    body.gravity.y = -tuning.gravity;
    body.x = clamp(body.x, -side, side);
    body.y = player.state === "out" ? Math.max(SKIN, body.y) : Math.max(top + SKIN, body.y + score * growth);
    player.previous.y = body.y = Math.min(body.y, top + tuning.headroom - body.height - SKIN);
    if (score > 0) {
      const under = towerBlockAt(player.tower, score - 1);
      under.x = supportingX(under.x, under.width, tuning);
    }
    // If that has left it in the air, it falls.
    if (player.state === "idle" && body.y > top + 2 * SKIN) player.state = "falling";
    // A boss has chosen what comes next.
    if (player.fight) continue;
    player.plan = course.blockAt(score);
    if (!player.block) continue;
    sizeBlock(run, player, player.block);
    timeBlock(run, player, player.block);
  }
}
