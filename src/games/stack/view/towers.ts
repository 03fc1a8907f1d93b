import type { Opponent } from "../../../activity/opponent";
import { vector, type Vector } from "../../../physics/vector";
import type { Frame, ViewContext } from "../../../scene/game-view";
import { times } from "../../../scene/geometry";
import type { RunEvent } from "../../../simulation/events";
import type { Stacker, StackEventType, StackRun } from "../rules/state";
import { StackView } from ".";

/** The leaders of a room's round, side by side, each on their own tower. */
export class TowersView extends StackView {
  /** The camera is aimed before a frame is drawn, so it goes by the last frame's. */
  private rivals: readonly Opponent[] = [];

  constructor(context: ViewContext) {
    super({ ...context, players: times(context.slots, () => context.players[0]!), slots: 0 });
  }

  protected override playersIn(): readonly Stacker[] {
    return this.rivals.map(({ timeline }) => (timeline.run as StackRun).players[0]!);
  }

  override bossPlace(): Vector {
    return vector(0, this.heights.shown + 4.5);
  }

  override aim(run: StackRun): void {
    super.aim(run, "play", 0);
  }

  override draw({ run, opponents, seconds }: Frame<StackRun>): void {
    const { lanes } = this;
    this.rivals = opponents.filter(({ slot }) => lanes[slot]);
    opponents.forEach((opponent, i) => {
      const lane = lanes[opponent.slot];
      if (!lane) return;
      const theirs = opponent.timeline.run as StackRun;
      opponent.timeline.listener ??= (event) => this.reactTo(opponent, event as RunEvent<StackEventType>);
      lane.setCharacter(this.opponents[i]!);
      lane.x = this.edge(run) * ((2 * opponent.slot + 1) / lanes.length - 1);
      lane.draw(theirs, theirs.players[0]!, opponent.between, seconds, true);
    });
  }

  private reactTo({ slot }: Opponent, event: RunEvent<StackEventType>): void {
    this.lanes[slot]?.react(event);
  }
}
