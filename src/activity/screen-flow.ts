import { createNanoEvents, type Emitter } from "nanoevents";
import type { RunEvent } from "../simulation/events";
import type { Input } from "../simulation/input";
import type { Rules } from "../simulation/rules";
import type { Run } from "../simulation/run";
import type { Activity, Demonstration, Endless, LabSettings } from "./activity";
import { Attempt } from "./attempt";
import { Countdown } from "./countdown";
import type { Eligibility } from "./eligibility";
import { Playback } from "./playback";
import { assistWith, isSameAssist, NO_ASSIST, type Assist } from "../simulation/assist";

export type Screen = "splash" | "playing" | "paused" | "over";

/** Fresh results ignore taps for this long, so that a late, desperate one cannot dismiss them unseen. */
export const IGNORE_INPUT_MS = 500;
const AUTOPLAY_RESTART_MS = 1500;

export interface FlowEvents {
  /** The run is about to be replaced, or to stop counting for the records. */
  beforeRunEnds(): void;
  /** The attempt has been replaced: by one behind the splash, by one to play, or by one whose results return. */
  run(): void;
  screen(screen: Screen): void;
  /** The beats left before a paused run goes on; 0 when the count ends or is called off. */
  countdown(beats: number): void;
  /** The speed of time has changed, the run has been moved to another tick, or the lab has changed it. */
  playback(): void;
  runEvent(event: RunEvent): void;
}

/** The state machine of the screens. It depends on neither the input devices nor the scene. */
export class ScreenFlow {
  readonly events: Emitter<FlowEvents> = createNanoEvents();
  readonly countdown: Countdown = new Countdown((beats) => this.events.emit("countdown", beats));
  readonly playback: Playback;
  screen: Screen = "splash";
  /** When the present screen came up. */
  enteredAt: number = 0;
  lab: LabSettings | null = null;
  /** True while a game or theme that the player has picked is loading. A run cannot start until it has. */
  isPickLoading: boolean = false;
  isStartWaiting: boolean = false;
  /** The run whose results a replay was opened from. */
  results: Attempt | null = null;
  /** The run that waits while a demonstration is shown. */
  waiting: Attempt | null = null;

  /**
   * `home` is what the splash offers, though the first splash may offer something else. `lessons` says how many
   * landings a new run should still teach.
   */
  constructor(
    public home: Endless,
    readonly autoplay: boolean,
    private readonly lessons: () => number,
    first: Activity = home,
    private assist: Assist = NO_ASSIST,
  ) {
    this.playback = new Playback(this.createAttempt(first, true), autoplay, () => {
      // The lab can step back from the results into the run.
      if (this.screen === "over" && !this.attempt.isReadyForResults) this.enter("playing", this.enteredAt);
      this.events.emit("playback");
    });
  }

  get attempt(): Attempt {
    return this.playback.attempt;
  }

  get activity(): Activity {
    return this.attempt.activity;
  }

  get run(): Run {
    return this.attempt.run;
  }

  get rules(): Rules {
    return this.activity.rules;
  }

  get isWatching(): boolean {
    return this.activity.kind === "replay";
  }

  /** A replay or a demonstration is on the screen, so the player's inputs do not reach the run. */
  get isShowing(): boolean {
    return this.isWatching || this.waiting !== null;
  }

  get isInRound(): boolean {
    return this.activity.kind === "room";
  }

  get isSpectating(): boolean {
    return this.activity.kind === "room" && this.activity.isSpectating;
  }

  /** A run or a replay is going on, or is about to. */
  get isMoving(): boolean {
    return this.countdown.beats > 0 || (this.screen === "playing" && !this.playback.clock.held);
  }

  /** The help that the next run of a game will have. */
  assistFor({ aids }: Rules): Assist | undefined {
    return assistWith(aids, this.assist);
  }

  /** Sets the help for the runs to come. A run that is under way keeps what it began with. */
  setAssist(time: number, assist: Assist): void {
    if (isSameAssist(assist, this.assist)) return;
    this.assist = assist;
    if (this.screen === "splash") this.open(time, this.activity, "splash");
  }

  /** What a run of an activity would count for, if it began now. */
  eligibilityFor(activity: Activity): Eligibility {
    return this.createAttempt(activity, false).eligibility;
  }

  /** Brings the game up to `time`. */
  advance(time: number): void {
    this.advanceCountdown(time);
    if (this.screen === "splash" ? this.rules.isSteered : this.screen !== "paused") this.playUntil(time);
    if (!this.autoplay) return;
    if (this.screen === "splash" || (this.screen === "over" && time > this.enteredAt + AUTOPLAY_RESTART_MS))
      this.start(time);
  }

  /** Input handlers call this too, because an input can come between the countdown's end and the next frame. */
  advanceCountdown(time: number): void {
    if (!this.countdown.advance(time)) return;
    const { clock } = this.playback;
    clock.set(this.countdown.endsAt, clock.ticks);
    this.enter("playing", this.countdown.endsAt);
  }

  /** Passes a player's input to `Playback.enter`, if the present screen takes input. */
  input(time: number, player: number, input: Input, grid: number = 1): void {
    const listening = this.screen === "playing" ? !this.isShowing : this.screen === "splash" && this.rules.isSteered;
    if (!listening || this.autoplay || time < this.enteredAt || player >= this.run.players.length) return;
    this.playUntil(time);
    if (this.screen !== "paused") this.playback.enter(time, player, input, grid);
  }

  /** Starts, resumes or plays again: what a tap does when no run is under way. */
  proceed(time: number): void {
    if (this.screen === "paused") this.countdown.start(time);
    else if (this.screen !== "playing")
      this.start(time, this.activity.kind === "level" ? this.attempt.fromPhase(this.attempt.nextPhase) : this.activity);
    else if (this.isWatching) this.playback.toggleHold();
  }

  /** Starts a run of an activity: by default, of the present one. */
  start(time: number, activity: Activity = this.activity): void {
    this.isStartWaiting = this.isPickLoading && this.screen === "splash" && activity === this.activity;
    if (!this.ignoresInput(time) && !this.isStartWaiting) this.open(time, activity, "playing");
  }

  /** Returns to the splash. `changes` are applied to `home`, the activity that Play starts. */
  leave(time: number, changes: Partial<Endless> = {}): void {
    if (!this.ignoresInput(time)) this.open(time, (this.home = { ...this.home, ...changes }), "splash");
  }

  /** Goes from a replay back to the results that it was opened from, or else to the splash. */
  closeReplay(time: number): void {
    const { results } = this;
    if (results) this.show(time, results, "over");
    else this.leave(time);
  }

  /** Pauses the run, shows a demonstration, and then counts the run in again. */
  demonstrate(time: number, demonstration: Demonstration): void {
    this.enter("paused", time);
    this.show(time, this.createAttempt(demonstration, false), "playing");
  }

  pause(time: number): void {
    if (this.isInRound) return;
    if (this.waiting) return this.show(time, this.waiting, "paused");
    this.isStartWaiting = false;
    this.countdown.cancel();
    if (this.isWatching) return this.playback.hold(true);
    if (this.screen !== "playing" || this.autoplay) return;
    if (this.run.outcome !== "playing") {
      // There is nothing left to resume.
      this.playback.seek(this.attempt.resultsTick);
      return this.enter("over", time);
    }
    const tick = this.attempt.notePause();
    if (tick < this.run.tick) this.playback.seek(tick);
    this.enter("paused", time);
  }

  togglePause(time: number): void {
    if (this.isWatching) this.playback.toggleHold();
    else if (this.screen === "paused" && this.countdown.beats === 0) this.countdown.start(time);
    else this.pause(time);
  }

  /** True while the player cannot change screen: in a room's round, in a demonstration, and just after the results appear. */
  ignoresInput(time: number): boolean {
    const hasFreshResults = this.screen === "over" && time < this.enteredAt + IGNORE_INPUT_MS;
    return this.isInRound || this.waiting !== null || hasFreshResults;
  }

  /** Replaces the present run with a new one of `activity`, even while input is ignored. */
  open(time: number, activity: Activity, screen: Screen): void {
    this.events.emit("beforeRunEnds");
    const attempt = this.createAttempt(activity, screen === "splash");
    if (activity.kind === "practice") this.countIn(time, attempt);
    else this.show(time, attempt, screen);
  }

  private playUntil(time: number): void {
    const { playback, attempt } = this;
    const isLive = this.screen === "playing" && attempt.run.outcome === "playing" && !this.autoplay && !this.isShowing;
    if (!playback.advanceClock(time, isLive)) return this.pause(time);
    playback.play();
    if (this.screen === "playing" && attempt.isReadyForResults) this.enter("over", time);
    if (this.waiting && attempt.run.tick >= attempt.lastTick) this.countIn(time, this.waiting);
  }

  /** Goes on with a run that is in its middle, after a countdown. */
  private countIn(time: number, attempt: Attempt): void {
    this.show(time, attempt, "paused");
    this.countdown.start(time);
  }

  private show(time: number, attempt: Attempt, screen: Screen): void {
    const isReplay = attempt.activity.kind === "replay";
    this.waiting = attempt.activity.kind === "demonstration" ? this.attempt : null;
    if (!isReplay) this.results = null;
    else if (this.screen === "over") this.results = this.attempt;
    const labSpeed = isReplay || attempt.activity.kind === "room" ? 1 : (this.lab?.speed ?? 1);
    this.playback.load(attempt, time, labSpeed * attempt.speed);
    this.countdown.cancel();
    this.events.emit("run");
    this.enter(screen, time);
  }

  private createAttempt(activity: Activity, isSplash: boolean): Attempt {
    const lab = activity.kind === "room" ? null : this.lab;
    const { autoplay: isBot, assist } = this;
    const attempt = new Attempt(activity, { isSplash, isBot, lab, lessons: this.lessons(), assist });
    attempt.timeline.listener = (event) => this.events.emit("runEvent", event);
    return attempt;
  }

  private enter(screen: Screen, time: number): void {
    this.screen = screen;
    this.enteredAt = time;
    this.events.emit("screen", screen);
  }
}
