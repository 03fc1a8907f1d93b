import { clamp } from "../physics/scalar";
import { STEER_LEVELS } from "../simulation/input";
import type { Controls } from "./controls";

/** A stick or tilt must pass the boundary between two levels by this share of a level, so that a tremble changes nothing. */
const HYSTERESIS = 0.25;

/**
 * Combines each player's keys, fingers and sticks into one steering level. A key or finger that is down is called a
 * hold. The latest hold decides, and a stick counts only while there is none.
 */
export class Steering {
  /** Keys and fingers that are down, oldest first. */
  private readonly holds: Map<string, { player: number; direction: number }> = new Map();
  private readonly leans = { stick: [0, 0], tilt: [0, 0] };

  constructor(private readonly controls: Controls) {}

  hold(time: number, source: string, player: number, direction: number): void {
    // A finger that moves within its side of the screen must not become the latest hold again.
    if (this.holds.get(source)?.direction === direction) return;
    this.holds.delete(source);
    this.holds.set(source, { player, direction });
    this.send(time, player, false);
  }

  /** The player that a key or finger steers, if it is down. */
  holder(source: string): number | undefined {
    return this.holds.get(source)?.player;
  }

  release(time: number, source: string): void {
    const player = this.holder(source);
    if (this.holds.delete(source)) this.send(time, player!, false);
  }

  /** Ends every hold whose source begins with `kind`. Call it when the browser may have swallowed releases. */
  releaseAll(time: number, kind: "key" | "pointer" | "" = ""): void {
    for (const source of this.holds.keys()) if (source.startsWith(kind)) this.release(time, source);
  }

  /** `amount` runs from -1, hard left, to 1. */
  lean(time: number, source: "stick" | "tilt", player: number, amount: number): void {
    const levels = this.leans[source];
    const exact = clamp(amount, -1, 1) * STEER_LEVELS;
    if (Math.abs(exact - levels[player]!) < 0.5 + HYSTERESIS) return;
    levels[player] = Math.round(exact);
    if (source === "tilt") this.controls.tilt(time, levels[player]);
    else this.send(time, player, true);
  }

  private send(time: number, player: number, isAnalogue: boolean): void {
    const latest = [...this.holds.values()].findLast((hold) => hold.player === player);
    const level = latest ? latest.direction * STEER_LEVELS : this.leans.stick[player]!;
    this.controls.steer(time, player, level, isAnalogue);
  }
}
