import { beams, CLOUD } from "../../clouds";
import { column, diamond, glowing, placed, styled } from "../../cutouts";
import { flock, landmark, STILL } from "../../journey";
import { moon, nebula, planet } from "../../planets";
import { fog, giant, inSky, moonscape, sunset, things, world, type UpperZone } from "../../upper-zones";
import { CAMEL, CRESCENT, FALCON, FALCON_SPIRIT, palm, pyramid, REEDS, WATER_LILY } from "./pictures";
import { ANUBIS, MILKY_WAY, NILE, SKY_PYRAMID } from "./space-pictures";
import { DUSK, DUST_WALL, GATE, IBIS, lotus, obelisk, PYLONS, sphinx, TENTS } from "./upper-pictures";

const BENT_PALM = placed(palm(8, "#481838", "#481838"), 0, 0, 1, 1, -0.045);
const NIGHT_PYRAMID = pyramid(10, 0, ["#88b4d8", "#80a8d0"]);
const PLAIN_PYRAMID = column(DUSK, [0, 1, 1.3, 0], -0.2);
const RIPPLE = glowing(diamond("#d8fff0", 0, 0, 1, 0.05));
const DUNES = { shape: "dune", glow: 0 } as const;

// prettier-ignore
export const UPPER_ZONES: UpperZone[] = [
  {
    sky: [{ kind: "orb", zones: ["storm", "storm"], x: -1.3, pinY: 0.42, radius: 0.95, halo: 1.6, colour: "#ffd8a0" }],
    landmarks: [flock("storm", FALCON, 1.6, 1)],
    land: [
      giant("storm", 0, DUST_WALL, [[-7, -1, 1.1], [-3.4, -1, 1]]),
      giant("storm", 0.5, sphinx("#b86858", "#602848"), [[3.45, 2.3, 2.6]], { haze: 0.02, fog: [4, 0, 0.16] }),
      fog("storm", 0.6, 0.2, { ...DUNES, colour: "#ffb070", height: 0.5 }, -0.35),
      things("storm", 1, CAMEL, [[-3.7, -0.45, 0.95], [-2.6, -0.5, 0.95], [-1.7, -0.45, 0.6]], { swayX: 0.15, tempo: 0.15 }),
      fog("storm", 2, 0, { ...DUNES, colour: "#984050", height: 1.5 }, -0.7),
      things("storm", 2, BENT_PALM, [[-4.7, -1.6, 2.9], [2.6, -1.6, 2.7]], { swayX: 0.05, tempo: 3 }),
    ],
  },
  {
    sky: [inSky("mist", beams("#e0fff0", 13, 0.66, [[-1.22, 0.045], [-1.02, 0.07]], 2), [[1.5, 2, -1]], { pinX: 1, pinY: 1 })],
    landmarks: [flock("mist", FALCON, 0.5, 1)],
    land: [
      things("mist", 0, lotus(7), { spacing: 2.3, y: [-2.6, -2.3], scale: [0.45, 0.65] }, { haze: 0.68, fog: [1.6, -1.2, 0.4] }),
      things("mist", 0.7, lotus(9, 5), [[3.5, -1.2, 0.9], [6, -1.2, 0.7]], { haze: 0.45, fog: [6, -0.8, 0.6] }),
      fog("mist", 0.9, 0.35, { colour: "#388878", glow: 0, height: 0.6 }),
      giant("mist", 1.4, GATE, [[-3.4, -0.9, -1.25]], { haze: 0.16, fog: [6, -0.5, 0.1] }),
      fog("mist", 1.4, 0.1, { colour: "#68e0d8", glow: 0.9, height: 0.1 }, -0.4),
      things("mist", 1.4, RIPPLE, { spacing: 1.1, y: [-1.9, -0.6], scale: [0.3, 0.7] }, { swayX: 0.1, tempo: 0.8 }),
      things("mist", 1.4, IBIS, [[2.3, -1.1, 1.5]], { glow: 0.3 }),
      things("mist", 2, WATER_LILY, [[-2, 0.1, 0.9], [-2.9, 0.7, 0.65], [1.9, -0.4, 0.8]], { glow: 0.4, swayY: 0.03 }),
      fog("mist", 2, 0, { colour: "#185058", glow: 0, height: 0.8 }, -1.3),
      things("mist", 2, styled(REEDS, { colour: "#185058" }), [[4.2, -1.3, -2.7], [3, -1.3, 1.5], [-4, -1.3, 2.6]], { swayX: 0.03, tempo: 1.3 }),
    ],
  },
  {
    sky: sunset(2.8, "#ffe090", 7),
    landmarks: [landmark("sunset", CLOUD, [[3.4, -0.6, -1.3], [-3.4, -2.6, 1.1]], { colour: "#ff9060", glow: 0.8, rate: 0.05 }), flock("sunset", FALCON, 0.4, 0.6)],
    land: [
      things("sunset", 0, PLAIN_PYRAMID, [[3.7, -0.7, 1.4], [1.9, -0.7, 0.9], [-5.2, -0.7, 1.5]], { haze: 0.35 }),
      fog("sunset", 0, 0.3, { shape: "dune", colour: "#ff9868" }),
      things("sunset", 0.8, PYLONS, [[-2.2, -0.8, -1.15]], { haze: 0.2, fog: [2, -0.2, 0.35] }),
      giant("sunset", 1, obelisk(DUSK), [[-3.6, -0.8, -1.2]]),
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
      things("night", 0, NIGHT_PYRAMID, [[-3.9, -1.4, 2.6]], { haze: 0.5 }),
      fog("night", 0, 0.45, { ...DUNES, colour: "#b0e0ff" }, -1.3),
      things("night", 1, NIGHT_PYRAMID, [[3.7, -0.9, 6.8]], { haze: 0.12, fog: [4, -1, 0.25] }),
      fog("night", 1, 0.1, { ...DUNES, colour: "#a8d8ff", height: 0.55 }, -0.7),
      things("night", 1, TENTS, [[-2.8, -1.7, 2.4]]),
      things("night", 1, styled(CAMEL, { colour: "#182c60" }), [[2.6, -1.7, -0.9], [3.6, -1.6, -0.8]]),
      fog("night", 2, 0, { ...DUNES, colour: "#304898", height: 1.2, haze: [0, 0] }, -1),
    ],
  },
  {
    landmarks: [
      landmark("orbit", moon("#ffe8c0", 0.9), [[3.1, 0.6, -0.75]], { rate: 0.03 }),
      landmark("orbit", SKY_PYRAMID, [[3.3, -2.3, -0.55], [2.3, -3.5, -0.26], [6, -1, -0.7]], { haze: 0.4, rate: 0.04 }),
      landmark("orbit", placed(SKY_PYRAMID, 0, 0, 1, 1, 0.015), [[-2.4, -0.7, -1.6]], { rate: 0.05, ...STILL }),
    ],
    land: world({ colour: "#1888b8", air: "#ffc070", rays: 0 }, NILE, 0, true),
  },
  {
    landmarks: [
      landmark("space", planet(["#c85840", "#ffb060", "#e87848", "#ffd898"], ["#48a8b0", "#fff0c0", "#78d0c8"]), [[2.7, -0.4, 1.5]], { rate: 0.03, ...STILL }),
    ],
    land: moonscape({ shape: "dune", colour: "#486898" }, "#182040", [
      things("space", 0.6, pyramid(8, 0.2, ["#58c0d0", "#50b4c8"]), [[3.3, -0.9, 3], [1.5, -0.9, 1.7], [5.6, -0.9, 2.2]], { haze: 0.3 }),
    ], [things("space", 1.6, ANUBIS, [[-3.4, -0.7, -0.5]])]),
  },
];
