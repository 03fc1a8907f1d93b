import { halt, type Box, type Solid } from "../../physics/body";
import { clamp } from "../../physics/scalar";
import { SKIN } from "../../physics/slide";
import { createContact, GROUND_NORMAL, sweep, type Contact } from "../../physics/sweep";
import { set, vector } from "../../physics/vector";
import { emit } from "../../rules/run";
import { TICK, ticksIn } from "../../rules/time";
import { planBlock } from "./plan";
import { towerTop, type Block, type Stacker, type StackRun } from "./state";
import { stackBlock } from "./tower";

/** A block that is caught by its very corner stops this far under the toes, so that it bears the penguin. */
const TOEHOLD = 0.01;

const penguinBefore: Box = { x: 0, y: 0, width: 0, height: 0 };
const blockBefore: Solid = { id: 0, x: 0, y: 0, width: 0, height: 0 };
const travel = vector();
const contact = createContact();

function placeLike(target: Box, box: Box, x: number, y: number): void {
  set(target, x, y);
  target.width = box.width;
  target.height = box.height;
}

/**
 * Sweeps this tick's moves of the penguin and the block against each other, and decides: landing or knock-off.
 *
 * The corner rule: a side hit counts only if the feet are below the block's top for the whole tick.
 * Feet that came down past the top in this tick land, and feet that rose past it go clear.
 */
export function meetBlock(run: StackRun, player: Stacker, block: Block): void {
  const { body, previous } = player;
  placeLike(penguinBefore, body, previous.x, previous.y);
  placeLike(blockBefore, block, block.previousX, block.y);
  blockBefore.id = block.id;
  set(travel, (body.x - previous.x) / TICK, (body.y - previous.y) / TICK);
  if (!sweep(penguinBefore, travel, blockBefore, block.velocity, TICK, contact)) return;

  const top = block.y + block.height;
  if (contact.normal.y < GROUND_NORMAL && body.y >= top) return;
  if (contact.normal.y >= GROUND_NORMAL || previous.y >= top) landOn(run, player, block, contact);
  else knockOff(run, player, block, contact);
}

function landOn(run: StackRun, player: Stacker, block: Block, { time }: Contact): void {
  const { body } = player;
  const reach = (block.width + body.width) / 2 - TOEHOLD;
  const x = clamp(block.previousX + block.velocity.x * time, body.x - reach, body.x + reach);
  stackBlock(player.tower, player.score++, { x, width: block.width });
  body.y = towerTop(player, run.tuning) + SKIN;
  halt(body);
  player.state = "idle";
  player.lessons = Math.max(0, player.lessons - 1);
  player.block = null;
  player.plan = planBlock(run.seed, player.score, run.tuning);
  player.wait = player.plan.wait;
  emit(run, "land", player, vector(x, body.y), block.width);
}

/** The block shatters, so it can never crush the penguin against a wall. */
function knockOff(run: StackRun, player: Stacker, block: Block, { point }: Contact): void {
  const { tuning } = run;
  const away = Math.sign(block.velocity.x);
  halt(player.body);
  set(player.body.bounce, (away * tuning.knockSpeed) / TICK, tuning.knockLift / TICK);
  player.state = "out";
  player.block = null;
  player.wait = ticksIn(tuning.freeze);
  emit(run, "hit", player, point, block.velocity.x);
}
