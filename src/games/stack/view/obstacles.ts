import { outlined } from "../../../scene/outlines";
import { DANGER } from "../../../scene/effects";
import { DEPTHS } from "../../../scene/depths";
import { POSE } from "../../../scene/figures";
import { mirrored } from "../../../scene/model";
import { slabEdge, slabLook } from "../../../scene/slabs";
import type { World } from "../../../scene/world";

/** An obstacle as it is drawn in one frame. `x` is its centre and `y` its bottom. */
export interface ObstaclePose {
  x: number;
  y: number;
  width: number;
  height: number;
  heading: number;
  /** The field's walls, at which slabs are cut off. */
  left: number;
  right: number;
  /** A figure cannot be cut off, so it grows from 0 to 1 as it comes through a wall. */
  scale: number;
}

/** Adds what one obstacle needs to the scene, and gives the function that draws it in a frame. */
export type ObstacleLook = (world: World) => (pose: ObstaclePose) => void;

export const sealLook: ObstacleLook = ({ figures, theme }) => {
  const { seal } = theme.hurdles;
  const [rightward, leftward] = [seal, mirrored(seal)].map((model) =>
    figures.add(outlined(model, "danger"), DEPTHS.props),
  );
  return ({ x, y, heading, scale }) => {
    const figure = heading > 0 ? rightward! : leftward!;
    // The model is a little larger than its box, so that a near miss never counts as a hit.
    figure.show(x, y, 1.1 * scale);
    figure.pose[POSE.tilt] = 0.06 * Math.sin(3 * x);
  };
};

const BALL_RADIUS = 0.42;

export const snowballLook: ObstacleLook = ({ figures, theme }) => {
  const figure = figures.add(outlined(theme.hurdles.snowball, "danger"), DEPTHS.props);
  return ({ x, y, scale }) => {
    figure.show(x, y - 0.114 * scale, 0.95 * scale);
    figure.pose[POSE.tilt] = -x / BALL_RADIUS;
  };
};

const DECOY = slabLook("#482848", "cross");
const DECOY_EDGE = slabEdge([DANGER, 0.075], ["#140a28", 0.125]);
const SPIKE = slabLook("#ffffff", "none");
const SPIKE_LENGTH = 0.26;
/** The spikes hang in the shade, and without a glow would be lost against a dark landmark. */
const SPIKE_GLOW = 8;

/** A dark block with spikes that hang from it, all within its box. */
export const decoyLook: ObstacleLook =
  ({ slabs }) =>
  ({ x, y, width, height, left, right }) => {
    const first = slabs.count;
    slabs.add(x, y + SPIKE_LENGTH, width, height - SPIKE_LENGTH, 3);
    slabs.setLook(DECOY, 0);
    slabs.clip(left, right);
    for (let spike = 1; spike >= -1; spike--) {
      slabs.add(x + (width * spike) / 3, y, width / 3, SPIKE_LENGTH, 3);
      slabs.glow(SPIKE_GLOW);
      slabs.taper(1);
      slabs.setLook(SPIKE, 0);
      slabs.clip(left, right);
    }
    slabs.outlineFrom(first, DECOY_EDGE);
  };
