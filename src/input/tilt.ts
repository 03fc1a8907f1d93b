import { lerp } from "../physics/scalar";
import type { Preferences } from "../progress/preferences";
import { onLeaving } from "./lifecycle";
import type { Steering } from "./steering";
import { timeOf } from "./time";

/** Degrees of tilt that steer fully, at the lowest and the highest sensitivity. */
const FULL_TILT = [36, 8] as const;
const DEAD_DEGREES = 1.5;
const RADIANS = Math.PI / 180;

/** Degrees by which the screen's right edge is lower than its left, however the device is turned. */
function roll({ beta, gamma }: DeviceOrientationEvent): number {
  // An iPad's sensors and `window.orientation` count from upright, but its `screen.orientation` from sideways.
  const angle = window.orientation ?? screen.orientation?.angle ?? 0;
  const [pitch, bank, turned] = [(beta ?? 0) * RADIANS, (gamma ?? 0) * RADIANS, angle * RADIANS];
  return Math.asin(Math.cos(pitch) * Math.sin(bank) * Math.cos(turned) + Math.sin(pitch) * Math.sin(turned)) / RADIANS;
}

/** Steers player 1 by tilt while the setting is on. `refused` is called if the device will not give it. */
export function listenToTilt(steering: Steering, preferences: Preferences, refused: () => void): void {
  function steer(event: DeviceOrientationEvent): void {
    const degrees = roll(event);
    const full = lerp(...FULL_TILT, preferences.now.sensitivity / 100);
    steering.lean(timeOf(event), "tilt", 0, Math.abs(degrees) < DEAD_DEGREES ? 0 : degrees / full);
  }

  // iOS gives no tilt until it is asked from a tap, and it has to be asked on each visit.
  let asked = false;
  function ask(): void {
    const { requestPermission } = DeviceOrientationEvent as { requestPermission?(): Promise<PermissionState> };
    if (!preferences.now.tilt || asked || !requestPermission) return;
    asked = true;
    void requestPermission.call(DeviceOrientationEvent).then(
      (answer) => answer === "denied" && refused(),
      () => (asked = false),
    );
  }
  for (const type of ["pointerup", "change"]) addEventListener(type, () => "DeviceOrientationEvent" in window && ask());

  // The sensors fall silent while the page is left, and may stay so.
  onLeaving((time) => steering.lean(time, "tilt", 0, 0));

  preferences.follow(({ tilt }) => {
    if (tilt) return addEventListener("deviceorientation", steer);
    asked = false;
    removeEventListener("deviceorientation", steer);
    steering.lean(0, "tilt", 0, 0);
  });
}
