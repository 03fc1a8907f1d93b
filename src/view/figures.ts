import fragment from "../../assets/shaders/colour.frag?raw";
import vertex from "../../assets/shaders/figure.vert?raw";
import { Geometry } from "./geometry";
import { Layer } from "./layer";
import { buildModel, FIGURE_FORMAT, JOINTS, type Model } from "./model";
import type { Stage } from "./stage";

const SLOTS = 4;

/** Where each number of a pose is. assets/shaders/figure.vert says what they do. */
export const POSE = {
  x: 0,
  y: 1,
  tilt: 2,
  scale: 3,
  stretch: 4,
  yaw: 5,
  wings: 6,
  flail: 7,
  eyes: 8,
  worry: 9,
  wind: 10,
  opacity: 11,
} as const;
const POSE_SIZE = 12;

/** Every jointed model, in one draw call. Script writes a dozen numbers for each; the vertex shader does the rest. */
export class Figures {
  private readonly poses: Float32Array = new Float32Array(SLOTS * POSE_SIZE);
  private readonly layer: Layer;

  constructor(stage: Stage) {
    const joints = Object.fromEntries(JOINTS.map((name, index) => [name.toUpperCase(), `${index}.0`]));
    this.layer = new Layer(stage, {
      name: "figures",
      vertex,
      fragment,
      format: FIGURE_FORMAT,
      blend: "straight",
      solid: true,
      uniforms: { poses: this.poses },
      defines: { SLOTS, ...joints },
    });
  }

  /** Replaces the cast, and gives each model's pose to write to. */
  cast(models: readonly Model[]): Float32Array[] {
    const geometry = new Geometry();
    models.forEach((model, slot) => buildModel(geometry, model, slot));
    this.layer.setGeometry(geometry);
    return models.map((_, slot) => this.poses.subarray(slot * POSE_SIZE, (slot + 1) * POSE_SIZE));
  }
}
