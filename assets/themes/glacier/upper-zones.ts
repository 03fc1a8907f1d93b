import { beams, CLOUD, CUMULUS, heaps } from "../../clouds";
import { placed } from "../../cutouts";
import { flock, landmark, STILL } from "../../journey";
import { airship } from "../../landmarks";
import { galaxy, moon, planet } from "../../planets";
import {
  bank,
  banks,
  fog,
  giant,
  inSky,
  lightning,
  moonscape,
  stormClouds,
  sunset,
  things,
  world,
  type UpperZone,
} from "../../upper-zones";
import { crystals, GULL, pine, WHALE } from "./pictures";
import {
  ARCTIC,
  CAMP,
  CASTLE,
  GREAT_NEEDLE,
  LIGHT_ON_CRAG,
  NEEDLES,
  SHIP,
  STATION,
  tower,
  VILLAGE,
} from "./upper-pictures";

const GLOOM = "#282c60";
const TOWERS = [tower(1.5, 0.2), tower(1.1, 0.22)] as const;
const CASTLE_CLOUD = heaps(12, [-0.1, 5.5, 2.2, 1.3, 1, 0, 2.9, 3], (up) => ({
  colour: up > 0.6 ? "#ffb098" : "#d85888",
  haze: 0.7 - 0.6 * up,
  glow: 0.7,
}));
const BOB = { swayY: 0.08, tempo: 0.5 };

// prettier-ignore
export const UPPER_ZONES: UpperZone[] = [
  {
    sky: [
      ...lightning("#9098d0", -3.2),
      giant("storm", 0.7, beams("#fff4c8", 5, -0.3, [[3.06, 0.3], [-0.2, 0.3]]), [[3, 8.4, 1]], { exits: false }),
      ...stormClouds(GLOOM, "#9098d0"),
    ],
    landmarks: [],
    land: [
      things("storm", 0, CUMULUS, [[-4.4, -0.7, -0.62]], { colour: "#8890d0", haze: 0.5 }),
      bank("storm", 0, { colour: "#e8f0ff", glow: 0.4 }),
      giant("storm", 0.7, LIGHT_ON_CRAG, [[3, -0.6, 1]], { haze: 0.05, fog: [4, 0, 0.3] }),
      things("storm", 0.7, placed(SHIP, 0, 0, 1, 1, 0.035), [[-2.7, -0.14, 1.45]], { haze: 0.15, swayY: 0.12, tempo: 1.4 }),
      ...banks("storm", "#6878c8 #e0e8ff", "#4850a0 #a8b8f0", "#20245c #5860b0"),
    ],
  },
  {
    sky: [inSky("mist", beams("#e0fff0", 13, 0.66, [[-1.25, 0.05], [-1.08, 0.08], [-0.88, 0.035]], 2), [[-1.5, 2, 1]], { pinX: -1, pinY: 1 })],
    landmarks: [flock("mist", GULL, 0.5, 1)],
    land: [
      things("mist", 0, NEEDLES[1], { spacing: 2, y: [-1.4, -1], scale: [0.5, 0.95] }, { haze: 0.7, fog: [2, -1.2, 1] }),
      things("mist", 0.7, NEEDLES[0], [[-3.5, -1.2, 1], [6, -1.2, 0.8]], { haze: 0.42, fog: [6, -0.8, 0.6] }),
      bank("mist", 0.7, { glow: 0.4 }, -0.9),
      giant("mist", 1.4, GREAT_NEEDLE, [[3.3, -0.9, 1]], { haze: 0.05, fog: [8, -0.5, 0.45] }),
      bank("mist", 1.4, { glow: 0.7, colour: "#90d8c8", cap: "#f4fff8" }, -0.9),
      fog("mist", 2, 0.15, { colour: "#286878", glow: 0, trees: { shapes: pine("#205868", 3), spacing: 0.7, size: 1.7 } }, -1.3),
    ],
  },
  {
    sky: sunset(-2.4, "#ffe090", 5),
    landmarks: [
      landmark("sunset", CLOUD, [[-4.4, -3.4, 1]], { colour: "#ffa098", glow: 0.8, rate: 0.05 }),
      landmark("sunset", airship(["#c04888", "#ffb098"], "#683080"), [[-2.4, -0.6, -0.95]], { swayX: 0.4, tempo: 0.3, haze: 0.1, rate: 0.1 }),
    ],
    land: [
      things("sunset", 0, TOWERS[0], { spacing: 2.2, y: [-0.9, -0.5], scale: [0.35, 0.7] }, { others: [TOWERS[1]], haze: 0.6 }),
      bank("sunset", 0, { colour: "#ffc0a0" }),
      giant("sunset", 0.7, CASTLE, [[3.1, 5.9, 1.2]], { haze: 0.04, fog: [8, 5, 0.2] }),
      giant("sunset", 0.7, CASTLE_CLOUD, [[3.3, -0.6, 1]]),
      things("sunset", 0.7, TOWERS[0], [[-4, -0.95, 1.6], [-5.4, -0.8, 1.1]], { haze: 0.2 }),
      ...banks("sunset", "#e86888 #ffd0a8", "#b04090 #ff98a0", "#582880 #c060a8"),
    ],
  },
  {
    sky: [{ kind: "aurora", zones: ["night", "night"], pinY: 0.2, tall: 4.6, colour: "#4dffb0", crown: "#6a6cff" }],
    landmarks: [
      landmark("night", WHALE, [[-1.3, -0.5, 1.25]], { swayY: 0.3, rate: 0.08, haze: 0 }),
      landmark("night", WHALE, [[3.1, 0.8, 0.45]], { swayY: 0.2, rate: 0.05, haze: 0.25 }),
    ],
    land: [
      things("night", 0, CAMP, [[-3.4, 0.6, 0.7], [-1.7, -0.1, 0.35], [-5.6, 1.9, 0.5]], { haze: 0.5, ...BOB }),
      ...banks("night", "#4868b0 #90ffe0", "#384898 #68c0d8", "#202060 #4868b8"),
      things("night", 1, VILLAGE, [[3.1, 1.1, 1.9]], { haze: 0.08, ...BOB }),
    ],
  },
  {
    landmarks: [
      landmark("orbit", moon("#e0f0ff", 0.9), [[3.2, -0.2, 0.8]], { rate: 0.03 }),
      landmark("orbit", placed(STATION, 0, 0, 1, 1, 0.05), [[-2.2, -0.7, 2.15]], { rate: 0.05, ...STILL }),
    ],
    land: world({ colour: "#083878", air: "#70ffd8", rays: 0.8 }, ARCTIC),
  },
  {
    landmarks: [
      landmark("space", galaxy(["#ffd8f8", "#78a8ff"]), [[3.1, -4.1, 1.1]], { rate: 0.03, haze: 0.2 }),
      landmark("space", planet(["#e870a0", "#ffb0a8", "#ffc8b0", "#f890a0", "#ffe0c8", "#ffc0b0", "#e878a8", "#ffc8b8"], ["#9868d8", "#e8a0e8", "#ffe0f0", "#f8b0e0", "#b888f0", "#8068e0"]), [[-2.9, -0.7, 2]], { rate: 0.03, ...STILL }),
    ],
    land: [
      ...moonscape({ shape: "peak", colour: "#7058c8" }, "#201050", [
        things("space", 0.6, crystals("#e890f0"), [[3.3, -1.1, 1.8], [-2.2, -1.1, 1.4], [-6, -0.9, 3]], { haze: 0.45 }),
      ], [things("space", 2, crystals("#70e8ff"), [[-3.3, -1.2, 3.3], [3.3, -1.2, 2.1]])]),
    ],
  },
];
