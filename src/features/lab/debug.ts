import { steer } from "../../games/climb/rules/motion";
import type { ClimbRun } from "../../games/climb/rules/state";
import { isGoneFor } from "../../games/climb/rules/entities";
import { solidsNear } from "../../games/stack/rules/field";
import type { StackRun } from "../../games/stack/rules/state";
import { integrate, type Body, type Box } from "../../physics/body";
import type { Contact } from "../../physics/sweep";
import { addScaled, vector, type Vector } from "../../physics/vector";
import type { CameraRig } from "../../scene/camera";
import { rgba } from "../../scene/paint";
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
/** A velocity is drawn as the way that it covers in this time; an acceleration, as what it adds to that in its own. */
const LOOK_AHEAD = 0.15;
const ARC_TICKS = 110;

/** Draws what the rules see, over what the view shows. */
export class DebugDrawing {
  /** The middle of the field that is being drawn. */
  private offset: number = 0;

  constructor(
    private readonly lines: Lines,
    private readonly camera: CameraRig,
    private readonly flags: DebugFlags,
  ) {}

  private stack({ players, tuning }: StackRun, middleOf: (player: number) => number): void {
    players.forEach((player, index) => {
      const { block, body, contacts, canJump } = player;
      this.offset = middleOf(index);
      if (this.flags.boxes) {
        const { items, count } = solidsNear(player, tuning.headroom, tuning);
        for (const solid of [...items.slice(0, count), ...(block ? [block] : [])]) this.box(solid, COLOURS.solid);
      }
      this.body(body, [...contacts.items.slice(0, contacts.count), player.blockContact]);
      if (!this.flags.arc || (player.state === "idle" && !canJump)) return;
      // The arc of a jump made now, as the block sees it: it ends on the spot that the penguin would land on.
      const jumper = structuredClone(body);
      jumper.velocity.x -= block?.velocity.x ?? 0;
      if (canJump && block) jumper.jump.y = (tuning.jumpSpeed * player.plan.pace) / TICK;
      this.arc(jumper, tuning.maxFallSpeed, block ? block.y : 0, () => 0);
    });
  }

  private climb({ players, platforms, dangers, tuning, line }: ClimbRun): void {
    this.offset = 0;
    if (this.flags.boxes) {
      for (const platform of platforms)
        if (players.some((_, player) => !isGoneFor(platform, player))) this.box(platform, COLOURS.solid);
      for (const danger of [...dangers, ...players.flatMap(({ snowballs }) => snowballs)])
        this.box(danger, COLOURS.danger);
      this.line(vector(-tuning.climbWidth / 2, line), vector(tuning.climbWidth / 2, line), COLOURS.danger);
    }
    for (const { body, contact, steering } of players) {
      this.body(body, [contact]);
      if (this.flags.arc)
        this.arc(structuredClone(body), tuning.climbFallSpeed, line, (speed) => steer(speed, steering, tuning));
    }
  }

  draw(run: Run, name: "stack" | "climb", middleOf: (player: number) => number): void {
    if (name === "stack") this.stack(run as StackRun, middleOf);
    else this.climb(run as ClimbRun);
  }

  private body(body: Body, contacts: readonly Contact[]): void {
    const middle = vector(body.x, body.y + body.height / 2);
    if (this.flags.boxes) this.box(body, COLOURS.body);
    if (this.flags.vectors) {
      this.arrow(middle, body.gravity, LOOK_AHEAD * LOOK_AHEAD, COLOURS.gravity);
      this.arrow(middle, body.bounce, TICK * LOOK_AHEAD, COLOURS.bounce);
      this.arrow(middle, body.velocity, LOOK_AHEAD, COLOURS.velocity);
    }
    for (const { point, normal } of this.flags.contacts ? contacts : []) {
      if (normal.x === 0 && normal.y === 0) continue;
      this.box({ x: point.x, y: point.y - 0.05, width: 0.1, height: 0.1 }, COLOURS.contact);
      this.arrow(point, normal, 0.7, COLOURS.contact);
    }
  }

  /** Flies a copy of a body with the real integrator, until it comes down to `floor`. */
  private arc(body: Body, maxFallSpeed: number, floor: number, steering: (speed: number) => number): void {
    const travel = vector();
    for (let tick = 0, from = vector(body.x, body.y); tick < ARC_TICKS && body.y >= floor; tick++) {
      body.jump.x = steering(body.velocity.x);
      integrate(body, TICK, maxFallSpeed, travel);
      addScaled(body, travel, TICK);
      if (tick % 4 === 1) this.line(from, body, COLOURS.arc);
      if (tick % 4 === 3) from = vector(body.x, body.y);
    }
  }

  private box({ x, y, width, height }: Box, colour: readonly number[]): void {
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
      camera.pageX(from.x + offset),
      camera.pageY(from.y),
      camera.pageX(to.x + offset),
      camera.pageY(to.y),
      2,
      colour,
    );
  }
}
