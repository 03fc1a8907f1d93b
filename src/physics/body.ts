import { set, vector, type Vector } from "./vector";

/** An upright rectangle: `x` is its centre and `y` its bottom. */
export interface Box extends Vector {
  width: number;
  height: number;
}

export interface Solid extends Box {
  id: number;
}

export interface Body extends Box {
  velocity: Vector;
  /** Acts on every tick. */
  gravity: Vector;
  /** `jump` and `bounce` are accelerations that act for one tick. */
  jump: Vector;
  bounce: Vector;
}

export function createBody(x: number, y: number, width: number, height: number): Body {
  return { x, y, width, height, velocity: vector(), gravity: vector(), jump: vector(), bounce: vector() };
}

/**
 * Sums the accelerations into the velocity and caps the fall. Writes to `travel` the velocity to move at during this
 * step: the mean of the old and the new one, which puts every step exactly on the parabola.
 */
export function integrate(body: Body, seconds: number, maxFallSpeed: number, travel: Vector): void {
  const { velocity, gravity, jump, bounce } = body;
  const x = velocity.x + (gravity.x + jump.x + bounce.x) * seconds;
  const y = Math.max(velocity.y + (gravity.y + jump.y + bounce.y) * seconds, -maxFallSpeed);
  set(travel, (velocity.x + x) / 2, (velocity.y + y) / 2);
  set(velocity, x, y);
  set(jump, 0, 0);
  set(bounce, 0, 0);
}

/** Zeroes the velocity and the pending accelerations. */
export function halt(body: Body): void {
  set(body.velocity, 0, 0);
  set(body.jump, 0, 0);
  set(body.bounce, 0, 0);
}
