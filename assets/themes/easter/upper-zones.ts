import type { SceneryLayer } from "../../../src/scene/scenery";
import { beams, CLOUD } from "../../clouds";
import { placed, styled, type Picture } from "../../cutouts";
import { landmark, STILL } from "../../journey";
import { planet } from "../../planets";
import {
  bank,
  banks,
  fog,
  giant,
  ground,
  inSky,
  lightning,
  moonscape,
  stormClouds,
  sunset,
  things,
  world,
  type UpperZone,
} from "../../upper-zones";
import { CREAM, HARE_MOON, nearTulip, PINK, umbrella, windmill, YELLOW } from "./pictures";
import { copse, nearTree } from "./trees";
import {
  EGG_BELT,
  FLYING_CARROT,
  HATCHING_SUN,
  LANDED_CARROT,
  MOON_RABBIT,
  PAINTED_WORLD,
  SUNBURST,
} from "./space-pictures";
import {
  BIG_WHEEL,
  eggHouse,
  FAIRY_LIGHTS,
  FERN,
  GREAT_MILL,
  HAMLET,
  LAMP_FLOWER,
  mushroom,
  MUSHROOM_HOUSE,
  SHELTER,
  smallMushroom,
  tent,
} from "./upper-pictures";

const LILAC = "#b090f0";
const GLOOM = "#1c3060";

/** The sun's light is behind the stars and the sun is before them, so they are two layers in one place. */
function atSun(shapes: Picture): SceneryLayer {
  return landmark("space", shapes, [[-2.6, -1, 1.55]], { rate: 0.03, ...STILL, haze: 0, recedes: 0 });
}

// prettier-ignore
export const UPPER_ZONES: UpperZone[] = [
  {
    sky: [...lightning("#68a8c0", 3.2), ...stormClouds(GLOOM, "#5088b0")],
    landmarks: [landmark("storm", placed(umbrella(YELLOW), 0, 0, 1, 1, -0.12), [[1.2, -1.3, 0.85], [5.8, -1, 0.8]], { tempo: 1.6, swayY: 0.25, rate: 0.1, glow: 0.4 })],
    land: [
      things("storm", 0, styled(windmill(-1.4), { colour: "#286878" }), [[3.4, 0.1, 1.3], [1.9, -0.3, 0.75], [-6.5, 0, 1.2]], { haze: 0.45 }),
      fog("storm", 0, 0.45, { colour: "#287880", glow: 0, height: 0.7, trees: { shapes: placed(copse("#287880"), 0, 0, 1, 1, -0.04), spacing: 1.2, size: 0.8 } }),
      giant("storm", 0.7, GREAT_MILL, [[-3.75, 0, 1]], { haze: 0.05, fog: [4, -1, 0.25] }),
      fog("storm", 0.9, 0.15, { colour: "#287078", glow: 0, height: 0.8 }),
      fog("storm", 2, 0, { colour: "#184058", glow: 0, height: 1.5 }, -0.6),
      things("storm", 2, SHELTER, [[2.9, -0.3, 1.6]], { glow: 0.4 }),
      things("storm", 2, placed(nearTulip("#d84878", "#0c2440"), 0, 0, 1, 1, -0.05), [[-4.4, -1.4, 2.9], [-3.3, -1.5, 2.1], [-5.6, -1.4, 2.2], [5.2, -1.4, 2.4]], { swayX: 0.06, tempo: 3 }),
    ],
  },
  {
    sky: [inSky("mist", beams("#d0b8ff", 15, 0.55, [[-1.95, 0.07], [-1.78, 0.09], [-1.6, 0.05]]), [[0, 5, 1]], { pinY: 1 })],
    landmarks: [],
    land: [
      things("mist", 0, smallMushroom("#9078e8"), { spacing: 1.7, y: [-3.1, -2.7], scale: [0.55, 0.95] }, { haze: 0.5 }),
      things("mist", 0.7, mushroom("#b068d0", 0.5, 1.4, 6.6), [[-3.9, -1.2, 1], [6.4, -1.2, 0.8]], { haze: 0.3, fog: [4, -1, 0.45] }),
      fog("mist", 0.9, 0.4, { colour: "#78a8f0" }),
      giant("mist", 1.4, MUSHROOM_HOUSE, [[4.1, -0.8, 1]], { haze: 0.04, fog: [10, -0.5, 0.3] }),
      fog("mist", 1.5, 0.12, { colour: "#6060d0", glow: 0 }),
      things("mist", 2, mushroom("#e85898", 0.3, 1, 2.2), [[-3.2, -1, 1.05], [2.2, -1, -0.6]], { glow: 0.3 }),
      ground("mist", 2, { shape: "hill", height: 1.1, spacing: 4, colour: "#382478", haze: [0, 0.05] }, -1.2),
      things("mist", 2, FERN, [[-4.4, -1, 2], [3.7, -1, -2.2], [-5.6, -1.2, -2]], { swayX: 0.03, tempo: 1 }),
    ],
  },
  {
    sky: sunset(2.7, "#ffe8b0", 6),
    landmarks: [landmark("sunset", CLOUD, [[3.2, -0.6, -1.2], [-6.4, 1, 1.2]], { colour: "#ffc0a8", glow: 0.7, rate: 0.1 })],
    land: [
      bank("sunset", 0, { colour: "#f87888", cap: "#ffa890", glow: 0.8 }),
      giant("sunset", 0.7, BIG_WHEEL, [[-4, 1.1, 0.92]], { haze: 0.1, fog: [5, -0.4, 0.4] }),
      things("sunset", 1, tent("#e85890"), [[-3.4, -0.6, 1.7], [2.3, -0.6, 1.3], [3.8, -0.6, 1], [5.4, -0.6, 1]], { haze: 0.12 }),
      fog("sunset", 1, 0.05, { colour: "#c870b0", glow: 0, height: 0.5 }, -0.5),
      fog("sunset", 2, 0, { colour: "#784898", glow: 0 }, -0.3),
      things("sunset", 2, FAIRY_LIGHTS, [[0, 1.7, 1]]),
      things("sunset", 2, nearTulip("#a02870", "#301850"), { spacing: 1.1, y: [-1.7, -1.3], scale: [1.2, 1.8] }, { swayX: 0.03, tempo: 1.3 }),
    ],
  },
  {
    landmarks: [
      landmark("night", HARE_MOON, [[-2.7, -0.2, 2]], { rate: 0.06, ...STILL }),
      landmark("night", CLOUD, [[-4.4, -2.1, 1.2], [3.6, -0.2, -1], [6.4, -2, 1]], { colour: "#90b0f0", rate: 0.08, glow: 0.5 }),
    ],
    land: [
      things("night", 0, HAMLET, [[-3.2, 0.5, 0.9], [-6, 2, 0.6]], { haze: 0.35, swayY: 0.08, tempo: 0.5 }),
      ...banks("night", "#5888d8 #e0f0ff"),
      things("night", 1.3, nearTree(["#4848a8", "#6060c0", "#8888e0", "#b0b8f8", "#e0e8ff"], "#283070"), [[3.7, -0.7, -4.6]], { haze: 0.2 }),
      things("night", 1.3, eggHouse("#d0a8e8"), [[2.3, -0.4, 1.6], [-5.2, -0.6, 1.4]], { haze: 0.1 }),
      fog("night", 1.3, 0.1, { colour: "#4890b8", glow: 0, height: 0.5 }, -0.55),
      fog("night", 2, 0, { colour: "#182c70", glow: 0 }, -1),
      things("night", 2, LAMP_FLOWER, [[-4.1, -1.9, 2.8], [-2.7, -1.9, 1.7], [4.2, -1.9, -1.6], [5.6, -1.9, 2]], { swayX: 0.04, tempo: 1 }),
    ],
  },
  {
    landmarks: [
      landmark("orbit", EGG_BELT, [[2, 0.5, 1]], { rate: 0.04, ...STILL }),
      landmark("orbit", FLYING_CARROT, [[-3.4, -2.6, 2]], { rate: 0.03, ...STILL }),
    ],
    land: world({ colour: "#70d8d8", air: "#ffb8e0", rays: 0 }, PAINTED_WORLD, -5.4, true),
  },
  {
    sky: [atSun(SUNBURST)],
    landmarks: [
      atSun(HATCHING_SUN),
      landmark("space", planet([LILAC, CREAM, PINK, PINK, CREAM, LILAC], ["#a888f8", "#a0f0d0", "#ff88c0"], 0.14), [[3, -0.2, 0.6]], { rate: 0.03 }),
    ],
    land: moonscape({ shape: "hill", colour: "#6868d8" }, "#201850", [], [
      things("space", 1, LANDED_CARROT, [[3.2, -1.5, 2.1]], { haze: 0.12 }),
      things("space", 1, MOON_RABBIT, [[-2.4, -2, -1.35], [-3.7, -1.6, -0.85]]),
    ]),
  },
];
