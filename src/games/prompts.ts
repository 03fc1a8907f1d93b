import type { InputDevices } from "../input/devices";
import { promptWords, type Tap } from "../words/prompts";

/** The form of a sentence that fits the device with which a lone player taps. */
export function askForTap(devices: InputDevices, sentence: Tap): string {
  const device = devices.deviceOf(0, 1);
  if (device === "touch" || device === "mouse") return sentence[device]();
  return sentence.button(device === "gamepad" ? "A" : devices.keyFor("tap1", "act1", "tap2"));
}

/** The splash's prompt, such as "Tap to play". */
export function invitationFor(devices: InputDevices): string {
  return askForTap(devices, promptWords.play);
}

/** The controls of each of two players. `keysOf` names a player's keys: by default, the one with which they tap. */
export function describeControls(
  devices: InputDevices,
  keysOf: (player: 1 | 2) => string = (player) => devices.keyFor(`act${player}`, `tap${player}`),
): string[] {
  return ([1, 2] as const).map((player) => {
    const device = devices.deviceOf(player - 1, 2);
    if (device === "gamepad") return promptWords.gamepad;
    return device === "touch" ? promptWords.halves[player - 1]! : keysOf(player);
  });
}
