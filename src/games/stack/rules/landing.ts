import { halt } from "../../../physics/body";
import { judgeContact } from "../../../physics/corner";
import { crossed } from "../../../physics/crossing";
import { clamp } from "../../../physics/scalar";
import { SKIN } from "../../../physics/slide";
import type { Contact } from "../../../physics/sweep";
import { set, vector, type Vector } from "../../../physics/vector";
import { emit } from "../../../simulation/events";
import { TICK, ticksIn } from "../../../simulation/time";
import { isPair, twinOf } from "./block";
import { BLOCK_RULES } from "./kinds";
import { updateLean } from "./lean";
import { addBlock, reward, takeFish } from "./rewards";
import { towerTop, type Block, type Stacker, type StackRun } from "./state";
import type { StackTuning } from "./tuning";

/** Feet that are this far under the tower's top have missed it. */
const FALLEN = 0.1;

type Touch = "land" | "hit" | "clear";

/** Sweeps this tick's moves of the penguin and a block against each other. */
export function touchOf({ body, previous, blockContact: contact }: Stacker, block: Block): Touch {
  if (!crossed(body, previous, block, 0, TICK, contact)) return "clear";
  return judgeContact(contact, previous.y, body.y, block.y + block.height);
}

function judge(player: Stacker, block: Block): Touch {
  const touch = touchOf(player, block);
  return block.obstacle && touch === "land" ? "hit" : touch;
}

/** Decides whether the penguin has landed or is knocked off. Of a pair of blocks, landing on either is enough. */
export function collideWithBlock(run: StackRun, player: Stacker, oncoming: Block): void {
  let block = oncoming;
  let verdict = judge(player, block);
  if (verdict !== "land" && isPair(player, block)) {
    const twin = twinOf(block);
    const other = judge(player, twin);
    if (other !== "clear") [block, verdict] = [twin, other];
  }
  if (verdict === "land") landOn(run, player, block, player.blockContact);
  else if (verdict === "hit") knockOff(run, player, block, player.blockContact.point);
  // A gust can blow a penguin clean off the tower.
  else if (player.body.y < towerTop(player, run.tuning) - FALLEN) knockOff(run, player, block, player.body);
}

/** The nearest place to `x` at which a block bears a penguin that stands in the middle. */
export function supportingX(x: number, blockWidth: number, { feetWidth, toehold }: StackTuning): number {
  const reach = (blockWidth + feetWidth) / 2 - toehold;
  return clamp(x, -reach, reach);
}

export function landOn(run: StackRun, player: Stacker, block: Block, { time }: Contact): void {
  const { tuning } = run;
  const { body, plan } = player;
  const x = block.previousX + block.velocity.x * time;
  // A pair closes into one block. The gap that was left between the two counts as the landing's error.
  const isDouble = isPair(player, block);
  const offset = supportingX(isDouble ? x - (Math.sign(x) * block.width) / 2 : x - body.x, block.width, tuning);
  const perfect = Math.abs(offset) <= (isDouble ? SKIN : tuning.perfectRange);
  if (plan.needsPerfect && !perfect) return knockOff(run, player, block, body);
  const stacked = { x: perfect ? 0 : offset, width: isDouble ? 2 * block.width : block.width, kind: plan.kind };
  const share = stacked.x / supportingX(Infinity, block.width, tuning);

  addBlock(run, player, stacked);
  halt(body);
  player.state = "idle";
  player.lessons = Math.max(0, player.lessons - 1);
  player.block = null;
  player.canJump = player.practising = false;
  player.shift = body.x;
  player.slide = 0;
  if (player.plan.beat > 0) {
    player.lead = Math.max(0, block.age + 1 - player.plan.beat);
    player.wait = player.plan.beat - block.age;
  }
  updateLean(player, share, tuning);
  run.course.onLanding?.(player, { isPerfect: perfect, offset, heading: block.heading, width: block.width });
  emit(run, "land", player, vector(body.x + stacked.x, body.y), stacked.width);
  // After a late jump the block has gone further, so the penguin lands on its back end.
  if (plan.fish * share * block.heading > tuning.fishReach) takeFish(run, player);
  // Only fish in a row make a shield, so that catching some by accident does not.
  else if (plan.fish !== 0) player.fish = 0;
  BLOCK_RULES[plan.kind].onLand?.(run, player, block);
  reward(run, player, stacked, perfect);
}

/** The block shatters, so it can never crush the penguin against a wall. After a shield it comes again. */
function knockOff(run: StackRun, player: Stacker, block: Block, point: Vector): void {
  const { tuning } = run;
  player.block = null;
  player.streak = 0;
  player.practising = false;
  const isForgiven = player.plan.isSafe && player.forgiven < tuning.secondChances;
  player.body.gravity.y = -tuning.gravity;
  if (isForgiven || player.shields > 0) {
    if (isForgiven) player.forgiven++;
    else {
      player.shields--;
      player.tally.saves++;
    }
    if (player.body.velocity.x !== 0) putBack(player, tuning);
    player.canJump = false;
    player.wait = ticksIn(tuning.firstWait);
    emit(run, "saved", player, point, block.velocity.x);
    return;
  }
  halt(player.body);
  set(player.body.bounce, (block.heading * tuning.knockSpeed) / TICK, tuning.knockLift / TICK);
  player.state = "out";
  player.wait = ticksIn(tuning.freeze);
  emit(run, "hit", player, point, block.velocity.x);
}

/** Stands a penguin that was being blown away on the tower again. */
function putBack(player: Stacker, tuning: StackTuning): void {
  halt(player.body);
  set(player.body, player.shift, towerTop(player, tuning) + SKIN);
  player.state = "idle";
}
