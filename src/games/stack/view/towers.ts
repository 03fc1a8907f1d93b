import type { Opponent } from "../../../activity/opponent";
import { vector, type Vector } from "../../../physics/vector";
import { HOME } from "../../../scene/camera";
import type { Frame, ViewContext } from "../../../scene/game-view";
import { times } from "../../../scene/geometry";
import type { RunEvent } from "../../../simulation/events";
import { towerTop, type StackEventType, type StackRun } from "../rules/state";
import { StackView } from ".";

/** The share of the screen's height that the tops of the towers may spread over. */
const TOPS_SPAN = 0.3;

/** The leaders of a room's round, side by side, each on their own tower. */
export class TowersView extends StackView {
  private readonly tops = { lowest: 0, highest: 0 };

  constructor(context: ViewContext) {
    super({ ...context, players: times(context.slots, () => context.players[0]!), slots: 0 });
  }

  override reached(): number {
    return this.tops.highest;
  }

  override bossPlace(): Vector {
    return vector(0, this.tops.highest + 4.5);
  }

  override aim(run: StackRun): void {
    const { camera } = this.world;
    const { lowest, highest } = this.tops;
    const toFitTops = (2 * camera.halfHeight * TOPS_SPAN) / (highest - lowest);
    camera.goal.altitude = highest;
    camera.goal.spread = this.edge(run) / 4.5;
    camera.aim((lowest + highest) / 2, HOME / 2, Math.min(1, camera.halfWidth / this.edge(run), toFitTops));
  }

  override draw({ run, opponents, seconds }: Frame<StackRun>): void {
    const { lanes } = this;
    const tops: number[] = [];
    opponents.forEach((opponent, i) => {
      const lane = lanes[opponent.slot];
      if (!lane) return;
      const theirs = opponent.timeline.run as StackRun;
      opponent.timeline.listener ??= (event) => this.reactTo(opponent, event as RunEvent<StackEventType>);
      lane.character = this.opponents[i]!;
      lane.x = this.edge(run) * ((2 * opponent.slot + 1) / lanes.length - 1);
      lane.draw(theirs, theirs.players[0]!, opponent.between, seconds, true);
      if (theirs.outcome === "playing") tops.push(towerTop(theirs.players[0]!, theirs.tuning));
    });
    if (tops.length > 0) Object.assign(this.tops, { lowest: Math.min(...tops), highest: Math.max(...tops) });
  }

  private reactTo({ slot }: Opponent, event: RunEvent<StackEventType>): void {
    this.lanes[slot]?.react(event);
  }
}
