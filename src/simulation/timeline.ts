import type { RunEvent } from "./events";
import { NO_INPUT, steeringIn, type Input } from "./input";
import { dropSteering, entry, inputOf, insert, playerOf, search, tickOf, type Log } from "./input-log";
import type { Rules } from "./rules";
import { copyRun, type Run } from "./run";
import type { Setup } from "./setup";

/** How many ticks lie between two keyframes, which are copies of the run, and how many are kept. */
export interface KeyframePolicy {
  every: number;
  keep: number;
}

/** Enough keyframes to roll back for a late tap, and for the lab to step back through the last 15 seconds. */
const RECENT: KeyframePolicy = { every: 360, keep: 6 };
export const WHOLE: KeyframePolicy = { every: 600, keep: Infinity };
/** For a run that is only played forwards. */
export const NO_KEYFRAMES: KeyframePolicy = { every: Infinity, keep: 1 };

/** In a room, an input may be put back by this many ticks at most. What lies further back is final. */
export const UNSETTLED_TICKS = 48;

const EMITTED_KEPT = 32;

/**
 * A run, its inputs, and keyframes from which any moment can be played again. A live game, a replay and a
 * ghost are each one of these.
 *
 * A tap reaches the page a little after it was made. The timeline rolls back to put it in its own tick,
 * so the run does not depend on when frames happened to fall.
 */
export class Timeline<R extends Run = Run> {
  run: R;
  /** Gets each event once, however often its tick is played. */
  listener: ((event: RunEvent) => void) | null = null;
  /** True once the tuning has changed in mid-run. Its setup and log then no longer reproduce this run. */
  retuned: boolean = false;
  private readonly keyframes: R[];
  private readonly inputs: Input[];
  private emitted: string[] = [];
  /** The next entry of the log to play. */
  private cursor: number;

  /** It begins with a copy of `start` if that is given, and can then go back no further. */
  constructor(
    readonly rules: Rules<R>,
    public setup: Setup,
    readonly log: Log = [],
    private readonly policy: KeyframePolicy = RECENT,
    start?: R,
  ) {
    this.run = start ? copyRun(start) : rules.start(setup);
    this.cursor = search(log, entry(this.run.tick, 0, NO_INPUT));
    this.keyframes = [copyRun(this.run)];
    this.inputs = this.run.players.map(() => NO_INPUT);
  }

  step(): void {
    const { listener } = this;
    this.play();
    const { events, tick } = this.run;
    for (let i = 0; listener && i < events.length; i++) {
      // An event is recognised by its tick, player, type and count. Its index in the list would not do, because a late
      // tap puts its own events before those of the other player.
      const { player, type } = events[i]!;
      const earlier = events.slice(0, i).filter((event) => event.player === player && event.type === type);
      const key = `${tick} ${player} ${type} ${earlier.length}`;
      if (this.emitted.includes(key)) continue;
      if (this.emitted.push(key) > EMITTED_KEPT) this.emitted.shift();
      listener(events[i]!);
    }
  }

  /** Steps until the run has reached a tick, or has ended. */
  playUntil(tick: number): void {
    while (this.run.tick < tick && this.run.outcome === "playing") this.step();
  }

  /** Gives a player's input to any tick: one to come, or one that has been played already. */
  enter(tick: number, player: number, input: Input): void {
    const present = this.run.tick;
    if (tick < present) this.goTo(tick);
    tick = Math.max(tick, this.run.tick);
    // If an earlier input is still waiting to be played, the rules cannot yet say whether this one has an effect.
    const hasPendingInput = tickOf(this.log[this.cursor] ?? -1) >= tick;
    if (tick > present || hasPendingInput || this.rules.acceptsInput(this.run, player, input)) {
      // Steering that is logged for later ticks was sampled before this input, and must not override it.
      if (steeringIn(input) !== null) dropSteering(this.log, tick, player);
      insert(this.log, tick, player, input);
      this.dropKeyframesAfter(tick);
    }
    while (this.run.tick < present) this.step();
  }

  /** Gives each player's input to the coming tick, as a bot chooses it. */
  enterForEach(choose: (run: R, player: number) => Input): void {
    for (let player = 0; player < this.inputs.length; player++) {
      const input = choose(this.run, player);
      if (input !== NO_INPUT) this.enter(this.run.tick, player, input);
    }
  }

  /** Seeks to a tick, or to the oldest keyframe, without emitting events. */
  seek(tick: number): void {
    this.goTo(tick);
    this.emitted = [];
  }

  /** A second timeline with the same inputs, which stands at a tick, or at the oldest that this one can go back to. */
  copyAt(tick: number): Timeline<R> {
    const copy = new Timeline(this.rules, this.setup, this.log, NO_KEYFRAMES, this.keyframeFor(tick));
    copy.playUntil(tick);
    return copy;
  }

  /** Rolls back, if need be, so that the log can be changed from this tick on. */
  reopen(tick: number): void {
    if (tick < this.run.tick) this.goTo(tick);
    this.dropKeyframesAfter(this.run.tick);
  }

  retune(setup: Setup): void {
    this.rules.retune(this.run, (this.setup = setup));
    this.retuned = true;
    // Playing on from an earlier keyframe would lose the change, so those are dropped.
    this.keyframes.splice(0, Infinity, copyRun(this.run));
  }

  private keyframeFor(tick: number): R {
    return this.keyframes.findLast((run) => run.tick <= tick) ?? this.keyframes[0]!;
  }

  private goTo(tick: number): void {
    const keyframe = this.keyframeFor(tick);
    if (tick < this.run.tick || keyframe.tick > this.run.tick) {
      this.run = copyRun(keyframe);
      this.cursor = search(this.log, entry(keyframe.tick, 0, NO_INPUT));
    }
    while (this.run.tick < tick) this.play();
  }

  private play(): void {
    const { run, log, inputs, keyframes, policy } = this;
    for (let player = 0; player < inputs.length; player++) inputs[player] = NO_INPUT;
    for (; this.cursor < log.length && tickOf(log[this.cursor]!) === run.tick; this.cursor++) {
      inputs[playerOf(log[this.cursor]!)] = inputOf(log[this.cursor]!);
    }
    this.rules.step(run, inputs);
    if (run.tick < keyframes[keyframes.length - 1]!.tick + policy.every) return;
    if (keyframes.push(copyRun(run)) > policy.keep) keyframes.shift();
  }

  private dropKeyframesAfter(tick: number): void {
    while (this.keyframes.at(-1)!.tick > tick) this.keyframes.pop();
  }
}
