import type { App } from "./app";

/** Keeps the screen on while a run or a replay moves, since tilt and gamepads do not count as use, and in a room. */
export function keepAwake({ flow, presence }: App): void {
  let lock: Promise<WakeLockSentinel | void> | undefined;
  const forget = (): void => (lock = undefined);

  function update(): void {
    if ((flow.isMoving || presence.isInRoom) && !document.hidden) {
      // The lock is refused in an iframe without permission, in a power-saving mode, and by Safari during a gesture.
      lock ??= navigator.wakeLock?.request("screen").catch(forget);
    } else {
      void lock?.then((sentinel) => sentinel?.release());
      forget();
    }
  }

  for (const event of ["screen", "countdown", "playback"] as const) flow.events.on(event, update);
  presence.events.on("change", update);
  for (const type of ["visibilitychange", "pointerup"]) document.addEventListener(type, update);
}
