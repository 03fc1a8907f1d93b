import type { DangerKind, PlatformKind, Trait } from "../kinds";

// The designed stretches, in the order in which they are introduced. Each is 12 high, and begins with a step at 0.
// A bounce rises 3.55, and the head is 1.2 above the feet: so it is safe to wait 4.8 under a danger.
// The last step is at 9.6 or higher, from where any first step is in reach. No stretch needs a monster or a pickup,
// which the other of two players may have used up.

interface Place {
  x: number;
  y: number;
  /** How far it patrols to each side, and where in its patrol it starts. */
  range?: number;
  phase?: number;
}

export interface Step extends Place {
  platform: PlatformKind;
  width?: number;
  /** "any" is a booster by chance, off the way up. */
  booster?: "spring" | "any";
}

export interface Threat extends Place {
  danger: DangerKind;
  trait?: Trait;
}

const step = (x: number, y: number): Step => ({ platform: "plain", x, y });
const mover = (x: number, y: number, range: number, phase: number = 0): Step => ({
  platform: "moving",
  x,
  y,
  range,
  phase,
});
const loose = (x: number, y: number): Step => ({ platform: "vanishing", x, y });
const cracked = (x: number, y: number): Step => ({ platform: "breaking", x, y });
const blinker = (x: number, y: number, phase: number): Step => ({ platform: "blinking", x, y, phase });
const ledge = (x: number, y: number, width: number): Step => ({ platform: "ledge", x, y, width });
const spring = (x: number, y: number): Step => ({ ...step(x, y), booster: "spring" });
const prize = (x: number, y: number): Step => ({ ...step(x, y), booster: "any" });
const monster = (x: number, y: number, range: number = 0, phase: number = 0, trait?: Trait): Threat => ({
  danger: "monster",
  x,
  y,
  range,
  phase,
  trait,
});
const chaser = (x: number, y: number): Threat => monster(x, y, 0, 0, "chaser");
const ufo = (x: number, y: number, range: number, phase: number = 0): Threat => ({ danger: "ufo", x, y, range, phase });
const hole = (x: number, y: number): Threat => ({ danger: "hole", x, y });

// prettier-ignore
export const STRETCHES = {
  "first steps": [step(0, 0), step(-1.4, 1.5), step(1.2, 3), step(-0.8, 4.5), step(1.6, 6), step(-1.2, 7.5), step(1, 9), step(-1, 10.5)],
  staircase: [step(0, 0), step(-1.5, 1.7), step(-3, 3.4), step(-1.2, 5.1), step(0.6, 6.8), step(2.6, 8.5), step(1, 10.2), prize(2.8, 2.6)],
  "thin ice": [step(1, 0), cracked(1.2, 1.8), step(-1.8, 2.2), cracked(-1.9, 4), step(1.4, 4.6), step(3, 6.3), cracked(0.6, 7), step(-1.6, 7.9), step(0.8, 9.9)],
  ferries: [step(-1, 0), mover(0, 2.4, 2), step(-2.6, 4.8), mover(0.4, 7.2, 2.4, 0.5), step(1.6, 9.6), prize(3, 5.4)],
  sentry: [step(0, 0), step(-1, 2.4), step(0, 5.2), monster(0, 7.3), step(0, 8.6), step(2.8, 7.4), step(0.6, 10.3)],
  well: [step(-1.6, 0), spring(1.2, 2.2), cracked(-1.6, 4.4), step(-1.2, 7.8), step(1.6, 9.9)],
  patrol: [step(1.6, 0), step(-0.6, 2.4), step(0.6, 5.4), monster(0, 7.3, 1.8), step(-0.4, 8.6), step(1.8, 10.3), prize(-3.2, 4)],
  "loose ladder": [step(0, 0), loose(1.1, 2), loose(-1.1, 4), loose(1.1, 6), loose(-1.1, 8), loose(1.1, 10)],
  "round the edge": [step(2, 0), step(3.5, 2.4), step(-3.5, 4.8), monster(0, 6, 1.3), step(3.5, 7.2), step(-3.2, 9.6), prize(0, 3)],
  shelves: [step(-1, 0), step(1.6, 2), ledge(-1.9, 4.4, 3.4), ledge(1.9, 7, 3.4), step(-1.4, 9.6)],
  "two patrols": [step(0, 0), step(1.8, 1.6), step(-0.4, 4.2), monster(-1.5, 6.5, 1.5), monster(1.5, 6.5, 1.5), step(0.4, 7.6), step(-1.6, 9.8)],
  saucer: [step(-2, 0), step(0, 1.7), step(-3.6, 3.6), step(-0.8, 4.9), ufo(0.6, 6.6, 2.4), step(-0.4, 8.1), step(2, 10.3)],
  chimney: [step(2, 0), step(0, 2.4), step(0, 4.8), ledge(-2.8, 7.2, 3.4), ledge(2.8, 7.2, 3.4), step(0, 9.6)],
  hunter: [step(0, 0), step(-2.2, 2.4), step(1.6, 4.9), chaser(2, 7.4), step(-1.6, 7.8), step(1.2, 10)],
  "false floors": [step(0, 0), cracked(-2.6, 2.6), cracked(0, 2.6), step(2.8, 2.6), cracked(2.6, 5.2), cracked(0, 5.2), step(-2.8, 5.2), monster(0, 6.6, 2.4), cracked(-2.6, 8), step(0, 8), cracked(2.6, 8), step(2, 10.1)],
  whirlpool: [step(0, 0), step(-2.2, 2.6), step(-2.2, 5.4), hole(0, 7.5), step(2.2, 7.6), step(-2.6, 8.4), step(0, 10.4)],
  "guarded ferry": [step(-2, 0), step(0.6, 2.2), mover(0, 5.2, 2.2), monster(0, 7.2, 2.2, 0.25), step(1.6, 8.5), step(-1, 10.3), prize(3.3, 3.4)],
  blinkers: [step(0, 0), blinker(2, 2.4, 0), step(-0.6, 4.8), blinker(-2.4, 7.2, 0.5), step(0.6, 9.6), prize(3, 6)],
  overhang: [step(0, 0), step(2.2, 2.4), step(3.6, 4.8), ledge(-0.3, 7.2, 6.2), monster(-0.3, 7.3, 1.6), step(3.4, 9.6)],
  "shield wall": [step(-1, 0), step(1, 2.3), step(3.6, 4), step(1.2, 5.2), monster(-0.4, 7.3, 2.3, 0, "shielded"), step(0.8, 8.4), step(-2.2, 10.3), prize(-3.3, 3.6)],
  skylight: [step(2.2, 0), spring(0, 2), ledge(-2.9, 7.4, 3.2), ledge(2.9, 7.4, 3.2), step(0, 9.8)],
  "no way back": [step(0, 0), loose(-1.8, 2.4), loose(0.6, 5), monster(0, 6.8, 2.6), loose(-0.8, 8), loose(1.8, 10)],
  slalom: [step(-2, 0), step(0, 2.2), step(1.9, 4.6), hole(-0.4, 7.1), hole(3.9, 7.1), step(1.7, 7.6), step(-1.2, 9.9)],
  thorns: [step(1, 0), step(-1, 2.4), step(-1.4, 5.3), monster(0, 7.3, 2.2, 0, "spiky"), step(1.4, 8.4), step(-0.6, 10.2), prize(3.2, 3.8)],
  searchlight: [step(2, 0), blinker(0, 1.7, 0), step(3.6, 3.4), step(1.3, 4.8), ufo(-0.7, 6.6, 2.5, 0.3), step(1.3, 8), blinker(-1.8, 10.2, 0.4)],
  pack: [step(0, 0), step(2.2, 2.4), step(-1.4, 4.9), chaser(-3, 7.3), chaser(3, 8.5), step(1.4, 7.9), step(-1.2, 10.1)],
  "moving spring": [step(0, 0), { ...mover(0, 2.2, 2.2), booster: "spring" }, monster(0, 7.2, 0, 0, "shielded"), step(-2.4, 7.8), step(2.4, 7.8), step(0.8, 10.2)],
  gatekeeper: [step(-2, 0), step(0, 2), step(0, 4.4), ledge(-2.9, 6.8, 3.2), ledge(2.9, 6.8, 3.2), monster(0, 7, 3.4, 0, "shielded"), step(0, 9.7)],
  convoy: [step(0, 0), step(2, 1.5), step(0, 4.6), ufo(-2.25, 6.4, 1.5), ufo(2.25, 6.4, 1.5, 0.5), step(0, 7.9), step(-2.2, 10)],
  gauntlet: [step(0, 0), blinker(-2, 2.2, 0), step(0.6, 4.8), hole(-2.4, 7), monster(1.6, 7.2, 2, 0, "spiky"), chaser(0, 9.2), loose(0, 8), step(2.4, 10.2)],
} satisfies Record<string, readonly (Step | Threat)[]>;

export type Stretch = keyof typeof STRETCHES;

/** For each day from Monday, the stretches that fill every other screen of the daily challenge's first part. */
export const CLIMB_TWISTS: readonly (readonly Stretch[])[] = [
  ["sentry", "patrol", "two patrols", "hunter"],
  ["thin ice", "loose ladder", "false floors"],
  ["blinkers"],
  ["ferries", "guarded ferry"],
  ["shelves", "chimney", "overhang"],
  ["well", "skylight", "moving spring"],
  ["whirlpool", "slalom"],
];
