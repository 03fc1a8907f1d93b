/** One sentence that asks for a tap, in a form for each device. `name` is that of a key or a gamepad's button. */
export interface Tap {
  touch(): string;
  mouse(): string;
  button(name: string): string;
}

export const promptWords = {
  play: {
    touch: () => "Tap to play",
    mouse: () => "Click to play",
    button: (name) => `Press ${name} to play`,
  } satisfies Tap,
  /** What each of two players plays with, unless it is the keyboard. */
  gamepad: "gamepad",
  halves: ["left half", "right half"],
};
