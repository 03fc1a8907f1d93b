import type { Gamepads } from "../platform/gamepad";
import type { FrameTimes } from "../play/frames";
import type { Game } from "../play/game";
import type { Display } from "./display";

/** Animations take a long frame as this long, so that nothing leaps. */
const LONGEST_STEP_MS = 100;
/** A paused game goes on drawing for this long after the last change, to let its fades end. */
const SETTLE_MS = 700;

/** Runs once for each frame of the display: input, rules, picture. */
export class Loop {
  /** There is nothing to draw on while the WebGL context is lost. */
  blind: boolean = false;
  private last: number = NaN;
  private restAt: number = 0;

  constructor(
    private readonly game: Game,
    private readonly gamepads: Gamepads,
    private readonly display: Display,
    private readonly frames: FrameTimes,
    private readonly draw: (seconds: number) => void,
  ) {
    requestAnimationFrame(this.frame);
  }

  private readonly frame = (now: number): void => {
    requestAnimationFrame(this.frame);
    const { game } = this;
    const length = now - this.last || 0;
    this.last = now;
    if (this.blind) return game.pause(now);

    this.gamepads.poll(now);
    game.advance(now);
    const changed = this.display.update(now, now < this.restAt);
    if (changed || game.screen !== "paused" || game.countdown > 0) this.restAt = now + SETTLE_MS;
    if (now >= this.restAt) return;
    if (length > 0) this.frames.add(length);
    this.draw(Math.min(length, LONGEST_STEP_MS) / 1000);
  };
}
