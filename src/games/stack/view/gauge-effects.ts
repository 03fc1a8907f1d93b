import { GOLD, INK } from "../../../scene/effects";
import { times } from "../../../scene/geometry";
import type { Particle } from "../../../scene/particles";
import { DOT, facetedPolygon } from "../../../scene/shapes";
import { MOST_FISH } from "../rules/rewards";

/** From one pip of a gauge to the next. */
export const PIP_GAP = 0.42;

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

export const GAUGES = {
  sockets: pips({ shape: DOT, colour: "#18245690", size: [0.19, 0.19] }),
  fish: pips({ shape: FISH_PIP, colour: "#ff9a40", size: [0.16, 0.16] }),
  shields: pips(
    { shape: SHIELD_PIP, colour: INK, size: [0.22, 0.22] },
    { shape: SHIELD_PIP, colour: GOLD, size: [0.17, 0.17] },
  ),
};
