import type { Solid } from "../../physics/body";
import type { Pool } from "../../physics/slide";
import { TICK } from "../../rules/time";
import type { Tuning } from "../../rules/tuning";
import { towerTop, type Stacker } from "./state";
import { blockAt } from "./tower";

/** A block's id is its level. The field's own solids count down from -1. */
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

/**
 * The fixed solids that the penguin could touch in a tick of climbing at `verticalSpeed`: the floor, the walls, the
 * ceiling and the nearest blocks of the tower. The list is reused by the next call.
 */
export function solidsNear(player: Stacker, verticalSpeed: number, tuning: Tuning): Pool<Solid> {
  const { body } = player;
  const ceiling = towerTop(player, tuning) + tuning.headroom;
  const span = tuning.fieldWidth + 2 * THICKNESS;
  const wall = (tuning.fieldWidth + THICKNESS) / 2;
  nearby.count = 0;
  add(FLOOR, 0, -THICKNESS, span, THICKNESS);
  add(CEILING, 0, ceiling, span, THICKNESS);
  add(LEFT_WALL, -wall, 0, THICKNESS, ceiling);
  add(RIGHT_WALL, wall, 0, THICKNESS, ceiling);

  const reach = Math.abs(verticalSpeed) * TICK;
  const lowest = Math.max(0, Math.floor((body.y - reach) / tuning.blockHeight) - 1);
  const highest = Math.min(player.score - 1, Math.ceil((body.y + body.height + reach) / tuning.blockHeight));
  for (let level = lowest; level <= highest; level++) {
    const block = blockAt(player.tower, level);
    add(level, block.x, level * tuning.blockHeight, block.width, tuning.blockHeight);
  }
  return nearby;
}
