/** By the key's `code`. A key that is not listed is called by what is printed on it. */
const keyNames: Partial<Record<string, string>> = {
  Space: "Space",
  Enter: "Enter",
  NumpadEnter: "Numpad Enter",
  ArrowUp: "Up",
  ArrowDown: "Down",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  ShiftLeft: "Shift Left",
  ShiftRight: "Shift Right",
};

export const inputWords = {
  keyNames,
  /** Takes the place of a key's name where an action has none. */
  noKey: "no key",
  soundOff: "Sound off",
  soundOn: "Sound on",
  tiltDenied: "Tilt was not allowed. Hold either side of the screen to steer.",
};
