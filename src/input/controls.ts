import { IGNORE_INPUT_MS, type ScreenFlow } from "../activity/screen-flow";
import { JUMP, steerTo, THROW } from "../simulation/input";

/** Sticks and tilt are sampled on every sixth tick, 20 times a second. That bounds the size of a recording. */
const ANALOGUE_GRID = 6;

/**
 * Players often go on tapping when a run ends, and those taps must not act on the results. Presses less than `gapMs`
 * apart form a burst. A burst that goes on for `longestMs` into the results is taken as a wish to play again.
 * Two players get longer times, because the winner may not have noticed that the round is over.
 */
const BURSTS = { alone: { gapMs: 400, longestMs: 2000 }, duel: { gapMs: 800, longestMs: 5000 } };
/** A key or gamepad button that comes this soon after a press on a menu is ignored, as half of a double press. */
const DOUBLE_PRESS_MS = 300;

/**
 * Turns what players do with any device into the game's inputs. Each call carries the time at which they did it.
 * A duel is a round of two players on one device.
 */
export class Controls {
  /** Each player's steering level from keys, fingers and sticks. */
  private readonly steering: number[] = [0, 0];
  private tiltLevel: number = 0;
  private menuPressedAt: number = -Infinity;
  private readonly burst = { from: -Infinity, until: -Infinity };

  constructor(private readonly flow: ScreenFlow) {
    // A key that is held goes on steering in a new run, and one that was let go during a pause stops steering.
    flow.events.on("screen", () => {
      if (!this.steers) return;
      for (const player of this.steering.keys()) flow.input(flow.enteredAt, player, steerTo(this.levelOf(player)));
    });
  }

  get players(): number {
    return this.flow.run.players.length;
  }

  /** Whether the game is steered, and not only tapped. */
  get steers(): boolean {
    return this.flow.rules.isSteered;
  }

  /** Whether a duel or its results are showing. */
  get isDuel(): boolean {
    return this.players > 1 && this.flow.screen !== "splash" && !this.flow.isWatching;
  }

  /** Whether a run is under way, in which case the game's keys work wherever the focus is. */
  isPlaying(time: number): boolean {
    this.flow.advanceCountdown(time);
    return this.flow.screen === "playing" && !this.flow.isWatching && !this.flow.isSpectating;
  }

  /** Whether a burst of presses from the run is still going on over the results, or over a duel's pause. */
  isStillTapping(time: number): boolean {
    const { screen, enteredAt, countdown } = this.flow;
    const isInterrupted = screen === "over" || (this.isDuel && screen === "paused" && countdown.beats === 0);
    if (!isInterrupted || time >= Math.min(this.burst.until, enteredAt + this.burstTimes.longestMs)) return false;
    return this.burst.from < enteredAt + (this.isDuel ? IGNORE_INPUT_MS : 0);
  }

  /**
   * Whether presses are meant for a duel, so that they must not reach a menu or the browser. That holds while it is
   * played or counted in. It also holds just after it pauses or ends, which one player may not have noticed yet.
   */
  isBusyWithDuel(time: number): boolean {
    if (!this.isDuel) return false;
    const { countdown, enteredAt } = this.flow;
    return (
      this.isPlaying(time) || countdown.beats > 0 || time < enteredAt + IGNORE_INPUT_MS || this.isStillTapping(time)
    );
  }

  /** Whether a shortcut may throw the run away or change its rules. In a duel, that would wipe out somebody's loss. */
  mayDisturbRun(time: number): boolean {
    return !this.isDuel || (this.flow.screen === "over" && !this.isBusyWithDuel(time));
  }

  /** Notes any press that can be part of a burst: a jump, a throw or a steering finger. */
  notePress(time: number): void {
    if (time >= this.burst.until) this.burst.from = time;
    this.burst.until = time + this.burstTimes.gapMs;
  }

  noteMenuPress(time: number): void {
    this.menuPressedAt = time;
  }

  /** Jumps or, outside a run, starts or resumes one. The tap that does so never jumps as well. */
  tap(time: number, player: number): void {
    this.notePress(time);
    if (this.isPlaying(time)) this.flow.input(time, player, JUMP);
    else if (!this.isStillTapping(time) && time >= this.menuPressedAt + DOUBLE_PRESS_MS) this.flow.proceed(time);
  }

  /** Up, W or the throw button. It throws in a steered game, and is a tap in any other. */
  act(time: number, player: number): void {
    this.notePress(time);
    if (this.steers && this.isPlaying(time)) this.flow.input(time, player, THROW);
    else this.tap(time, player);
  }

  steer(time: number, player: number, level: number, isAnalogue: boolean): void {
    const before = this.levelOf(player);
    this.steering[player] = level;
    if (this.levelOf(player) !== before) this.sendSteering(time, player, isAnalogue);
  }

  tilt(time: number, level: number): void {
    const before = this.levelOf(0);
    this.tiltLevel = level;
    if (this.levelOf(0) !== before) this.sendSteering(time, 0, true);
  }

  private get burstTimes(): { gapMs: number; longestMs: number } {
    return this.players > 1 ? BURSTS.duel : BURSTS.alone;
  }

  /** Tilt steers only a lone player, since two cannot share it, and only while nothing else is steering. */
  private levelOf(player: number): number {
    return this.steering[player]! || (this.players === 1 ? this.tiltLevel : 0);
  }

  private sendSteering(time: number, player: number, isAnalogue: boolean): void {
    if (!this.steers) return;
    // Steering is a lasting state, so a change made just before this screen came up still applies to it.
    const from = Math.max(time, this.flow.enteredAt);
    this.flow.input(from, player, steerTo(this.levelOf(player)), isAnalogue ? ANALOGUE_GRID : 1);
  }
}
