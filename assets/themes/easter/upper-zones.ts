import { times } from "../../../src/scene/geometry";
import { beams, CLOUD, streak } from "../../clouds";
import { placed, styled } from "../../cutouts";
import { landmark } from "../../journey";
import { airship, kite } from "../../landmarks";
import { asteroid, galaxy, moon, planet, rocket } from "../../planets";
import {
  bank,
  fog,
  ground,
  inSky,
  deepSpace,
  rowOf,
  stormLand,
  stormSky,
  sunbeams,
  things,
  world,
  type UpperZone,
} from "../../upper-zones";
import { CREAM, HARE_MOON, NEAR_TREE, NEST, ORCHARD, PINK, STATION, TREE, tulip } from "./pictures";
import {
  CARROT_ROCKET,
  COMET,
  DUSK,
  eggHouse,
  FAIR,
  HAMLET,
  LAMP_FLOWER,
  MILL_IN_STORM,
  mushroom,
  PAINTED_WORLD,
  smallMushroom,
  tent,
} from "./upper-pictures";

const GLOOM = "#1c4458";
const BENT_TREE = styled(placed(TREE, 0, 0, 1, 1, -0.065), { colour: "#387868" });

// prettier-ignore
export const UPPER_ZONES: UpperZone[] = [
  {
    sky: stormSky(GLOOM, "#68a8b8", 3),
    landmarks: [landmark("storm", kite("#f0e8b0", "#e890a8"), [[-2.6, -0.9, 0.95], [5.8, -1, 0.8]], { tempo: 1.6, swayY: 0.25, rate: 0.1, glow: 0.4 })],
    land: stormLand({ shape: "hill", height: 1.7, spacing: 3.6, colour: "#387868", trees: { shapes: BENT_TREE, spacing: 2.2, size: 0.85 } }, GLOOM, MILL_IN_STORM, [2.9, -1.8, 1.25]),
  },
  {
    sky: [inSky("mist", beams("#fff0f8", 16, 0.6, [[-1.85, 0.07], [-1.68, 0.09], [-1.36, 0.09]]), [[0, 5, 1]], { pinY: 1 })],
    landmarks: [
      landmark("mist", ORCHARD, [[-3, -0.4, 0.75], [5.4, 0.6, 0.9], [-5.2, -1.2, 0.7]], { haze: 0.55, rate: 0.12 }),
      landmark("mist", NEST, [[2.9, -0.6, 1.3]], { haze: 0.32 }),
    ],
    land: [
      things("mist", 0, smallMushroom("#a888e0"), { spacing: 1.7, y: [-1.6, -1], scale: [0.45, 0.85] }, { haze: 0.45, fog: [0, -1.4, 1] }),
      things("mist", 1, mushroom("#b068d0", 0.3, 0.8), [[-3.8, -1.3, 1.45], [5.6, -1.3, 1.6]], { haze: 0.1, fog: [0.4, -1.2, 0.6] }),
      things("mist", 1, mushroom("#c078d0", -0.25, 0.85), [[3.2, -1.3, 1.1]], { haze: 0.1, fog: [0.4, -1.2, 0.6] }),
      fog("mist", 1, 0.55),
      things("mist", 2, mushroom("#e85898", 0.45, 1.05), [[-3, -1.6, 1.05]], { glow: 0.3 }),
      ground("mist", 2, { shape: "hill", height: 1.1, spacing: 4, colour: "#382870", haze: [0, 0.05], trees: { shapes: placed(smallMushroom("#e85898"), 0, 0, 0.36, 0.3), spacing: 1.5, size: 1.1 } }, -0.3),
    ],
  },
  {
    sky: [sunbeams(beams("#ffe8b0", 10, 0.55, times(6, (i) => [0.3 + 0.4 * i, 0.15])), -2.6, -3.5)],
    landmarks: [
      landmark("sunset", airship(["#f89860", "#ffc088"], "#7868a8"), [[2.6, -0.4, 1.15]], { swayX: 0.4, tempo: 0.3, haze: 0.22 }),
      landmark("sunset", CLOUD, [[-3.2, -1.2, 1.2], [5.6, -2, 1.2]], { colour: "#ffc0a8", glow: 0.7, rate: 0.1 }),
    ],
    land: [
      { kind: "orb", ...rowOf("sunset", 0), x: -2.6, y: -3.5, radius: 1.75, halo: 1.4, colour: "#fff2c0" },
      things("sunset", 0, streak("#f8a090", "#ffe8b0"), [[3.6, 4.2, 1.8], [3.2, 1.2, 1.3]], { haze: 0.3, swayX: 0.4, tempo: 0.15 }),
      fog("sunset", 0, 0.35, { colour: "#e890a0", glow: 0, trees: { shapes: styled(TREE, { colour: "#d080a0" }), spacing: 0.9, size: 0.7 } }),
      things("sunset", 1, FAIR, [[-2.7, -0.5, 1.12]], { haze: 0.05, fog: [1.4, -0.4, 0.3] }),
      things("sunset", 1, tent(DUSK), [[2.3, -0.4, 1.1], [3.7, -0.4, 0.8], [5.4, -0.4, 1]], { haze: 0.12 }),
      fog("sunset", 1, 0.05, { colour: "#a060a8", glow: 0, height: 0.5 }, -0.5),
      fog("sunset", 2, 0, { colour: "#604088", glow: 0 }, -0.3),
      things("sunset", 2, styled(tulip(PINK), { colour: "#382868" }), { spacing: 0.8, y: [-1.9, -1.2], scale: [0.9, 1.5] }, { swayX: 0.03, tempo: 1.3 }),
    ],
  },
  {
    landmarks: [
      landmark("night", HARE_MOON, [[-2.6, -0.8, 1.55]], { rate: 0.1, swayX: 0, swayY: 0 }),
      landmark("night", CLOUD, [[3.3, -1.6, 1.2], [5.8, 0, 1]], { colour: "#6888d0", rate: 0.15 }),
    ],
    land: [
      things("night", 0, HAMLET, [[3, 0.1, 1.2], [-5.2, 2, 0.8]], { haze: 0.25, swayY: 0.08, tempo: 0.5 }),
      bank("night", 0, 0.8, 0.55, {}, -1.4),
      things("night", 1, styled(NEAR_TREE, { colour: "#c0b8f8" }), [[-3.7, -0.7, 2.8]], { haze: 0.1 }),
      things("night", 1, eggHouse("#d0a8e8"), [[-2.3, -0.4, 1.6], [5.2, -0.4, 1.4]], { haze: 0.15 }),
      fog("night", 1, 0.1, { colour: "#4890b8", glow: 0, height: 0.4 }, -0.55),
      fog("night", 2, 0, { colour: "#284888", glow: 0 }),
      things("night", 2, LAMP_FLOWER, [[-4.1, -1.9, 2.3], [-2.6, -1.9, 1.5], [4, -1.9, -3], [2.6, -1.9, -1.8], [5.6, -1.9, 2]], { swayX: 0.04, tempo: 1 }),
    ],
  },
  {
    landmarks: [
      landmark("orbit", moon("#fff0e0", 0.9), [[3.2, 0.2, 0.7]], { rate: 0.03 }),
      landmark("orbit", STATION, [[-2.7, -0.7, 0.72]], { haze: 0.12, rate: 0.15 }),
      landmark("orbit", COMET, [[2.4, -2.1, 0.7]], { rate: 0.05 }),
    ],
    land: world({ colour: "#70d8d8", air: "#ffb8e0", rays: 0 }, PAINTED_WORLD),
  },
  {
    landmarks: [
      landmark("space", galaxy(["#fff0c8", "#ff88c8"]), [[2.7, -0.4, 1.7]], { rate: 0.05 }),
      landmark("space", rocket(PINK), [[-3, -0.2, 0.9]], { rate: 0.05 }),
    ],
    land: deepSpace(
      planet(["#b090f0", "#b090f0", "#b090f0", CREAM, PINK, PINK, CREAM, "#b090f0", "#ffe0b0", "#b090f0"], ["#a888f8", "#88c8ff", "#a0f0d0", "#fff0b0", "#ffc0a0", "#ff88c0"], 0.14),
      -1,
      [...asteroid("#e8a8e0", 1), ...placed(CARROT_ROCKET, -0.1, 0.62, 0.8)],
    ),
  },
];
