import type { EventType } from "../rules/run";

const PULSES_MS: Partial<Record<EventType, number>> = { land: 12, hit: 70 };

export function vibrateFor(type: EventType): void {
  const pulse = PULSES_MS[type];
  // Before the first real touch the browser refuses, and logs an error.
  if (pulse && "vibrate" in navigator && navigator.userActivation.hasBeenActive) navigator.vibrate(pulse);
}
