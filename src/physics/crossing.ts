import type { Box, Solid } from "./body";
import { sweep, type Contact } from "./sweep";
import { set, vector, type Vector } from "./vector";

/** A solid that slides sideways on its own. */
export interface Mover extends Solid {
  previousX: number;
}

const boxBefore: Box = { x: 0, y: 0, width: 0, height: 0 };
const solidBefore: Solid = { id: 0, x: 0, y: 0, width: 0, height: 0 };
const boxTravel = vector();
const solidTravel = vector();

function placeLike(target: Box, box: Box, x: number, y: number): void {
  set(target, x, y);
  target.width = box.width;
  target.height = box.height;
}

/** Nearly always two things are apart, on the same side of each other, both before and after their moves. */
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
  placeLike(boxBefore, box, from.x, from.y);
  placeLike(solidBefore, mover, mover.previousX + shift, mover.y);
  solidBefore.id = mover.id;
  set(boxTravel, (box.x - from.x) / seconds, (box.y - from.y) / seconds);
  set(solidTravel, (mover.x - mover.previousX) / seconds, 0);
  return sweep(boxBefore, boxTravel, solidBefore, solidTravel, seconds, contact);
}
