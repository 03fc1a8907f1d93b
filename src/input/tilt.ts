import { lerp } from "../physics/scalar";
import type { Preferences } from "../progress/preferences";
import type { Commands } from "./commands";
import { onLeaving } from "./lifecycle";
import { timeOf } from "./time";

/** Degrees of tilt that steer fully, at the lowest and the highest sensitivity. */
const FULL_TILT = [36, 8] as const;
const DEAD_DEGREES = 1.5;
const RADIANS = Math.PI / 180;

/** Chromium has the API on every device, and reports a missing sensor by sending one event without angles. */
let isSensorMissing = false;

/** Why tilt cannot work on this page: browsers give it only over HTTPS, and only where there is a sensor. */
export function tiltProblem(): "insecure" | "unsupported" | null {
  // Over plain HTTP some browsers also hide the API, so this test comes first.
  if (globalThis.isSecureContext === false) return "insecure";
  return "DeviceOrientationEvent" in globalThis && !isSensorMissing ? null : "unsupported";
}

/** Degrees by which the screen's right edge is lower than its left, however the device is turned. */
function roll({ beta, gamma }: DeviceOrientationEvent): number {
  // On an iPad, `screen.orientation` counts from landscape, while the sensors and `window.orientation` count from portrait.
  const angle = window.orientation ?? screen.orientation?.angle ?? 0;
  const [pitch, bank, turned] = [(beta ?? 0) * RADIANS, (gamma ?? 0) * RADIANS, angle * RADIANS];
  return Math.asin(Math.cos(pitch) * Math.sin(bank) * Math.cos(turned) + Math.sin(pitch) * Math.sin(turned)) / RADIANS;
}

/** Steers by tilt while the setting is on. `refused` is called if the player denies the permission. */
export function listenToTilt({ controls, steering }: Commands, preferences: Preferences, refused: () => void): void {
  function steer(event: DeviceOrientationEvent): void {
    isSensorMissing = event.beta === null && event.gamma === null;
    const degrees = roll(event);
    const full = lerp(...FULL_TILT, preferences.now.sensitivity / 100);
    steering.lean(timeOf(event), "tilt", 0, Math.abs(degrees) < DEAD_DEGREES ? 0 : degrees / full);
  }

  // iOS needs permission on each visit, and lets a page ask only during a tap. Two players have no tilt to ask for.
  let asked = false;
  function ask(): void {
    const { requestPermission } = DeviceOrientationEvent as { requestPermission?(): Promise<PermissionState> };
    if (!preferences.now.tilt || controls.players > 1 || asked || !requestPermission) return;
    asked = true;
    void requestPermission.call(DeviceOrientationEvent).then(
      (answer) => answer === "denied" && refused(),
      () => (asked = false),
    );
  }
  for (const type of ["pointerup", "change"]) addEventListener(type, () => "DeviceOrientationEvent" in window && ask());

  // No events come while the page is in the background, so the last tilt would otherwise go on steering.
  onLeaving((time) => steering.lean(time, "tilt", 0, 0));

  preferences.follow(({ tilt }) => {
    if (tilt) return addEventListener("deviceorientation", steer);
    asked = false;
    removeEventListener("deviceorientation", steer);
    steering.lean(0, "tilt", 0, 0);
  });
}
