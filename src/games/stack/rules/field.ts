import type { Solid } from "../../../physics/body";
import type { Pool } from "../../../physics/slide";
import { towerTop, type Stacker } from "./state";
import { bendAt, towerBlockAt } from "./tower";
import type { StackTuning } from "./tuning";

/** A block's id is its index in the tower. The field's own solids count down from -1. */
export const FLOOR = -1;
const CEILING = -2;
const LEFT_WALL = -3;
const RIGHT_WALL = -4;

const THICKNESS = 1;

const nearby: Pool<Solid> = { items: [], count: 0 };

function add(id: number, x: number, y: number, width: number, height: number): void {
  const solid = (nearby.items[nearby.count++] ??= { id, x, y, width, height });
  solid.id = id;
  solid.x = x;
  solid.y = y;
  solid.width = width;
  solid.height = height;
}

/** The fixed solids that may be within `reach` of the penguin. The list is reused by the next call. */
export function solidsNear(player: Stacker, reach: number, tuning: StackTuning): Pool<Solid> {
  const { body } = player;
  const { fieldWidth, blockHeight } = tuning;
  const ceiling = towerTop(player, tuning) + tuning.headroom;
  const bottom = body.y - reach;
  const top = body.y + body.height + reach;
  nearby.count = 0;
  if (bottom <= 0) add(FLOOR, 0, -THICKNESS, fieldWidth + 2 * THICKNESS, THICKNESS);
  if (top >= ceiling) add(CEILING, 0, ceiling, fieldWidth + 2 * THICKNESS, THICKNESS);
  if (2 * (Math.abs(body.x) + reach) + body.width >= fieldWidth) {
    add(LEFT_WALL, -(fieldWidth + THICKNESS) / 2, 0, THICKNESS, ceiling);
    add(RIGHT_WALL, (fieldWidth + THICKNESS) / 2, 0, THICKNESS, ceiling);
  }
  const highest = Math.min(player.score - 1, Math.floor(top / blockHeight));
  for (let index = Math.max(0, Math.floor(bottom / blockHeight)); index <= highest; index++) {
    const block = towerBlockAt(player.tower, index);
    add(
      index,
      block.x + player.shift * bendAt(player.score - 1 - index),
      index * blockHeight,
      block.width,
      blockHeight,
    );
  }
  return nearby;
}
