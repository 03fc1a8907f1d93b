import { beams, CLOUD } from "../../clouds";
import { column, placed } from "../../cutouts";
import { flock, landmark, STILL } from "../../journey";
import { moon, nebula, planet, rocket } from "../../planets";
import {
  fog,
  giant,
  ground,
  inSky,
  moonscape,
  RISING_LANTERNS,
  stormClouds,
  sunset,
  things,
  world,
  type UpperZone,
} from "../../upper-zones";
import { CAMEL, CRESCENT, FALCON, FALCON_SPIRIT, palm, pyramid, RED, STATION } from "./pictures";
import { ECLIPSE, NILE, SKY_PYRAMID } from "./space-pictures";
import { DUSK, DUST_DEVIL, GATE, GREAT_OBELISK, lotus, MILKY_WAY, PYLONS, sphinx, TENTS } from "./upper-pictures";

const GLOOM = "#502448";
const NIGHT_PYRAMID = pyramid(10, 0, ["#88b4d8", "#80a8d0"]);
const PLAIN_PYRAMID = column(DUSK, [0, 1, 1.3, 0], -0.2);
const DUNES = { shape: "dune", glow: 0 } as const;

// prettier-ignore
export const UPPER_ZONES: UpperZone[] = [
  {
    sky: [inSky("storm", DUST_DEVIL, [[-3.1, -10.4, 1.25]], { pinY: 0.6 }), ...stormClouds(GLOOM, "#d87868")],
    landmarks: [],
    land: [
      ground("storm", 0, { shape: "mesa", height: 1.6, spacing: 2.1, colour: "#b86050", haze: [0.55, 1], floats: true }, -1),
      giant("storm", 0.5, sphinx("#b86858", "#6c3858"), [[3.9, 0.3, 4.5]], { haze: 0.1, fog: [5, 0, 0.25] }),
      fog("storm", 0.6, 0.3, { ...DUNES, colour: "#ffb070" }, -0.1),
      fog("storm", 1.4, 0.15, { ...DUNES, colour: "#c86850", height: 1.2 }),
      fog("storm", 2, 0, { ...DUNES, colour: "#783050", height: 1.5 }, -1.1),
    ],
  },
  {
    sky: [inSky("mist", beams("#e0fff0", 13, 0.66, [[-1.25, 0.05], [-1.08, 0.08], [-0.88, 0.035]], 2), [[1.5, 2, -1]], { pinX: 1, pinY: 1 })],
    landmarks: [flock("mist", FALCON, 0.5, 1)],
    land: [
      things("mist", 0, lotus(7), { spacing: 1.4, y: [-1.6, -1.2], scale: [0.35, 0.55] }, { haze: 0.72, fog: [1.6, -1.2, 1] }),
      things("mist", 0.7, lotus(9, 5), [[3.5, -1.2, 0.9], [6, -1.2, 0.7]], { haze: 0.45, fog: [6, -0.8, 0.6] }),
      fog("mist", 0.9, 0.6),
      giant("mist", 1.4, GATE, [[-3.4, -0.9, -1.25]], { haze: 0.04, fog: [6, -0.5, 0.2] }),
      fog("mist", 1.5, 0.12, { ...DUNES, colour: "#f0d090" }),
      fog("mist", 2, 0.1, { ...DUNES, colour: "#307870" }, -1.2),
      things("mist", 2, palm(8, "#104850", "#104050"), [[4.2, -1.9, -3.4], [2.4, -2.4, 2.1], [-4.3, -2.6, 2.3]], { rate: 0.02 }),
    ],
  },
  {
    sky: sunset(2.8, "#ffe090", 7),
    landmarks: [landmark("sunset", CLOUD, [[3.4, -0.6, -1.3], [-3.4, -2.6, 1.1]], { colour: "#ff9060", glow: 0.8, rate: 0.05 }), flock("sunset", FALCON, 0.4, 0.6)],
    land: [
      things("sunset", 0, PLAIN_PYRAMID, [[3.7, -0.7, 1.4], [1.9, -0.7, 0.9], [-5.2, -0.7, 1.5]], { haze: 0.35 }),
      fog("sunset", 0, 0.3, { shape: "dune", colour: "#ff9868" }),
      things("sunset", 0.8, PYLONS, [[-2.2, -0.8, -1.15]], { haze: 0.2, fog: [2, -0.2, 0.35] }),
      giant("sunset", 1, GREAT_OBELISK, [[-3.6, -0.8, -1.2]]),
      fog("sunset", 1, 0.05, { ...DUNES, colour: "#d85858" }, -0.5),
      things("sunset", 1, CAMEL, [[1.7, -1.2, 0.75], [2.6, -1.25, 0.75], [3.5, -1.15, 0.75]], { swayX: 0.15, tempo: 0.15 }),
      fog("sunset", 2, 0, { ...DUNES, colour: "#883050", height: 1.5 }),
      things("sunset", 2, palm(8, "#481838", "#481838"), [[4.3, -2.4, -2.4]]),
    ],
  },
  {
    sky: [inSky("night", nebula(["#a0e8f0", "#3070c0"]), [[0, 2.6, -1]]), inSky("night", MILKY_WAY, [[0, 2.6, 1]], { isSpeck: true })],
    landmarks: [
      landmark("night", CRESCENT, [[3.1, 1.2, 1.15]], { rate: 0.03 }),
      landmark("night", placed(FALCON_SPIRIT, 0, 0, 1, 1, 0.04), [[-1.9, -0.9, 1.35]], { rate: 0.08 }),
    ],
    land: [
      RISING_LANTERNS,
      things("night", 0, NIGHT_PYRAMID, [[-3.9, -1.4, 2.6]], { haze: 0.5 }),
      fog("night", 0, 0.45, { ...DUNES, colour: "#b0e0ff" }, -1.3),
      things("night", 1, NIGHT_PYRAMID, [[3.7, -0.9, 7.4]], { haze: 0.12, fog: [4, -1, 0.25] }),
      things("night", 1, TENTS, [[-2.8, -0.75, 1.9]]),
      fog("night", 1, 0.1, { ...DUNES, colour: "#a8d8ff", height: 0.55 }, -0.7),
      fog("night", 2, 0, { ...DUNES, colour: "#5080c8", height: 1.3, haze: [0, 0.1] }, -0.5),
    ],
  },
  {
    landmarks: [
      landmark("orbit", moon("#ffe8c0", 0.9), [[-2.7, -0.6, 1.3]], { rate: 0.03 }),
      landmark("orbit", STATION, [[2.7, -0.3, 0.75]], { haze: 0.08, rate: 0.1 }),
      landmark("orbit", rocket(RED), [[3.5, -4.2, 0.4]], { rate: 0.03, recedes: 0, exits: true, haze: 0.15 }),
    ],
    land: world({ colour: "#1888b8", air: "#ffc070", rays: 0 }, NILE),
  },
  {
    landmarks: [
      landmark("space", ECLIPSE, [[-2.6, -0.9, 1.55]], { rate: 0.03, ...STILL }),
      landmark("space", planet(["#c85840", "#ffb060", "#e87848", "#ffd898"], ["#48a8b0", "#fff0c0", "#78d0c8"]), [[3, -3.2, 0.6]], { rate: 0.05 }),
    ],
    land: moonscape({ shape: "mesa", colour: "#f09868" }, "#783850", placed(SKY_PYRAMID, 0.1, 1.3, 0.75), 1),
  },
];
