/** Buttons of the standard mapping. */
export const BUTTON = { a: 0, b: 1, x: 2, select: 8, start: 9, up: 12, down: 13, left: 14, right: 15 } as const;
const STICK_AS_BUTTON = 0.6;
/** A stick counts as centred below this, because a worn one does not return to zero. */
const DEAD_ZONE = 0.24;

function downOf(buttons: Gamepad["buttons"]): number {
  let down = 0;
  for (let i = 0; i <= BUTTON.right; i++) if (buttons[i]?.pressed) down |= 1 << i;
  return down;
}

/**
 * What a player is doing with one gamepad. Pedals, throttles and even keyboards pose as gamepads, with axes that
 * rest at an end and buttons that are always down, so each control counts only once it has been seen at rest.
 */
export class Pad {
  /** How far it steers, from -1 for hard left to 1. */
  lean: number = 0;
  /** A bit for each button that went down at the last `read`. The left stick counts as the D-pad. */
  pressed: number = 0;
  /** Whether it counts as a gamepad: it has the standard mapping, or somebody has pressed one of its buttons. */
  isInUse: boolean;
  private held: number = 0;
  /** Buttons that have been down for as long as it has been known. */
  private stuck: number;
  private readonly isCentred: boolean[] = [false, false];

  constructor({ buttons, axes, mapping }: Gamepad) {
    this.isInUse = mapping === "standard";
    // A browser reveals a gamepad only when a button is pressed. That first press counts, unless it is on the D-pad.
    this.stuck = downOf(buttons) & (this.isInUse ? -1 << BUTTON.up : -1);
    for (const index of [0, 1]) this.axis(axes, index, this.isInUse);
  }

  read({ buttons, axes, mapping }: Gamepad): void {
    let held = downOf(buttons);
    held &= ~(this.stuck &= held);
    const isNewPress = (held & ~this.held) !== 0;
    this.isInUse ||= isNewPress;

    // On an unknown device an axis may be a trigger, which passes through the middle as it is pulled. So such an axis
    // is taken as centred only if it is in the middle at the moment that a button goes down.
    const mayJudge = mapping === "standard" || isNewPress;
    const x = this.axis(axes, 0, mayJudge);
    const y = this.axis(axes, 1, mayJudge);
    const stick = Math.abs(x) < DEAD_ZONE ? 0 : x;
    this.lean = ((held >> BUTTON.right) & 1) - ((held >> BUTTON.left) & 1) || stick;

    if (Math.abs(x) > STICK_AS_BUTTON) held |= 1 << (x < 0 ? BUTTON.left : BUTTON.right);
    if (Math.abs(y) > STICK_AS_BUTTON) held |= 1 << (y < 0 ? BUTTON.up : BUTTON.down);
    this.pressed = held & ~this.held;
    this.held = held;
  }

  private axis(axes: readonly number[], index: number, mayJudge: boolean): number {
    const value = axes[index] ?? 0;
    this.isCentred[index] ||= mayJudge && Math.abs(value) < DEAD_ZONE;
    return this.isCentred[index] ? value : 0;
  }
}
