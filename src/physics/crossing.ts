import type { Box, Solid } from "./body";
import { sweep, type Contact } from "./sweep";
import { vector, type Vector } from "./vector";

/** A solid that slides sideways on its own. */
export interface Mover extends Solid {
  previousX: number;
}

/** A quick test that spares nearly every sweep: the two are apart on the same side before and after their moves. */
function stayApart(box: Box, from: Vector, mover: Mover, shift: number): boolean {
  const reach = (box.width + mover.width) / 2;
  const before = mover.previousX + shift - from.x;
  const after = mover.x + shift - box.x;
  return (
    Math.min(before, after) > reach ||
    Math.max(before, after) < -reach ||
    mover.y > Math.max(box.y, from.y) + box.height ||
    mover.y + mover.height < Math.min(box.y, from.y)
  );
}

/**
 * Sweeps two moves that have just been made against each other: a box's from `from`, and a mover's.
 * `shift` moves the mover sideways first, for a world that wraps around.
 */
export function crossed(
  box: Box,
  from: Vector,
  mover: Mover,
  shift: number,
  seconds: number,
  contact: Contact,
): boolean {
  if (stayApart(box, from, mover, shift)) return false;
  const boxBefore = { x: from.x, y: from.y, width: box.width, height: box.height };
  const solidBefore = {
    id: mover.id,
    x: mover.previousX + shift,
    y: mover.y,
    width: mover.width,
    height: mover.height,
  };
  const boxTravel = vector((box.x - from.x) / seconds, (box.y - from.y) / seconds);
  const solidTravel = vector((mover.x - mover.previousX) / seconds, 0);
  return sweep(boxBefore, boxTravel, solidBefore, solidTravel, seconds, contact);
}
