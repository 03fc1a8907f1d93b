import type { InputDevices } from "../input/devices";

/** What a tap is on a player's device: "Tap", "Click", "Press A" or "Press" and a key. */
export function tapWords(devices: InputDevices): string {
  const words = {
    touch: "Tap",
    mouse: "Click",
    gamepad: "Press A",
    keys: `Press ${devices.keyFor("tap1", "act1", "tap2")}`,
  };
  return words[devices.deviceOf(0, 1)];
}

/** The controls of each of two players. `keysOf` is given 1 or 2. */
export function describeControls(devices: InputDevices, keysOf: (player: 1 | 2) => string): string[] {
  return ([1, 2] as const).map((player) => {
    const device = devices.deviceOf(player - 1, 2);
    return device === "gamepad"
      ? device
      : device === "touch"
        ? `${player === 1 ? "left" : "right"} half`
        : keysOf(player);
  });
}
