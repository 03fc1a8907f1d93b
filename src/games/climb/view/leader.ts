import type { Vector } from "../../../physics/vector";
import type { Frame } from "../../../scene/game-view";
import type { RunEvent } from "../../../simulation/events";
import type { ClimbEventType, ClimbRun } from "../rules/state";
import type { Opponent } from "../../../activity/opponent";
import { ClimbView } from ".";

/** A room's round as its leader sees it, with their nearest rivals around them. The leader is in the first slot. */
export class LeaderView extends ClimbView {
  private leader: Opponent | null = null;

  override bossPlace(run: ClimbRun): Vector {
    return super.bossPlace(this.runOr(run));
  }

  override aim(run: ClimbRun): void {
    super.aim(this.runOr(run), "play");
  }

  override draw(frame: Frame<ClimbRun>): void {
    const index = frame.opponents.findIndex(({ slot }) => slot === 0);
    const leader = frame.opponents[index]!;
    if (leader !== this.leader) {
      if (this.leader) this.leader.timeline.listener = null;
      leader.timeline.listener = (event) => this.react(event as RunEvent<ClimbEventType>);
      this.climbers[0]!.character = this.opponents[index]!;
      this.leader = leader;
    }
    super.draw({ ...frame, run: this.runOr(frame.run), between: leader.between });
  }

  private runOr(run: ClimbRun): ClimbRun {
    return (this.leader?.timeline.run as ClimbRun | undefined) ?? run;
  }
}
