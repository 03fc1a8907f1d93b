import { DEPTHS } from "../../scene/depths";
import { BUBBLE } from "../../scene/effects";
import { FISH } from "../../scene/fish";
import type { Particle } from "../../scene/particles";
import type { World } from "../../scene/world";
import type { GuideEntry } from "../definition";
import type { Guide } from "../presentation";
import { BLOCKS, KINDS, OBSTACLES } from "./kinds";
import {
  BLOCK_KINDS,
  BLOCK_RULES,
  OBSTACLE_KINDS,
  OBSTACLE_RULES,
  type BlockKind,
  type ObstacleKind,
} from "./rules/kinds";
import { BOOST } from "./view/effects";
import { FOG, FOG_SHADOW, GUST, WEIGHTLESS } from "./view/situation-effects";
import { guideWords as words } from "./words/guide";

type Draw = GuideEntry["draw"];

function addBlock({ slabs }: World, kind: BlockKind, x: number, y: number, width: number, state: number = 1): void {
  slabs.add(x, y, width, 0.7, 5);
  slabs.setLook(BLOCKS[kind].look, state);
}

const block =
  (kind: BlockKind, width: number = BLOCKS[kind].pictureWidth): Draw =>
  (world, x, y) => {
    if (!BLOCK_RULES[kind].isPair) return addBlock(world, kind, x, y + 1, width);
    for (const side of [-1, 1]) addBlock(world, kind, x + (width / 2 + 0.2) * side - 0.05, y + 1, width, -side);
  };

const effect =
  (particles: readonly Particle[], across: number, up: number, scale: number): Draw =>
  (world, x, y) =>
    world.particles.define(particles).show(x + across, y + up, scale, 1);

/** Obstacles are small, so their pictures are enlarged. */
const OBSTACLE_SCALE = 1.45;

function obstacle(kind: ObstacleKind): Draw {
  const { width, height, isOverhead } = OBSTACLE_RULES[kind];
  const size = { width: width * OBSTACLE_SCALE, height: height * OBSTACLE_SCALE, scale: OBSTACLE_SCALE };
  return (world, x, y) =>
    OBSTACLES[kind].look(world)({ ...size, x, y: y + (isOverhead ? 1.1 : 0.8), heading: 1, left: x - 3, right: x + 3 });
}

const both =
  (...draws: Draw[]): Draw =>
  (world, x, y) =>
    draws.forEach((draw) => draw(world, x, y));

const stacked =
  (offsets: readonly number[], width: number): Draw =>
  (world, x, y) =>
    offsets.forEach((offset, i) => addBlock(world, "plain", x + offset, y + 0.3 + 0.7 * i, width));

const fish: Draw = (world, x, y) => world.figures.add(FISH, DEPTHS.props).show(x + 0.6, y + 1.6, 0.8);

const PICTURES: Record<keyof typeof words.entries, Draw> = {
  lean: stacked([-0.35, 0, 0.45], 1.3),
  boost: both(stacked([0, 0], 1), effect(BOOST, 0, 1.7, 0.6)),
  fish: both(block("plain"), fish),
  shield: effect(BUBBLE, 0, 0.7, 1.1),
  gust: effect(GUST, 0, -0.4, 0.7),
  fog: both(effect(FOG, -1.25, 1.4, 0.72), effect(FOG_SHADOW, 0, 1.4, 0.8)),
  volley: stacked([-0.9, 0, 0.9], 0.7),
  lowGravity: both(block("plain", 0.6), effect(WEIGHTLESS, 0, 0.5, 0.7)),
};

function entry(id: keyof typeof PICTURES): GuideEntry {
  return { id, ...words.entries[id], draw: PICTURES[id] };
}

function kindEntry(id: BlockKind | ObstacleKind, draw: Draw): GuideEntry {
  const { name, guide } = KINDS[id].words;
  return { id, name, line: guide, draw };
}

export function stackGuide(): Guide {
  const [plain, ...special] = BLOCK_KINDS.map((kind) => kindEntry(kind, block(kind)));
  return {
    intro: words.intro,
    controls: [
      { ...words.jump, keys: ["tap1"], gamepad: { button: "A" } },
      { ...words.twoPlayers, keys: ["act1", "act2"] },
    ],
    entries: [
      plain!,
      ...(["lean", "boost", "fish", "shield"] as const).map(entry),
      ...special,
      ...OBSTACLE_KINDS.map((kind) => kindEntry(kind, obstacle(kind))),
      ...(["gust", "fog", "volley", "lowGravity"] as const).map(entry),
    ],
  };
}
