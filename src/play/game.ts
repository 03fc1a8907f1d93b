import { createNanoEvents, type Emitter } from "nanoevents";
import { isOut, JUMP, NO_INPUT, type Mode, type Run, type RunEvent, type Setup } from "../rules/run";
import { ticksIn } from "../rules/time";
import { Clock } from "./clock";
import { Timeline } from "./timeline";

export type Screen = "splash" | "playing" | "paused" | "over";

/** From the last player's loss to the results. */
const RESULTS_AFTER = ticksIn(500);
/** Fresh results ignore taps for this long, so that a late, desperate one cannot dismiss them unseen. */
const DEAF_MS = 500;
const COUNTDOWN_BEAT_MS = 400;
const COUNTDOWN_BEATS = 3;
const AUTOPLAY_REPLAY_MS = 1500;

export interface GameEvents {
  /** A new run is laid out: behind the splash, or to be played at once. */
  run(): void;
  screen(screen: Screen): void;
  /** The beats left before a paused run goes on; 0 when the count ends or is called off. */
  countdown(beats: number): void;
  happened(event: RunEvent): void;
}

/** The screens' state machine, and the loop that turns time and taps into ticks. It knows no device and no picture. */
export class Game<R extends Run = Run> {
  readonly events: Emitter<GameEvents> = createNanoEvents();
  screen: Screen = "splash";
  countdown: number = 0;
  /** How far the present is between the last two ticks, from 0 to 1. */
  between: number = 1;
  private timeline: Timeline<R>;
  private readonly clock: Clock = new Clock();
  private enteredAt: number = 0;
  private resumeAt: number = Infinity;
  private lostAt: number = Infinity;

  constructor(
    readonly mode: Mode<R>,
    private readonly nextSetup: () => Setup,
    readonly autoplay: boolean,
  ) {
    this.timeline = this.createTimeline();
  }

  get run(): R {
    return this.timeline.run;
  }

  /** Brings the game up to `time`. */
  advance(time: number): void {
    if (this.screen === "paused") this.countDown(time);
    if (this.screen === "playing" || this.screen === "over") this.playUntil(time);
    if (!this.autoplay) return;
    if (this.screen === "splash" || (this.screen === "over" && time > this.enteredAt + AUTOPLAY_REPLAY_MS)) {
      this.start(time);
    }
  }

  /** The one thing a player can do. `time` is when they did it, which may be before the last frame. */
  tap(time: number, player: number = 0): void {
    if (this.screen === "paused") this.resume(time);
    else if (this.screen !== "playing") this.start(time);
    else if (time > this.enteredAt && !this.autoplay) {
      this.playUntil(time);
      const tick = Math.floor(this.clock.ticksAt(time));
      this.timeline.enter(Math.min(tick, this.run.tick), player, JUMP);
    }
  }

  start(time: number): void {
    if (this.isDeaf(time)) return;
    if (this.screen !== "splash") this.layOut();
    this.clock.set(time, 0);
    this.enter("playing", time);
  }

  pause(time: number): void {
    if (this.autoplay) return;
    if (this.screen === "playing") this.enter("paused", time);
    this.resumeAt = Infinity;
    this.count(0);
  }

  togglePause(time: number): void {
    if (this.screen === "paused" && this.countdown === 0) this.resume(time);
    else this.pause(time);
  }

  /** Back to the splash. */
  leave(time: number): void {
    if (this.isDeaf(time)) return;
    this.pause(time);
    this.layOut();
    this.enter("splash", time);
  }

  private isDeaf(time: number): boolean {
    return this.screen === "over" && time < this.enteredAt + DEAF_MS;
  }

  private resume(time: number): void {
    if (this.countdown > 0) return;
    this.resumeAt = time + COUNTDOWN_BEATS * COUNTDOWN_BEAT_MS;
    this.count(COUNTDOWN_BEATS);
  }

  private countDown(time: number): void {
    if (this.countdown === 0) return;
    this.count(Math.min(COUNTDOWN_BEATS, Math.max(0, Math.ceil((this.resumeAt - time) / COUNTDOWN_BEAT_MS))));
    if (this.countdown > 0) return;
    this.clock.set(this.resumeAt, this.clock.ticks);
    this.enter("playing", this.resumeAt);
  }

  private count(beats: number): void {
    if (beats === this.countdown) return;
    this.countdown = beats;
    this.events.emit("countdown", beats);
  }

  /** The tick under way is played too, so that the picture can show the present instead of trailing it. */
  private playUntil(time: number): void {
    this.clock.advance(time);
    const { ticks } = this.clock;
    while (this.run.tick <= ticks && !(this.screen === "over" && this.mode.isStill(this.run))) {
      if (this.autoplay) this.letBotPlay();
      this.timeline.step();
      this.lostAt = this.run.players.every(isOut) ? Math.min(this.lostAt, this.run.tick) : Infinity;
      if (this.run.tick === this.lostAt + RESULTS_AFTER) this.enter("over", time);
    }
    this.between = Math.min(1, ticks + 1 - this.run.tick);
  }

  private letBotPlay(): void {
    for (let player = 0; player < this.run.players.length; player++) {
      const input = this.mode.bot(this.run, player);
      if (input !== NO_INPUT) this.timeline.enter(this.run.tick, player, input);
    }
  }

  private createTimeline(): Timeline<R> {
    return new Timeline(this.mode, this.mode.start(this.nextSetup()), (event) => this.events.emit("happened", event));
  }

  private layOut(): void {
    this.timeline = this.createTimeline();
    this.lostAt = Infinity;
    this.events.emit("run");
  }

  private enter(screen: Screen, time: number): void {
    this.screen = screen;
    this.enteredAt = time;
    this.events.emit("screen", screen);
  }
}
