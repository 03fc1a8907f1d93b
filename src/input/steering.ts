import { clamp } from "../physics/scalar";
import { STEER_LEVELS } from "../simulation/input";
import type { Controls } from "./controls";

/** A wavering hand has to move this far past the edge of a level before the level changes. */
const HYSTERESIS = 0.25;

/** Makes one steering level for each player out of all their keys, fingers, sticks and tilt. The latest hold wins. */
export class Steering {
  /** Keys and fingers that are down, oldest first. */
  private readonly holds: Map<string, { player: number; direction: number }> = new Map();
  private readonly leans = { stick: [0, 0], tilt: [0, 0] };

  constructor(private readonly controls: Controls) {}

  hold(time: number, source: string, player: number, direction: number): void {
    // A finger that trembles where it is has not been put down anew.
    if (this.holds.get(source)?.direction === direction) return;
    this.holds.delete(source);
    this.holds.set(source, { player, direction });
    this.send(time, player, false);
  }

  /** Whose hold it is, if it is one. */
  holder(source: string): number | undefined {
    return this.holds.get(source)?.player;
  }

  release(time: number, source: string): void {
    const player = this.holder(source);
    if (this.holds.delete(source)) this.send(time, player!, false);
  }

  /** For when releases may have been missed: lets go of every hold whose source begins with `kind`. */
  releaseAll(time: number, kind: "key" | "pointer" | "" = ""): void {
    for (const source of this.holds.keys()) if (source.startsWith(kind)) this.release(time, source);
  }

  /** `amount` runs from -1 to 1. */
  lean(time: number, source: "stick" | "tilt", player: number, amount: number): void {
    const levels = this.leans[source];
    const exact = clamp(amount, -1, 1) * STEER_LEVELS;
    if (Math.abs(exact - levels[player]!) < 0.5 + HYSTERESIS) return;
    levels[player] = Math.round(exact);
    this.send(time, player, true);
  }

  private send(time: number, player: number, analogue: boolean): void {
    const latest = [...this.holds.values()].findLast((hold) => hold.player === player);
    const level = latest ? latest.direction * STEER_LEVELS : this.leans.stick[player]! || this.leans.tilt[player]!;
    this.controls.steer(time, player, level, analogue);
  }
}
