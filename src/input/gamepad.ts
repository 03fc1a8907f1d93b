import { isControl, currentDialog, type Commands } from "./commands";
import { adjustFocused, moveFocus } from "./focus";
import { BUTTON, Pad } from "./pad";
import { timeFrom, timeOf } from "./time";

export class Gamepads {
  /** By the browser's index. */
  private readonly pads: Map<number, Pad> = new Map();
  /** Those in use. Each keeps its place, and so its player, for as long as it is plugged in. */
  private readonly seats: (Pad | null)[] = [];
  private polledAt: number = 0;

  constructor(private readonly commands: Commands) {
    addEventListener("gamepadconnected", ({ gamepad }) => this.padFor(gamepad));
    addEventListener("gamepaddisconnected", (event) => this.unplug(event.gamepad.index, timeOf(event)));
  }

  poll(now: number): void {
    const { polledAt } = this;
    this.polledAt = now;
    // Where the host page forbids gamepads, `getGamepads` throws. There no pad ever connects, so it is never called.
    if (this.pads.size === 0) return;
    const { controls, steering, devices } = this.commands;
    const leans = [0, 0];
    for (const gamepad of navigator.getGamepads()) {
      if (!gamepad) continue;
      const pad = this.padFor(gamepad);
      pad.read(gamepad);
      if (!pad.isInUse) continue;
      const player = this.seatOf(pad) % controls.players;
      leans[player] ||= pad.lean;
      if (pad.pressed === 0) continue;
      devices.use("gamepad");
      // The last poll did not see it, so it is no older than that.
      const time = Math.max(polledAt, Math.min(now, timeFrom(gamepad.timestamp)));
      for (let button = 0; button <= BUTTON.right; button++)
        if (pad.pressed & (1 << button)) this.press(button, player, time);
    }
    leans.forEach((lean, player) => steering.lean(now, "stick", player, lean));
  }

  private padFor(gamepad: Gamepad): Pad {
    if (!this.pads.has(gamepad.index)) this.pads.set(gamepad.index, new Pad(gamepad));
    return this.pads.get(gamepad.index)!;
  }

  private seatOf(pad: Pad): number {
    const { seats } = this;
    if (!seats.includes(pad)) this.setSeat(seats.includes(null) ? seats.indexOf(null) : seats.length, pad);
    return seats.indexOf(pad);
  }

  private setSeat(seat: number, pad: Pad | null): void {
    this.seats[seat] = pad;
    this.commands.devices.setGamepads([0, 1].map((player) => this.seats.some((each, i) => each && i % 2 === player)));
  }

  private unplug(index: number, time: number): void {
    const { commands } = this;
    const seat = this.seats.indexOf(this.pads.get(index)!);
    this.pads.delete(index);
    if (seat < 0) return;
    this.setSeat(seat, null);
    commands.steering.lean(time, "stick", seat % commands.controls.players, 0);
    commands.pause(time);
  }

  private play(button: number, player: number, time: number): void {
    const { controls } = this.commands;
    if (button === BUTTON.a) controls.act(time, player);
    else if (button === BUTTON.x) controls.tap(time, player);
  }

  private press(button: number, player: number, time: number): void {
    const { commands } = this;
    const { controls } = commands;
    const dialog = currentDialog();
    const focused = document.activeElement;
    if (button === BUTTON.select) commands.toggleMeter();
    else if (!dialog && button !== BUTTON.start && controls.isBusyWithDuel(time)) this.play(button, player, time);
    else if (button === BUTTON.start || button === BUTTON.b) {
      if (dialog) commands.closeDialog();
      else commands.togglePause(time);
    } else if (controls.isPlaying(time)) this.play(button, player, time);
    else if (button === BUTTON.a) {
      if (isControl(focused)) (focused as HTMLElement).click();
      else controls.tap(time, player);
    } else if (button >= BUTTON.up) {
      // On a steered game's splash, left and right steer.
      if (button >= BUTTON.left && controls.steers && !isControl(focused)) return;
      const step = button === BUTTON.up || button === BUTTON.left ? -1 : 1;
      if (button < BUTTON.left || !adjustFocused(step)) moveFocus(step);
    }
  }
}
