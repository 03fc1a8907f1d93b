import type { Box, Solid } from "./body";
import { clamp } from "./scalar";
import { set, vector, type Vector } from "./vector";

export interface Contact {
  /** Seconds from the start of the step. */
  time: number;
  /** The normal of the solid's face, pointing out of it. */
  normal: Vector;
  point: Vector;
  /** The box's velocity, relative to the solid. */
  velocity: Vector;
  solid: number;
}

/** A contact whose normal points up at least this much is ground. */
export const GROUND_NORMAL = 0.7;

/** Rounding may leave two touching boxes this far inside each other. They still count as apart. */
const ROUNDING = 1e-9;

export function createContact(): Contact {
  return { time: 0, normal: vector(), point: vector(), velocity: vector(), solid: 0 };
}

/**
 * Finds when a moving box first touches a moving solid within `seconds`, and fills in `contact` if it does.
 * It changes nothing else. Boxes that already overlap have no contact, so that they can part.
 */
export function sweep(
  box: Readonly<Box>,
  boxVelocity: Readonly<Vector>,
  solid: Readonly<Solid>,
  solidVelocity: Readonly<Vector>,
  seconds: number,
  contact: Contact,
): boolean {
  // Seen from the solid, the box's centre is a point that flies at a rectangle the size of both together.
  const vx = boxVelocity.x - solidVelocity.x;
  const vy = boxVelocity.y - solidVelocity.y;
  const reachX = (box.width + solid.width) / 2;
  const reachY = (box.height + solid.height) / 2;
  const dx = solid.x - box.x;
  const dy = solid.y + solid.height / 2 - (box.y + box.height / 2);

  const enterX = entryTime(dx, reachX, vx);
  const enterY = entryTime(dy, reachY, vy);
  const time = Math.max(enterX, enterY);
  if (time < 0 || time > seconds) return false;
  if (time >= exitTime(dx, reachX, vx) || time >= exitTime(dy, reachY, vy)) return false;

  // The axis on which they begin to overlap last gives the face that is crossed. An exact corner counts as the top or bottom.
  const level = enterY >= enterX;
  set(contact.normal, level ? 0 : -Math.sign(vx), level ? -Math.sign(vy) : 0);
  const solidX = solid.x + solidVelocity.x * time;
  const solidY = solid.y + solidVelocity.y * time;
  set(
    contact.point,
    clamp(box.x + boxVelocity.x * time, solidX - solid.width / 2, solidX + solid.width / 2),
    clamp(box.y + box.height / 2 + boxVelocity.y * time, solidY, solidY + solid.height),
  );
  set(contact.velocity, vx, vy);
  contact.time = time;
  contact.solid = solid.id;
  return true;
}

/** When the two begin to overlap along one axis: negative if they do already, infinite if they never will. */
function entryTime(distance: number, reach: number, speed: number): number {
  const gap = Math.abs(distance) - reach;
  if (gap < -ROUNDING) return -1;
  return distance * speed > 0 ? Math.max(gap, 0) / Math.abs(speed) : Infinity;
}

function exitTime(distance: number, reach: number, speed: number): number {
  return speed === 0 ? Infinity : (distance + Math.sign(speed) * reach) / speed;
}
