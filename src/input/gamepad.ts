import { isControl, openDialog, type Commands } from "./commands";
import { adjustFocused, moveFocus } from "./focus";
import { timeFrom, timeOf } from "./time";

/** Buttons of the standard mapping. */
const [A, B, X, SELECT, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 8, 9, 12, 13, 14, 15];
const STICK_THRESHOLD = 0.6;
const DEAD_ZONE = 0.15;

/** One bit for each button that is down. The left stick counts as the D-pad. */
function heldButtons({ buttons, axes }: Gamepad): number {
  const [x = 0, y = 0] = axes;
  let held = 0;
  for (let i = 0; i <= RIGHT; i++) if (buttons[i]?.pressed) held |= 1 << i;
  if (Math.abs(x) > STICK_THRESHOLD) held |= 1 << (x < 0 ? LEFT : RIGHT);
  if (Math.abs(y) > STICK_THRESHOLD) held |= 1 << (y < 0 ? UP : DOWN);
  return held;
}

function leanOf({ buttons, axes: [x = 0] }: Gamepad): number {
  return (
    Number(buttons[RIGHT]?.pressed ?? 0) - Number(buttons[LEFT]?.pressed ?? 0) || (Math.abs(x) < DEAD_ZONE ? 0 : x)
  );
}

export class Gamepads {
  /** The buttons that were down at the last poll, by pad. */
  private readonly held: Map<number, number> = new Map();

  constructor(private readonly commands: Commands) {
    addEventListener("gamepadconnected", ({ gamepad }) => this.held.set(gamepad.index, 0));
    addEventListener("gamepaddisconnected", (event) => {
      const time = timeOf(event);
      this.held.delete(event.gamepad.index);
      for (const player of [0, 1]) commands.steering.lean(time, "stick", player, 0);
      if (commands.controls.isPlaying(time)) commands.togglePause(time);
    });
  }

  poll(now: number): void {
    // Where the host page forbids gamepads, `getGamepads` throws. There no pad ever connects, so it is never called.
    if (this.held.size === 0) return;
    const { controls, steering } = this.commands;
    const leans = [0, 0];
    let pads = 0;
    for (const pad of navigator.getGamepads()) {
      if (!pad) continue;
      const player = pads++ % controls.players;
      leans[player] ||= leanOf(pad);
      const held = heldButtons(pad);
      const pressed = held & ~(this.held.get(pad.index) ?? 0);
      this.held.set(pad.index, held);
      for (let button = 0; button <= RIGHT; button++) {
        if (pressed & (1 << button)) this.press(button, player, Math.min(now, timeFrom(pad.timestamp)));
      }
    }
    leans.forEach((lean, player) => steering.lean(now, "stick", player, lean));
  }

  private press(button: number, player: number, time: number): void {
    const { commands } = this;
    const { controls } = commands;
    const dialog = openDialog();
    const focused = document.activeElement;
    if (button === SELECT) commands.toggleMeter();
    else if (button === START || button === B) {
      if (dialog) dialog.close();
      else commands.togglePause(time);
    } else if (controls.isPlaying(time)) {
      if (button === A) controls.act(time, player);
      else if (button === X) controls.tap(time, player);
    } else if (button === A) {
      if (isControl(focused)) (focused as HTMLElement).click();
      else controls.tap(time, player);
    } else if (button >= UP) {
      // On Climb's splash, left and right steer the penguin.
      if (button >= LEFT && controls.steers && !isControl(focused)) return;
      const step = button === UP || button === LEFT ? -1 : 1;
      if (button < LEFT || !adjustFocused(step)) moveFocus(step);
    }
  }
}
