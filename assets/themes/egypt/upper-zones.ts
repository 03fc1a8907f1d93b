import { times } from "../../../src/scene/geometry";
import { beams, streak } from "../../clouds";
import { column, styled } from "../../cutouts";
import { flock, landmark } from "../../journey";
import { moon, nebula, planet, rocket } from "../../planets";
import {
  fog,
  inSky,
  RISING_LANTERNS,
  deepSpace,
  rowOf,
  stormLand,
  stormSky,
  sunbeams,
  things,
  world,
  type UpperZone,
} from "../../upper-zones";
import { BARQUE, CAMEL, CRESCENT, FALCON, FALCON_SPIRIT, OASIS, palm, pyramid, RED, STATION, TEMPLE } from "./pictures";
import {
  DUSK,
  DUST_DEVIL,
  ECLIPSE,
  GATE,
  LOTUS,
  NILE,
  PYLONS,
  SKY_PYRAMID,
  sphinx,
  TENTS,
  TOWN,
} from "./upper-pictures";

const GLOOM = "#502448";
const NIGHT_PYRAMID = pyramid(6, 0, ["#88b4d8", "#80a8d0"]);
const PLAIN_PYRAMID = column(DUSK, [0, 1, 1.3, 0], -0.2);

// prettier-ignore
export const UPPER_ZONES: UpperZone[] = [
  {
    sky: stormSky(GLOOM, "#d87868", 3.4, inSky("storm", DUST_DEVIL, [[-3.1, -12.2, 1.4]], { pinY: 0.6 })),
    landmarks: [flock("storm", FALCON, 1.4, -0.4)],
    land: stormLand({ shape: "mesa", height: 2.3, spacing: 3, colour: "#b86050", cap: "#e89868" }, GLOOM, sphinx("#b86058", "#602c50"), [2.85, -0.2, 1.6]),
  },
  {
    sky: [inSky("mist", beams("#ffffe0", 17, 0.62, [[-1.25, 0.07], [-1.08, 0.1], [-0.88, 0.05]]), [[1.5, 2, -1]], { pinX: 1, pinY: 1 })],
    landmarks: [
      landmark("mist", OASIS, [[3.1, -1.3, 0.75], [-5.4, 0.6, 0.9], [5.2, -1.2, 0.7]], { haze: 0.55 }),
      landmark("mist", TEMPLE, [[-2.9, -0.2, 1.35]], { haze: 0.3, rate: 0.12 }),
    ],
    land: [
      things("mist", 0, LOTUS, { spacing: 1.3, y: [-1.6, -1.2], scale: [0.6, 1] }, { haze: 0.68, fog: [1.4, -1.2, 1] }),
      things("mist", 1, GATE, [[-3, -1.3, 1.15], [5.6, -1.3, 1.2]], { haze: 0.1, fog: [1.6, -1.1, 0.9] }),
      things("mist", 1, LOTUS, [[2.2, -1.3, 1.05]], { haze: 0.35, fog: [2, -1.1, 1] }),
      fog("mist", 1, 0.55),
      things("mist", 2, LOTUS, [[3.7, -1.6, 1.9], [-5.6, -1.6, 2.2]], { fog: [1, -1, 0.4] }),
      fog("mist", 2, 0.1, { shape: "dune", colour: "#409888", glow: 0 }),
      things("mist", 2, styled(palm(8), { colour: "#104050" }), [[-4.1, -3.8, 3.4], [-2.4, -3.6, 2.3], [2.7, -3.8, -2.5]], { rate: 0.02 }),
    ],
  },
  {
    sky: [sunbeams(beams("#ffe090", 9.5, 0.55, times(8, (i) => [0.15 + 0.38 * i, 0.16])), 2.8, -3.6)],
    landmarks: [landmark("sunset", BARQUE, [[-2.3, -0.6, 1.05]], { swayX: 0.3, tempo: 0.3, haze: 0.12, glow: 0.3 })],
    land: [
      { kind: "orb", ...rowOf("sunset", 0), x: 2.8, y: -3.6, radius: 1.9, halo: 1.45, colour: "#ffe8a0" },
      things("sunset", 0, streak("#f07060", "#ffd090"), [[3.6, 1.2, 1.5], [3.3, 7.6, 2], [2.6, 7.2, 1.3], [-3.6, 4.2, 1.8]], { haze: 0.3, swayX: 0.4, tempo: 0.15 }),
      things("sunset", 0, PLAIN_PYRAMID, [[3.7, -0.7, 1.4], [1.9, -0.7, 0.9], [-5.2, -0.7, 1.5]], { haze: 0.35 }),
      fog("sunset", 0, 0.3, { shape: "dune", colour: "#ff9868" }),
      things("sunset", 1, PYLONS, [[-2.6, -0.5, -1.25]], { haze: 0.08, fog: [2, -0.2, 0.35] }),
      fog("sunset", 1, 0.05, { shape: "dune", colour: "#d85858", glow: 0 }, -0.5),
      things("sunset", 1, CAMEL, [[1.7, -1.2, 0.75], [2.6, -1.25, 0.75], [3.5, -1.15, 0.75]], { swayX: 0.15, tempo: 0.15 }),
      fog("sunset", 2, 0, { shape: "dune", colour: "#883050", glow: 0, height: 1.5 }),
      things("sunset", 2, styled(palm(8), { colour: "#481838" }), [[-4, -2.4, 2.8], [4.2, -2.4, -2.2]]),
    ],
  },
  {
    sky: [inSky("night", nebula(["#a0e8f0", "#3070c0"]), [[0, 2, -1]])],
    landmarks: [
      landmark("night", CRESCENT, [[3.1, 1.4, 0.85]], { rate: 0.03 }),
      landmark("night", FALCON_SPIRIT, [[-2.3, -1.1, 1.15]], { rate: 0.1 }),
    ],
    land: [
      RISING_LANTERNS,
      things("night", 0, TOWN, [[5.4, 4, 0.9], [-5.2, 3, 0.7]], { haze: 0.3, swayY: 0.08, tempo: 0.5 }),
      things("night", 0, NIGHT_PYRAMID, [[-5, -1.4, 2]], { haze: 0.55 }),
      fog("night", 0, 0.5, { shape: "dune", colour: "#90c0e8", glow: 0 }, -1.3),
      things("night", 1, NIGHT_PYRAMID, [[2.9, -0.9, 3.9]], { haze: 0.15, fog: [2, -1, 0.5] }),
      things("night", 1, TENTS, [[-2.7, -0.6, 1.5]]),
      fog("night", 1, 0.2, { shape: "dune", colour: "#90c0f0", glow: 0, height: 0.45 }, -0.6),
      fog("night", 2, 0, { shape: "dune", colour: "#385898", glow: 0, height: 1.1, haze: [0, 0.1] }, -0.5),
    ],
  },
  {
    landmarks: [
      landmark("orbit", moon("#ffe8c0", 0.9), [[-3.2, -0.8, 1.25]], { rate: 0.03 }),
      landmark("orbit", STATION, [[2.7, -0.1, 0.75]], { haze: 0.1, rate: 0.15 }),
      landmark("orbit", rocket(RED), [[3.5, -4.4, 0.45]], { rate: 0.03, recedes: false, exits: true, haze: 0.15 }),
    ],
    land: world({ colour: "#1888b8", air: "#ffc070", rays: 0 }, NILE),
  },
  {
    landmarks: [
      landmark("space", ECLIPSE, [[-2.8, -0.7, 1.05]], { rate: 0.06, swayX: 0, swayY: 0 }),
      landmark("space", moon("#ffd0a0", 0.9), [[3.3, -0.4, 0.5]], { rate: 0.1 }),
    ],
    land: deepSpace(
      planet(["#c85840", "#e88048", "#ffb060", "#e87848", "#ffd898", "#f8a058", "#d86848", "#f8b070"], ["#48a8b0", "#a0e0d0", "#fff0c0", "#ffe0a0", "#78d0c8", "#3898b0"]),
      1,
      SKY_PYRAMID,
    ),
  },
];
