import { clamp } from "../physics/scalar";
import type { Input } from "../simulation/input";
import { Attempt } from "./attempt";
import { Clock } from "./clock";
import { StallPolicy } from "./stalls";

/** Moves an attempt and its opponents through time: at a speed, held, or by a seek. */
export class Playback {
  readonly clock: Clock = new Clock();
  /** How far the present is between the last two ticks, from 0 to 1. */
  between: number = 1;
  private stalls: StallPolicy = new StallPolicy();

  /** `onChange` is told when the speed has changed, or the run has been moved to another tick. */
  constructor(
    public attempt: Attempt,
    private readonly isBot: boolean,
    private readonly onChange: () => void,
  ) {}

  load(attempt: Attempt, time: number, speed: number): void {
    this.attempt = attempt;
    this.stalls = new StallPolicy();
    this.clock.setRate(speed, false);
    this.clock.set(time, attempt.run.tick);
    this.moveOpponents();
  }

  /** Moves the clock on. `isLive` says that a person is playing. False if a stall calls for a pause. */
  advanceClock(time: number, isLive: boolean): boolean {
    const { clock } = this;
    const stall = clock.stallUntil(time);
    const verdict = stall === 0 ? "catchUp" : isLive ? this.stalls.judge(this.attempt.run.tick, stall) : "skip";
    if (verdict === "catchUp") clock.advance(time);
    else if (verdict === "skip") clock.skipTo(time);
    return verdict !== "pause";
  }

  /** Plays up to the clock. The tick under way is played too, so that the picture can show the present. */
  play(): void {
    const { attempt, clock } = this;
    const { timeline, lastTick } = attempt;
    const { rules } = timeline;
    const ticks = Math.min(clock.ticks, lastTick);
    while (timeline.run.tick < ticks && !(attempt.isReadyForResults && rules.isStill(timeline.run))) {
      if (this.isBot && attempt.activity.kind !== "replay") timeline.enterForEach(rules.bot);
      timeline.step();
    }
    this.between = Math.min(1, ticks + 1 - timeline.run.tick);
    if (ticks === lastTick && !clock.held) this.hold(true);
    this.moveOpponents();
  }

  /** Gives an input to the tick of `time`, which may have been played already; or to the next multiple of `grid`. */
  enter(time: number, player: number, input: Input, grid: number): void {
    const { timeline } = this.attempt;
    const tick = Math.min(Math.floor(this.clock.ticksAt(time)), timeline.run.tick);
    timeline.enter(Math.ceil(tick / grid) * grid, player, input);
  }

  /** Stops time with no pause screen, or lets it go on: for a replay, and for the lab. */
  hold(held: boolean): void {
    this.clock.setRate(this.clock.speed, held);
    this.onChange();
  }

  /** At the end of a replay, going on starts it again. */
  toggleHold(): void {
    if (this.attempt.run.tick >= this.attempt.lastTick) this.seek(0);
    this.hold(!this.clock.held);
  }

  setSpeed(speed: number): void {
    this.clock.setRate(speed, this.clock.held);
    this.onChange();
  }

  seek(tick: number): void {
    const { attempt } = this;
    attempt.timeline.seek(clamp(tick, 0, attempt.lastTick));
    this.clock.jump(attempt.run.tick);
    this.between = 1;
    this.moveOpponents();
    this.onChange();
  }

  private moveOpponents(): void {
    const { opponents, run } = this.attempt;
    for (let i = 0; i < opponents.length; i++) opponents[i]!.follow(run.tick);
  }
}
