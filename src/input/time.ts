/** How long an input may take to reach the page, and how far from a frame its stamp may fall. */
const TOLERANCE_MS = 250;

let frameTime = 0;

export function noteFrame(time: number): void {
  frameTime = time;
}

/**
 * When an input was made, by the clock of the frames. A stamp that cannot be on that clock counts as now:
 * WebKit has stamped keys with 0 (its bug 296331), and gamepads in seconds of uptime.
 */
export function timeFrom(stamp: number): number {
  const now = performance.now();
  const isPossible = stamp > frameTime - TOLERANCE_MS && stamp <= Math.max(now, frameTime + TOLERANCE_MS);
  return isPossible ? stamp : now;
}

export function timeOf(event: Event): number {
  // oxlint-disable-next-line no-restricted-properties -- the one place that may read it
  return timeFrom(event.timeStamp);
}
