import { DEPTHS } from "../../scene/depths";
import { BUBBLE } from "../../scene/effects";
import { FISH } from "../../scene/fish";
import type { Particle } from "../../scene/particles";
import type { World } from "../../scene/world";
import type { GuideEntry } from "../definition";
import type { Guide } from "../presentation";
import type { BlockKind } from "./rules/kinds";
import { BOOST } from "./view/effects";
import { FOG, FOG_SHADOW, GUST, WEIGHTLESS } from "./view/situation-effects";
import { BLOCK_LOOKS } from "./view/looks";
import { addDecoy, showHurdle } from "./view/oncoming";

type Draw = GuideEntry["draw"];

function addBlock(
  { slabs }: World,
  kind: BlockKind,
  x: number,
  y: number,
  width: number = 1.7,
  state: number = 1,
): void {
  slabs.add(x, y, width, 0.7, 5);
  slabs.setLook(BLOCK_LOOKS[kind], state);
}

const block =
  (kind: BlockKind, width?: number): Draw =>
  (world, x, y) =>
    addBlock(world, kind, x, y + 1, width);

const effect =
  (particles: readonly Particle[], across: number, up: number, scale: number): Draw =>
  (world, x, y) =>
    world.particles.define(particles).show(x + across, y + up, scale, 1);

const hurdle =
  (kind: "seal" | "snowball"): Draw =>
  (world, x, y) =>
    showHurdle(world.figures.add(world.theme.hurdles[kind], DEPTHS.props), kind, x, y + 0.8, 1.45);

const both =
  (...draws: Draw[]): Draw =>
  (world, x, y) =>
    draws.forEach((draw) => draw(world, x, y));

const stacked =
  (offsets: readonly number[], width: number): Draw =>
  (world, x, y) =>
    offsets.forEach((offset, i) => addBlock(world, "plain", x + offset, y + 0.3 + 0.7 * i, width));

const fish: Draw = (world, x, y) => world.figures.add(FISH, DEPTHS.props).show(x + 0.6, y + 1.6, 0.8);

const pincer: Draw = (world, x, y) =>
  [-1, 1].forEach((side) => addBlock(world, "pincer", x + 0.72 * side - 0.05, y + 1, 1.05, -side));

// prettier-ignore
const ENTRIES: readonly GuideEntry[] = [
  { id: "plain", name: "Block", line: "One jump each. Land in the middle for a perfect.", draw: block("plain") },
  { id: "lean", name: "Lean", line: "Crooked landings narrow the next blocks. Perfects straighten it.", draw: stacked([-0.35, 0, 0.45], 1.3) },
  { id: "boost", name: "Boost", line: "Five perfects in a row earn free blocks.", draw: both(stacked([0, 0], 1), effect(BOOST, 0, 1.7, 0.6)) },
  { id: "fish", name: "Fish", line: "Jump early or late to land on it. Three in a row make a shield.", draw: both(block("plain"), fish) },
  { id: "shield", name: "Shield", line: "Takes one hit for you.", draw: effect(BUBBLE, 0, 0.7, 1.1) },
  { id: "golden", name: "Golden", line: "Leaves a shield.", draw: block("golden") },
  { id: "narrow", name: "Narrow", line: "A small target.", draw: block("narrow", 0.8) },
  { id: "seal", name: "Hurdle", line: "Jump right over it, later than for a block.", draw: hurdle("seal") },
  { id: "hesitant", name: "Hesitant", line: "Stops for three lamps, and then comes.", draw: block("hesitant") },
  { id: "slippery", name: "Slippery", line: "Carries you aside, so the next block is met elsewhere.", draw: block("slippery") },
  { id: "speeder", name: "Speeder", line: "Starts slowly, and speeds up.", draw: block("speeder") },
  { id: "springy", name: "Springy", line: "Throws you up. Tap to dive onto the next block.", draw: block("springy") },
  { id: "snowball", name: "Ball", line: "A taller hurdle.", draw: hurdle("snowball") },
  { id: "gust", name: "Gust", line: "Blows your jump aside.", draw: effect(GUST, 0, -0.4, 0.7) },
  { id: "fog", name: "Fog", line: "Follow the shadow, or jump on the fourth beep.", draw: both(effect(FOG, -1.25, 1.4, 0.72), effect(FOG_SHADOW, 0, 1.4, 0.8)) },
  { id: "decoy", name: "Decoy", line: "Flies overhead. Stay down.", draw: ({ slabs }, x, y) => addDecoy(slabs, x, y + 1.1, 1.7, 0.8) },
  { id: "volley", name: "Volley", line: "Several in a rhythm. Jump again as you land.", draw: stacked([-0.9, 0, 0.9], 0.7) },
  { id: "lowGravity", name: "Low gravity", line: "A slow jump. Go early.", draw: both(block("plain", 0.6), effect(WEIGHTLESS, 0, 0.5, 0.7)) },
  { id: "pincer", name: "Pincer", line: "Land just as the two meet.", draw: pincer },
];

export const STACK_GUIDE: Guide = {
  intro: "Jump as a block slides in, and land on top of it. The golden arrow shows that you still have your jump.",
  controls: [
    { action: "Jump", screen: "Tap or click", keys: ["tap1"], gamepad: { button: "A" } },
    { action: "Two players", screen: "A half each", keys: ["act1", "act2"], gamepad: "One each" },
  ],
  entries: ENTRIES,
};
