import type { Body } from "../physics/body";
import { lerp } from "../physics/scalar";
import type { Player, PlayerState } from "../simulation/run";
import { CameraRig } from "./camera";
import type { Look, Stance, StanceName } from "./character";
import { approach, smoothstep, wobble } from "./easing";
import { FACES, POSE, type Figure } from "./figures";
import { TURN } from "./geometry";

/** A character that has not been drawn for this long appears anew. */
const ABSENCE_SECONDS = 3;
const EASING_RATE = 16;
/** How far a character stretches for each unit a second of upward speed. */
const STRETCH_GAINS: Partial<Record<PlayerState, number>> = { jumping: 0.026, falling: -0.006 };
const FACE_FOR: Partial<Record<StanceName, number>> = {
  cheering: FACES.joy,
  tumbling: FACES.impact,
  lying: FACES.daze,
};

/** Animates one character from its state in the rules. */
export class CharacterView {
  /** Where it is drawn. */
  x: number = 0;
  y: number = 0;
  /** Set by the game's view: where it looks (-1 to 1), whether a hit is coming, and whether it lies on the floor. */
  gaze: number = 0;
  worried: boolean = false;
  resting: boolean = false;
  cheering: boolean = false;
  /** It cheers once it has come to rest, though it is out. */
  isProud: boolean = false;
  /** It cheers at once, for a card or the end of a clip. */
  isPosing: boolean = false;
  /** How far to the side of its place in the rules it is drawn, how large, and how fast it spins once it is out. */
  offset: number = 0;
  size: number = 1;
  spin: number = 0;
  /** How far above its place in the rules it is drawn. */
  lift: number = 0;
  /** How far what it stands on has given way. */
  dip: number = 0;
  /** How far it has gathered itself for a jump, from 0 to 1, and how far it leans, in radians. */
  crouch: number = 0;
  tilt: number = 0;
  private rejoicedAt: number = -1;
  private squashedAt: number = -1;
  private appearedAt: number = -1;
  private drawnAt: number = Infinity;

  private readonly pose: Float32Array;

  /** The `twin` shows on the far side of the field while it crosses an edge. */
  constructor(
    private readonly figure: Figure,
    private readonly twin: Figure | null,
    private readonly look: Look,
  ) {
    this.pose = figure.pose;
  }

  /** Grows from zero size. */
  appear(time: number): void {
    this.appearedAt = this.drawnAt = time;
    this.pose[POSE.tilt] = 0;
  }

  /** The pose changes at once, without easing, so that the very next frame answers the tap. */
  jump(): void {
    this.pose[POSE.wings] = 1.1;
    this.pose[POSE.stretch] = 0.3;
  }

  rejoice(time: number): void {
    this.rejoicedAt = time;
  }

  squash(time: number): void {
    this.squashedAt = time;
  }

  draw({ body, previous, state }: Player, between: number, camera: CameraRig, seconds: number): void {
    const { time } = camera;
    if (time > this.drawnAt + ABSENCE_SECONDS) this.appear(time);
    this.drawnAt = time;
    this.x = this.offset + lerp(previous.x, body.x, between);
    this.y = this.lift + lerp(previous.y, body.y, between);
    const stance = this.look.stances[this.stanceIn(state)];
    this.stretch(stance, state, body, time, seconds);
    this.turn(state, body, camera, seconds);
    this.express(stance, state, time, seconds);
    this.show(camera);
  }

  /** In the air it stretches with its speed, up to the stance's limit. A landing or a crouch squashes it. */
  private stretch(stance: Stance, state: PlayerState, { velocity }: Body, time: number, seconds: number): void {
    const gain = STRETCH_GAINS[state];
    const stretch = gain === undefined ? stance.stretch : Math.min(stance.stretch, velocity.y * gain);
    const squash = 0.32 * wobble(time - this.squashedAt) + 0.1 * this.crouch;
    this.ease(POSE.stretch, stretch - squash, Math.min(1, 2 * approach(EASING_RATE, seconds)));
  }

  private turn(state: PlayerState, { velocity }: Body, { reducedMotion, time }: CameraRig, seconds: number): void {
    const { pose } = this;
    const { sway, tempo, somersault } = this.look.gait;
    if (state === "jumping" && somersault > 0 && !reducedMotion && !this.cheering) {
      pose[POSE.tilt]! -= somersault * seconds;
    } else if (state === "out" && !this.resting) {
      pose[POSE.tilt]! -= (this.spin + velocity.x * 1.7) * seconds;
    } else {
      // After a somersault it comes upright by the shorter way.
      const upright = Math.round(pose[POSE.tilt]! / TURN) * TURN;
      const swayed = state === "idle" ? sway * Math.sin(tempo * time) : 0;
      this.ease(POSE.tilt, upright + this.tilt + swayed, approach(EASING_RATE, seconds));
    }
  }

  private express({ wings, flail, eyes, wind }: Stance, state: PlayerState, time: number, seconds: number): void {
    const { crouch } = this;
    const share = approach(EASING_RATE, seconds);
    const isGlad = state === "idle" && time - this.rejoicedAt < 0.4;
    this.ease(POSE.wings, isGlad ? 2.1 : wings + 0.55 * crouch + 4 * Math.abs(this.tilt), share);
    this.ease(POSE.flail, flail, share);
    this.ease(POSE.eyes, eyes - 0.2 * crouch, share);
    this.ease(POSE.wind, wind, share);
    const face = isGlad ? FACES.joy : FACE_FOR[this.stanceIn(state)];
    this.pose[POSE.mood] = face ?? lerp(Math.max(0, this.pose[POSE.mood]!), Number(this.worried), share);
    this.ease(POSE.yaw, this.gaze * 0.34, share * 0.7);
  }

  private show({ wall, time }: CameraRig): void {
    const { x, twin } = this;
    const scale = this.size * smoothstep(0, 0.3, time - this.appearedAt);
    this.figure.show(x, this.y - this.dip, scale);
    if (!twin || Math.abs(x) < wall - 1) return;
    twin.pose.set(this.pose);
    twin.show(x - Math.sign(x) * 2 * wall, this.y - this.dip, scale);
  }

  private stanceIn(state: PlayerState): StanceName {
    if (state === "out" && !this.resting) return "tumbling";
    if (state === "out") return this.isProud ? "cheering" : "lying";
    if (this.isPosing) return "cheering";
    if (state !== "idle") return state === "jumping" ? "rising" : "falling";
    if (this.cheering) return "cheering";
    return this.worried ? "worried" : "standing";
  }

  private ease(index: number, goal: number, share: number): void {
    this.pose[index]! += (goal - this.pose[index]!) * share;
  }
}
