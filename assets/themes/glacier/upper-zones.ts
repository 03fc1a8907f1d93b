import { times } from "../../../src/scene/geometry";
import { beams, CLOUD, streak } from "../../clouds";
import { placed, styled } from "../../cutouts";
import { landmark } from "../../journey";
import { airship, kite } from "../../landmarks";
import { asteroid, galaxy, moon, nebula, planet, rocket } from "../../planets";
import {
  bank,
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
import { BEACON, CRYSTALS, GROVE, PINE, RED, STATION, WHALE } from "./pictures";
import { ARCTIC, CAMP, CASTLE, LANDER, LIGHT_ON_CRAG, NEEDLES, tower, VILLAGE } from "./upper-pictures";

const GLOOM = "#282c60";
const TOWERS = [tower(1.5, 0.2), tower(1.1, 0.22)] as const;
const BOB = { swayY: 0.08, tempo: 0.5 };

// prettier-ignore
export const UPPER_ZONES: UpperZone[] = [
  {
    sky: stormSky(GLOOM, "#9098d0", -2.9),
    landmarks: [landmark("storm", kite("#ffe0c0", RED), [[3, -1.1, 1.1], [-5.8, -1, 0.8]], { tempo: 1.6, swayY: 0.25, rate: 0.1, glow: 0.4 })],
    land: stormLand({ shape: "peak", height: 3.1, spacing: 2.1, colour: "#6068a8", cap: "#d8e0ff" }, GLOOM, LIGHT_ON_CRAG, [2.9, -2.1, 1.35]),
  },
  {
    sky: [inSky("mist", beams("#ffffe0", 17, 0.66, [[-1.25, 0.07], [-1.08, 0.1], [-0.88, 0.05]]), [[-1.5, 2, 1]], { pinX: -1, pinY: 1 })],
    landmarks: [
      landmark("mist", GROVE, [[-2.9, -1.3, 0.75], [5.4, 0.6, 0.9], [-5.2, -1.2, 0.7]], { haze: 0.5 }),
      landmark("mist", BEACON, [[2.8, -0.6, 1.5]], { haze: 0.22 }),
    ],
    land: [
      things("mist", 0, NEEDLES[2], { spacing: 1.5, y: [-1.6, -1], scale: [0.5, 0.85] }, { others: [NEEDLES[1]], haze: 0.62, fog: [0.8, -1.2, 1] }),
      things("mist", 1, NEEDLES[1], [[-1.9, -1.3, 0.9], [3.7, -1.3, 1.35], [-5, -1.3, 1.1]], { haze: 0.25, fog: [1.8, -1.1, 1] }),
      fog("mist", 1, 0.55),
      things("mist", 2, NEEDLES[0], [[-3.1, -1.6, 1.5]], { fog: [1.6, -1, 0.7] }),
      things("mist", 2, NEEDLES[2], [[2.3, -1.6, 1.2], [5.2, -1.6, 1.4]], { fog: [1.4, -1, 0.7] }),
      fog("mist", 2, 0.25),
      things("mist", 2, styled(PINE, { colour: "#186068" }), [[-4.2, -1.6, 3], [-2.3, -1.7, 1.6], [3, -1.7, 1.7], [4.1, -1.6, 2.7], [5.6, -1.6, 3.4], [-5.6, -1.6, 3.6]]),
    ],
  },
  {
    sky: [sunbeams(beams("#ffe090", 10, 0.55, times(6, (i) => [0.3 + 0.4 * i, 0.15])), -2.3, -3.2)],
    landmarks: [
      landmark("sunset", airship(["#d85088", "#ffc0a8"], "#683080"), [[2.6, -0.4, 1.2]], { swayX: 0.4, tempo: 0.3, haze: 0.15 }),
    ],
    land: [
      { kind: "orb", ...rowOf("sunset", 0), x: -2.3, radius: 1.7, halo: 1.5, colour: "#fff2b8" },
      things("sunset", 0, streak("#ff90a0", "#ffe8b0"), [[-3.7, 0.6, 1.5], [-3.4, 7.6, 2], [-2.6, 7.2, 1.3], [3.6, 4.6, 1.8]], { haze: 0.3, swayX: 0.4, tempo: 0.15 }),
      things("sunset", 0, TOWERS[0], { spacing: 1.1, y: [-0.9, -0.5], scale: [0.35, 0.7] }, { others: [TOWERS[1]], haze: 0.6 }),
      fog("sunset", 0, 0.3, { colour: "#ffa090" }),
      things("sunset", 1, CASTLE, [[2.55, -0.3, 1.25]], { haze: 0.08, fog: [2, -0.2, 0.35] }),
      things("sunset", 1, TOWERS[0], [[-3.6, -0.2, 1.1], [-5, -0.2, 0.8]], { haze: 0.12 }),
      things("sunset", 1, TOWERS[1], [[-2.6, -0.2, 0.85]], { haze: 0.12 }),
      bank("sunset", 1, 1, 0.05, { colour: "#d86898", cap: "#ff9888" }, -0.6),
      bank("sunset", 2, 1.6, 0, { colour: "#884090", cap: "#c85c98" }, -0.5),
    ],
  },
  {
    sky: [{ kind: "aurora", zones: ["night", "night"], pinY: 0.28, tall: 3.6, colour: "#4dffb0", crown: "#6a6cff" }],
    landmarks: [
      landmark("night", moon("#fff6dc", 0.3), [[3.2, 1.6, 0.7]], { glow: 0.8, rate: 0.1 }),
      landmark("night", WHALE, [[-1.9, -0.2, -1.05]], { swayY: 0.3, rate: 0.12 }),
    ],
    land: [
      RISING_LANTERNS,
      things("night", 0, CAMP, [[2, -0.2, 0.55], [-3.9, 0.3, 0.45], [4.6, 0.9, 0.5]], { haze: 0.55, ...BOB }),
      things("night", 0, CLOUD, [[-2.9, -1.9, 1.5], [3, -1.3, 1.3], [-5.4, -1, 1.2]], { colour: "#6878c8", swayX: 0.3, tempo: 0.15 }),
      things("night", 1, VILLAGE, [[-2.9, 0.3, 1.65]], { haze: 0.1, ...BOB }),
      fog("night", 2, 0.45),
      things("night", 2, CAMP, [[3, 2.4, 1.3]], { haze: 0.06, ...BOB }),
    ],
  },
  {
    landmarks: [
      landmark("orbit", moon("#e0f0ff", 0.9), [[3.2, -0.6, 1.75]], { rate: 0.03 }),
      landmark("orbit", STATION, [[-2.7, -0.9, 0.6]], { haze: 0.12, rate: 0.15 }),
      landmark("orbit", rocket(RED), [[-3.7, -4.2, 0.45]], { rate: 0.03, recedes: false, exits: true, haze: 0.15 }),
    ],
    land: world({ colour: "#2070e0", air: "#70ffd8", rays: 0.8 }, ARCTIC),
  },
  {
    sky: [inSky("space", nebula(["#ff70d8", "#7040ff"]), [[0, 1.5, 1]])],
    landmarks: [
      landmark("space", galaxy(["#ffd8f8", "#78a8ff"]), [[2.2, -0.2, 2.3]], { rate: 0.05 }),
      landmark("space", moon("#c0d8ff", 0.9), [[-3.3, 1.2, 0.45]], { rate: 0.08 }),
    ],
    land: deepSpace(
      planet(["#e870a0", "#ffb0a8", "#ffc8b0", "#f890a0", "#ffe0c8", "#ffc0b0", "#e878a8", "#ffc8b8"], ["#9868d8", "#e8a0e8", "#ffe0f0", "#f8b0e0", "#b888f0", "#8068e0"]),
      -1,
      [...placed(styled(CRYSTALS, { glow: 0.6 }), -0.5, 0.35, 0.5), ...asteroid("#c0b0f8", 1), ...placed(LANDER, 0.05, 0.58, 0.6)],
    ),
  },
];
