import { settledBy, type InputStream, type InputUpdate } from "../../online/input-stream";
import type { Result } from "../../online/protocol";
import { roundResultOf } from "../../online/ranking";
import type { RoundPlan } from "../../online/round";
import { entry, playerOf, search, tickOf, type Log } from "../../simulation/input-log";
import { ticksIn, TICKS_PER_SECOND } from "../../simulation/time";
import { NO_KEYFRAMES, Timeline, UNSETTLED_TICKS } from "../../simulation/timeline";
import { digest } from "../digest";
import type { Checkpoint } from "./room";

/**
 * A run is cut off when its reports are this far behind the clock. Inputs may be 5 s late, and the rest allows for the
 * gap between two reports and for a clock that is a little off.
 */
export const CUT_AFTER_TICKS = ticksIn(5700);
/** A stick gives 20 a second, and two thumbs about as many. */
const MAX_INPUTS_A_SECOND = 45;
/** How long a run that was taken over from another node may wait for its first report. */
const HANDOVER_TICKS = ticksIn(2000);
/**
 * A run is verified in strides of at least this many ticks, because switching between runs costs as much as many ticks.
 */
const STRIDE_TICKS = 60;

function digestBefore(log: Log, tick: number): string {
  return digest(log.slice(0, search(log, entry(tick, 0, 0))).join());
}

/** One seat's run in a round, played by the server from the inputs that it reports. */
export class VerifiedRun {
  /** Null while the run goes on. */
  result: Result | null = null;
  /** The tick at which it ends at the latest: the time limit, or when the host ended the match. */
  lastTick: number;
  private readonly timeline: Timeline;
  private hasReported: boolean = false;

  /** `inherited` is how far another node had verified it, and `takenAt` the round's tick at which this one took over. */
  constructor(
    private readonly plan: RoundPlan,
    private readonly stream: InputStream,
    private readonly inherited: Checkpoint | undefined,
    private readonly takenAt: number,
  ) {
    this.timeline = new Timeline(plan.rules, plan.setup, stream.log, NO_KEYFRAMES);
    this.lastTick = plan.ticks;
  }

  get hasBegun(): boolean {
    return this.stream.tick > 0 || this.inherited !== undefined;
  }

  /** How far the run has been verified. Null until that is beyond the checkpoint inherited from another node. */
  get checkpoint(): Checkpoint | null {
    const { run, log } = this.timeline;
    if (run.tick <= (this.inherited?.result.ticks ?? 0)) return null;
    return { result: this.resultAs("cut"), inputsDigest: digestBefore(log, run.tick) };
  }

  /** An update that no honest page could send ends the run where it stands. `now` is the round's tick. */
  receive(update: InputUpdate, now: number): void {
    if (this.result) return;
    if (!this.isPossible(update)) return this.cut(now);
    this.stream.apply(update);
    this.hasReported = true;
  }

  /**
   * Plays the inputs that can no longer change, but never ahead of the clock. Cuts the run off if reports have stopped.
   */
  advance(now: number): void {
    if (this.result) return;
    const { tick } = this.stream;
    const settled = Math.min(settledBy(tick), now);
    if (this.hasReported && settled >= Math.min(this.timeline.run.tick + STRIDE_TICKS, this.lastTick))
      this.playUntil(settled);
    const isWaiting = !this.hasReported && now < this.takenAt + HANDOVER_TICKS;
    if (now > tick + CUT_AFTER_TICKS && !isWaiting) this.cut(now);
  }

  /** Ends the run after the inputs that have been reported so far. */
  cut(now: number): void {
    if (this.hasReported && !this.result) this.playUntil(Math.min(this.stream.tick, now));
    this.result ??= this.checkpoint?.result ?? this.inherited?.result ?? this.resultAs("cut");
  }

  private resultAs(unended: Result["end"]): Result {
    return roundResultOf(this.timeline, unended);
  }

  private playUntil(tick: number): void {
    const { timeline, lastTick } = this;
    const { run } = timeline;
    timeline.playUntil(Math.min(tick, lastTick));
    if (run.outcome !== "playing" || run.tick >= lastTick) this.result = this.resultAs("survived");
  }

  private isPossible([tick, index, ...entries]: InputUpdate): boolean {
    const { stream, inherited } = this;
    const { log } = stream;
    const most = (this.plan.ticks / TICKS_PER_SECOND) * MAX_INPUTS_A_SECOND;
    if (index > log.length || index + entries.length > most) return false;
    let last = index === 0 ? -1 : tickOf(log[index - 1]!);
    for (const packed of entries) {
      if (tickOf(packed) <= last || playerOf(packed) !== 0) return false;
      last = tickOf(packed);
    }
    if (last > tick + UNSETTLED_TICKS) return false;
    if (inherited && !this.hasReported) {
      const whole = [...log.slice(0, index), ...entries];
      if (digestBefore(whole, inherited.result.ticks) !== inherited.inputsDigest) return false;
    }
    const verified = this.hasReported ? (inherited?.result.ticks ?? 0) : 0;
    return stream.firstTickChanged(index, entries) >= Math.max(settledBy(stream.tick), verified);
  }
}
