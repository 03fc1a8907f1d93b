import { puff, STARBURST } from "../../scene/effects";
import type { Frame } from "../../scene/game-view";
import { slabLook, type Slabs } from "../../scene/slabs";
import type { EventType, RunEvent } from "../../simulation/events";
import { FieldView } from "../field-view";
import type { FlutterRun } from "./rules";

const PAD_X = 4.15;
const PAD_LOOK = slabLook("#ffc21f", "none");
const NEXT_PAD_LOOK = slabLook("#6670a8", "none");

export function addPad(slabs: Slabs, x: number, bottom: number, height: number, isNext: boolean = false): void {
  slabs.add(x, bottom, 0.35, height, 0);
  slabs.setLook(isNext ? NEXT_PAD_LOOK : PAD_LOOK, 0);
}

/** It reads the run and owns no rule. */
export class FlutterView extends FieldView<FlutterRun> {
  private readonly puff = this.world.particles.define(puff(this.world.theme.dust));
  private readonly stars = this.world.particles.define(STARBURST);

  /** Draws the pad to fly at and, in grey, the one after it. */
  protected drawField({ run, opponents, live }: Frame<FlutterRun>): void {
    // Whoever is out in a room goes on watching the rivals.
    const flying = [...run.players, ...opponents.map(({ player }) => player)].find(({ state }) => state !== "out");
    const { score } = (live && flying) || run.players[0]!;
    for (const index of [score, score + 1]) {
      const { side, bottom, height } = run.course.padAt(index);
      addPad(this.world.slabs, side * PAD_X, bottom, height, index > score);
    }
    run.players.forEach(({ body, state }, i) => {
      this.players[i]!.gaze = Math.sign(body.velocity.x);
      this.players[i]!.resting = state === "out" && body.y === 0;
    });
  }

  react({ type, player, x, y }: RunEvent<EventType<FlutterRun>>): void {
    if (type === "flap") this.players[player]!.jump();
    if (type === "miss") this.world.camera.shake();
    if (type === "pad") this.stars.play(x, y + 0.6, 0.5);
    else this.puff.play(x, y);
  }
}
