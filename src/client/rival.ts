import { lastTickOf, type Opponent } from "../activity/opponent";
import type { InputStream } from "../online/input-stream";
import type { Result, Standing } from "../online/protocol";
import { roundResultOf } from "../online/ranking";
import type { RoundPlan } from "../online/round";
import { clamp } from "../physics/scalar";
import { shorten } from "../recording/name-length";
import { lengthOf, type Player } from "../simulation/run";
import { ticksIn } from "../simulation/time";
import { Timeline } from "../simulation/timeline";

/** A rival is shown this far behind their last report, so that they seldom have to stop and wait for the next. */
const LAG_TICKS = ticksIn(330);
/** How quickly the lag is corrected. A rival who is this many ticks further behind than usual plays at double speed. */
const CATCH_UP_TICKS = 200;
const MOST_TICKS_A_FRAME = 300;
/** A longer name would reach over the player. A big screen has no player, and shows whole names. */
const TAG_LENGTH = 12;
/** Two keyframes are enough, because only a late tap ever makes a rival's run roll back. */
const KEYFRAMES = { every: 480, keep: 2 };

/** Another player's run in a room, replayed from their inputs as those come in. It is never played ahead of them. */
export class Rival implements Opponent {
  readonly seat: number;
  name: string;
  tag: string;
  readonly character: string;
  readonly outfit: string;
  readonly isOwn: boolean = false;
  readonly timeline: Timeline;
  between: number = 1;
  slot: number = -1;
  /** The result that the server found, once it has arrived. */
  result: Result | undefined;
  private isRemoved: boolean = false;
  /** How far the run has been shown, in ticks with a fraction. */
  private position: number = 0;

  constructor(
    { seat, name, character, outfit }: Standing,
    private readonly plan: RoundPlan,
    private readonly stream: InputStream,
    isOnBigScreen: boolean = false,
  ) {
    [this.seat, this.name, this.character, this.outfit] = [seat, name, character, outfit];
    this.tag = isOnBigScreen || shorten(name, TAG_LENGTH) === name ? name : `${shorten(name, TAG_LENGTH - 2)}…`;
    this.timeline = new Timeline(plan.rules, plan.setup, stream.log, KEYFRAMES);
    stream.beforeChange = (tick) => this.timeline.reopen(tick);
  }

  get player(): Player {
    return this.timeline.run.players[0]!;
  }

  /** Whether the run has been shown to its end. */
  get isOver(): boolean {
    const { run } = this.timeline;
    return this.isRemoved || (run.tick >= this.lastTick && (run.outcome !== "playing" || this.result !== undefined));
  }

  get standing(): Result {
    return (this.isOver && this.result) || roundResultOf(this.timeline, "survived");
  }

  /** For a player who has been taken out of the round. Their name is shown no more. */
  remove(): void {
    [this.isRemoved, this.name, this.tag] = [true, "", ""];
  }

  advance(ticks: number): void {
    const { timeline } = this;
    const lag = this.stream.tick - this.position;
    const speed = timeline.run.outcome === "playing" ? 1 + Math.max(lag - LAG_TICKS, -LAG_TICKS) / CATCH_UP_TICKS : 1;
    const step = lag > 2 * MOST_TICKS_A_FRAME ? MOST_TICKS_A_FRAME : clamp(ticks * speed, 0, MOST_TICKS_A_FRAME);
    this.position = Math.min(this.position + step, this.lastTick);
    while (timeline.run.tick < this.position) timeline.step();
    this.between = clamp(this.position + 1 - timeline.run.tick, 0, 1);
  }

  private get lastTick(): number {
    const { run } = this.timeline;
    if (run.outcome !== "playing") return lastTickOf(lengthOf(run), run);
    return Math.min(this.stream.tick, this.result?.ticks ?? this.plan.ticks);
  }
}
