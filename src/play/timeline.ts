import { NO_INPUT, type Input, type Mode, type Run, type RunEvent } from "../rules/run";

const KEYFRAME_EVERY = 240;
const KEYFRAMES_KEPT = 2;

/** A copy of the run, and all that has been done and announced since. */
interface Keyframe<R> {
  run: R;
  inputs: Map<number, Input[]>;
  announced: Set<string>;
}

/**
 * A run and its recent past. A tap reaches the page a little after it was made; the timeline puts it in its own
 * tick and plays forward again, so the run does not depend on when frames happened to fall.
 */
export class Timeline<R extends Run = Run> {
  run: R;
  private readonly keyframes: Keyframe<R>[] = [];
  private readonly idle: readonly Input[];

  constructor(
    private readonly mode: Mode<R>,
    run: R,
    private readonly announce: (event: RunEvent) => void,
  ) {
    this.run = run;
    this.idle = run.players.map(() => NO_INPUT);
    this.keep();
  }

  /** Gives a player's input to the coming tick or to one that has been played already. */
  enter(tick: number, player: number, input: Input): void {
    const present = this.run.tick;
    tick = Math.max(tick, this.keyframes[0]!.run.tick);
    const { inputs } = this.keyframeAt(tick);
    inputs.set(tick, (inputs.get(tick) ?? this.idle).with(player, input));
    if (tick === present) return;
    this.run = structuredClone(this.keyframeAt(tick).run);
    while (this.run.tick < present) this.step(tick);
  }

  /** Plays a tick. `changedAt` is the tick from which a replayed past may differ from what was kept. */
  step(changedAt: number = Infinity): void {
    const { run } = this;
    const { inputs, announced } = this.keyframeAt(run.tick);
    this.mode.step(run, inputs.get(run.tick) ?? this.idle);
    for (let i = 0; i < run.events.length; i++) {
      const event = run.events[i]!;
      const key = `${run.tick} ${event.player} ${event.type} ${i}`;
      if (!announced.has(key)) this.announce(event);
      announced.add(key);
    }
    const keyframe = this.keyframeAt(run.tick);
    if (keyframe.run.tick === run.tick && run.tick > changedAt) keyframe.run = structuredClone(run);
    else if (run.tick - keyframe.run.tick === KEYFRAME_EVERY) this.keep();
  }

  private keep(): void {
    this.keyframes.push({ run: structuredClone(this.run), inputs: new Map(), announced: new Set() });
    if (this.keyframes.length > KEYFRAMES_KEPT) this.keyframes.shift();
  }

  private keyframeAt(tick: number): Keyframe<R> {
    let index = this.keyframes.length - 1;
    while (this.keyframes[index]!.run.tick > tick) index--;
    return this.keyframes[index]!;
  }
}
