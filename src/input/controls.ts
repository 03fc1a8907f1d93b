import { IGNORE_INPUT_MS, type ScreenFlow } from "../activity/screen-flow";
import { JUMP, steerTo, THROW } from "../simulation/input";

/** Sticks and tilt are sampled on every sixth tick, 20 times a second. That bounds the size of a recording. */
const ANALOGUE_GRID = 6;

/** Taps that are closer than this are one burst, for one player and for two. */
const BURST_GAP_MS = [400, 800];
/** Whoever taps on for this long into the results wants another run. */
const LONGEST_BURST_MS = [2000, 5000];
/** A key or a gamepad's button that follows a press on a menu this soon is the second of a double press. */
const DOUBLE_PRESS_MS = 300;

/** Turns what players do with any device into the game's inputs. Each call carries the time at which they did it. */
export class Controls {
  private readonly steering: number[] = [0, 0];
  private menuPressedAt: number = -Infinity;
  private readonly burst = { from: -Infinity, until: -Infinity };

  constructor(private readonly flow: ScreenFlow) {
    // What is held down goes on steering into a new run, and what was let go during a pause stops.
    flow.events.on("screen", () => {
      if (!this.steers) return;
      this.steering.forEach((level, player) => flow.input(flow.enteredAt, player, steerTo(level)));
    });
  }

  get players(): number {
    return this.flow.run.players.length;
  }

  /** Whether the game is steered, as Climb is, and not tapped. */
  get steers(): boolean {
    return this.flow.rules.isSteered;
  }

  /** Whether a run is under way, in which case the game's keys work wherever the focus is. */
  isPlaying(time: number): boolean {
    this.flow.advanceCountdown(time);
    return this.flow.screen === "playing" && !this.flow.isWatching && !this.flow.isSpectating;
  }

  /** Whether the results are showing to somebody who has not stopped tapping since the run. */
  isStillTapping(time: number): boolean {
    const { screen, enteredAt } = this.flow;
    const { from, until } = this.burst;
    if (screen !== "over" || time >= Math.min(until, enteredAt + LONGEST_BURST_MS[this.players - 1]!)) return false;
    return from < enteredAt + (this.players > 1 ? IGNORE_INPUT_MS : 0);
  }

  /** Any press that could go on into the results: a jump, a throw or a steering finger. */
  notePress(time: number): void {
    if (time >= this.burst.until) this.burst.from = time;
    this.burst.until = time + BURST_GAP_MS[this.players - 1]!;
  }

  noteMenuPress(time: number): void {
    this.menuPressedAt = time;
  }

  /** The tap that starts or resumes a run never jumps. */
  tap(time: number, player: number): void {
    this.notePress(time);
    if (this.isPlaying(time)) this.flow.input(time, player, JUMP);
    else if (!this.isStillTapping(time) && time >= this.menuPressedAt + DOUBLE_PRESS_MS) this.flow.proceed(time);
  }

  /** Up, W or the throw button: a snowball in Climb, and a tap in Stack. */
  act(time: number, player: number): void {
    this.notePress(time);
    if (this.steers && this.isPlaying(time)) this.flow.input(time, player, THROW);
    else this.tap(time, player);
  }

  steer(time: number, player: number, level: number, analogue: boolean): void {
    if (level === this.steering[player]) return;
    this.steering[player] = level;
    // Steering is a state, so a change from just before the screen came up still holds.
    if (this.steers)
      this.flow.input(Math.max(time, this.flow.enteredAt), player, steerTo(level), analogue ? ANALOGUE_GRID : 1);
  }
}
