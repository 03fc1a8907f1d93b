import { DEPTHS } from "../../../scene/depths";
import { GOLD, INK, outward } from "../../../scene/effects";
import { times, TURN } from "../../../scene/geometry";
import type { Particle } from "../../../scene/particles";
import { BALL, facetedPolygon } from "../../../scene/shapes";
import { MOST_FISH } from "../rules/rewards";

/** From one pip of a gauge to the next. */
export const PIP_GAP = 0.68;

/** A row towards +x, to be cut off after so many. */
function pips(...looks: Particle[]): Particle[] {
  return times(MOST_FISH, (i) => looks.map((look): Particle => ({ ...look, at: [PIP_GAP * (i + 0.5), 0] }))).flat();
}

const FISH_PIP = facetedPolygon(
  [
    [1, 0],
    [0.45, 0.55],
    [-0.35, 0.25],
    [-1, 0.6],
    [-1, -0.6],
    [-0.35, -0.25],
    [0.45, -0.55],
  ],
  0,
);
const SHIELD_PIP = facetedPolygon(
  [
    [0, 1],
    [0.85, 0.7],
    [0.75, -0.3],
    [0, -1],
    [-0.75, -0.3],
    [-0.85, 0.7],
  ],
  0.1,
);

/** The fish in a row. Each stands on a dark disc, so that none looks like one to catch. */
export const GAUGES = {
  sockets: pips(
    { shape: BALL, colour: INK, size: [0.33, 0.33] },
    { shape: FISH_PIP, colour: "#6474b4", size: [0.25, 0.25] },
  ),
  fish: pips({ shape: FISH_PIP, colour: "#ff9a40", size: [0.26, 0.26] }),
};

/** One badge for each shield, on the rim of the bubble. They leave its top free for the jump's arrow. */
export const SHIELD_BADGES = [130, 50, 163, 17, 196].map((degrees) => {
  const at = outward((degrees * TURN) / 360, 1.1, 0.72);
  const layers = [
    ["#ffffff", 0.36],
    [INK, 0.31],
    [GOLD, 0.23],
  ] as const;
  return layers.map(([colour, size]): Particle => ({
    shape: SHIELD_PIP,
    colour,
    size: [size, size],
    at,
    depth: DEPTHS.behindFigures,
  }));
});
