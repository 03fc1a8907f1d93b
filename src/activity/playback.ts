import { clamp } from "../physics/scalar";
import type { Input } from "../simulation/input";
import { UNSETTLED_TICKS } from "../simulation/timeline";
import { Attempt } from "./attempt";
import { Clock } from "./clock";
import { StallPolicy } from "./stalls";

/** Plays an attempt and its ghosts. It can change their speed, stop them, or seek to any tick. */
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
    this.moveGhosts();
  }

  /** Advances the clock. `isLive` says that a person is playing. Returns false if a stall should pause the game. */
  advanceClock(time: number, isLive: boolean): boolean {
    const { clock } = this;
    // A room's round follows the server's clock, so it always catches up after a stall.
    const stall = this.attempt.activity.kind === "room" ? 0 : clock.stallUntil(time);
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
    if (ticks === lastTick && !clock.held && attempt.activity.kind === "replay") this.hold(true);
    this.moveGhosts();
  }

  /** Enters an input at the tick of `time`, rounded up to a multiple of `grid`. A past tick is played again. */
  enter(time: number, player: number, input: Input, grid: number): void {
    const { timeline, activity } = this.attempt;
    const present = timeline.run.tick;
    const earliest = activity.kind === "room" ? present - UNSETTLED_TICKS : 0;
    const tick = clamp(Math.floor(this.clock.ticksAt(time)), earliest, present);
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
    this.moveGhosts();
    this.onChange();
  }

  private moveGhosts(): void {
    const { ghosts, run } = this.attempt;
    for (let i = 0; i < ghosts.length; i++) ghosts[i]!.follow(run.tick, this.between);
  }
}
