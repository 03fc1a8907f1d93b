import { TICK_MS } from "../simulation/time";

/** A longer gap between two frames is a stall. */
const STALL_MS = 250;
const SLOW_FRAME_MS = 1000 / 30;
/** Added to a count of ticks, so that rounding cannot put the very start of a tick into the tick before. */
const ROUNDING = 1e-6;

/** Maps the page's time, in which frames and input events are stamped, to ticks. */
export class Clock {
  speed: number = 1;
  held: boolean = false;
  private anchorTime: number = 0;
  private anchorTicks: number = 0;
  private latest: number = 0;

  /** The number of ticks that had passed at the latest frame, with a fraction for the tick under way. */
  get ticks(): number {
    return this.ticksAt(this.latest);
  }

  /** Sets the clock to read `ticks` at the page's `time`. */
  set(time: number, ticks: number): void {
    this.anchorTime = this.latest = time;
    this.anchorTicks = ticks;
  }

  jump(ticks: number): void {
    this.set(this.latest, ticks);
  }

  setRate(speed: number, held: boolean): void {
    this.jump(this.ticks);
    this.speed = speed;
    this.held = held;
  }

  /** Milliseconds from the latest time seen to this one, if that is a stall; otherwise 0. */
  stallUntil(time: number): number {
    return time - this.latest > STALL_MS ? time - this.latest : 0;
  }

  advance(time: number): void {
    if (time > this.latest) this.latest = time;
  }

  /** Goes on to `time` as if one slow frame had passed. */
  skipTo(time: number): void {
    this.set(time, this.ticksAt(this.latest + SLOW_FRAME_MS));
  }

  ticksAt(time: number): number {
    if (this.held || time <= this.anchorTime) return this.anchorTicks;
    return this.anchorTicks + ((time - this.anchorTime) * this.speed) / TICK_MS + ROUNDING;
  }
}
