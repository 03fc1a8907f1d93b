import { integrate, type Body, type Box } from "../../physics/body";
import type { Contact } from "../../physics/sweep";
import { addScaled, vector, type Vector } from "../../physics/vector";
import type { CameraRig } from "../../scene/camera";
import { rgba } from "../../scene/paint";
import type { DebugPen, GameLab } from "../../simulation/lab";
import type { Run } from "../../simulation/run";
import { TICK } from "../../simulation/time";
import type { Lines } from "./lines";

export interface DebugFlags {
  boxes: boolean;
  vectors: boolean;
  contacts: boolean;
  arc: boolean;
}

const COLOURS = {
  body: rgba("#00e676"),
  solid: rgba("#ff2fd0"),
  danger: rgba("#ff3030"),
  velocity: rgba("#ffe600"),
  gravity: rgba("#1f4dff"),
  bounce: rgba("#ff7a00"),
  contact: rgba("#ff1744"),
  arc: rgba("#101840"),
};
/** In seconds. A velocity's arrow is the distance that it covers in this time, and an acceleration's is what it adds to that. */
const LOOK_AHEAD = 0.15;
const ARC_TICKS = 110;

/** Draws what the rules see, over what the view shows. */
export class DebugDrawing implements DebugPen {
  /** Where the view draws the field that is being drawn. */
  private offset: Vector = vector();

  constructor(
    private readonly lines: Lines,
    private readonly camera: CameraRig,
    private readonly flags: DebugFlags,
    private readonly fieldOf: (player: number) => Vector,
  ) {}

  draw(run: Run, { drawDebug }: GameLab): void {
    this.offset = vector();
    if (drawDebug) return drawDebug(run, this);
    for (const { body } of run.players) this.body(body, []);
  }

  useFieldOf(player: number): void {
    this.offset = this.fieldOf(player);
  }

  box(box: Box, role: "solid" | "danger"): void {
    if (this.flags.boxes) this.outline(box, COLOURS[role]);
  }

  limit(from: Vector, to: Vector): void {
    if (this.flags.boxes) this.line(from, to, COLOURS.danger);
  }

  body(body: Body, contacts: readonly Contact[]): void {
    const middle = vector(body.x, body.y + body.height / 2);
    if (this.flags.boxes) this.outline(body, COLOURS.body);
    if (this.flags.vectors) {
      this.arrow(middle, body.gravity, LOOK_AHEAD * LOOK_AHEAD, COLOURS.gravity);
      this.arrow(middle, body.bounce, TICK * LOOK_AHEAD, COLOURS.bounce);
      this.arrow(middle, body.velocity, LOOK_AHEAD, COLOURS.velocity);
    }
    for (const { point, normal } of this.flags.contacts ? contacts : []) {
      if (normal.x === 0 && normal.y === 0) continue;
      this.outline({ x: point.x, y: point.y - 0.05, width: 0.1, height: 0.1 }, COLOURS.contact);
      this.arrow(point, normal, 0.7, COLOURS.contact);
    }
  }

  /** Flies a copy of the body with the real integrator. */
  arc(original: Body, maxFallSpeed: number, floor: number, steer?: (speed: number) => number): void {
    if (!this.flags.arc) return;
    const body = structuredClone(original);
    const travel = vector();
    for (let tick = 0, from = vector(body.x, body.y); tick < ARC_TICKS && body.y >= floor; tick++) {
      body.jump.x = steer?.(body.velocity.x) ?? 0;
      integrate(body, TICK, maxFallSpeed, travel);
      addScaled(body, travel, TICK);
      if (tick % 4 === 1) this.line(from, body, COLOURS.arc);
      if (tick % 4 === 3) from = vector(body.x, body.y);
    }
  }

  private outline({ x, y, width, height }: Box, colour: readonly number[]): void {
    const corners = [
      vector(x - width / 2, y),
      vector(x + width / 2, y),
      vector(x + width / 2, y + height),
      vector(x - width / 2, y + height),
    ];
    corners.forEach((corner, i) => this.line(corners.at(i - 1)!, corner, colour));
  }

  private arrow(from: Vector, direction: Vector, scale: number, colour: readonly number[]): void {
    const length = Math.hypot(direction.x, direction.y);
    if (length === 0) return;
    const tip = vector(from.x + direction.x * scale, from.y + direction.y * scale);
    const [x, y] = [(0.14 * direction.x) / length, (0.14 * direction.y) / length];
    this.line(from, tip, colour);
    for (const side of [-1, 1]) this.line(tip, vector(tip.x - x + side * y, tip.y - y - side * x), colour);
  }

  private line(from: Vector, to: Vector, colour: readonly number[]): void {
    const { camera, offset } = this;
    this.lines.add(
      camera.pageX(from.x + offset.x),
      camera.pageY(from.y + offset.y),
      camera.pageX(to.x + offset.x),
      camera.pageY(to.y + offset.y),
      2,
      colour,
    );
  }
}
