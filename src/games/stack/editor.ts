import { BLOCK_KINDS, type BlockKind, type ObstacleKind } from "./rules/kinds";
import { USUAL_STACK_FEAT, USUAL_WAIT } from "./rules/level";
import { LANDINGS, STACK_RANGES, STACK_RULES, type LevelBlock, type StackLevel } from "./rules/level-schema";
import { RULESET_2 } from "./rules/ruleset-2";
import { clamp } from "../../physics/scalar";
import type { Vector } from "../../physics/vector";
import { flag, type Brush, type Field, type GameEditor, type Selection } from "../editor";

// Each block has a row, and stands on the side that it comes from.
const ROW = 1.3;
const SIDE = 3;

const SPRITES: Record<BlockKind | ObstacleKind, string> = {
  plain: "Block",
  golden: "Golden",
  narrow: "Narrow",
  hesitant: "Hesitant",
  speeder: "Speeder",
  slippery: "Slippery",
  springy: "Springy",
  pincer: "Pincer",
  seal: "Hurdle",
  snowball: "Ball",
  decoy: "Decoy",
};

const BLOCK_FIELDS: readonly Field[] = [
  { key: "kind", label: "Kind", choices: [undefined, ...BLOCK_KINDS.slice(1)], names: BLOCK_KINDS },
  { key: "side", label: "From", choices: [-1, 1], names: ["left", "right"] },
  { key: "width", label: "Width", range: STACK_RANGES.width, step: 0.05 },
  { key: "speed", label: "Speed", range: STACK_RANGES.speed, step: 0.1 },
  { key: "wait", label: "Wait, ms", range: STACK_RANGES.wait, step: 50, usual: USUAL_WAIT },
  { key: "fish", label: "Fish", choices: [undefined, "front", "back"] },
  {
    key: "before",
    label: "Before it",
    choices: [
      undefined,
      ["seal"],
      ["snowball"],
      ["decoy"],
      ["decoy", "decoy"],
      ["decoy", "seal"],
      ["seal", "snowball", "seal"],
    ],
  },
  { key: "wind", label: "Wind", choices: [undefined, "tail", "head"] },
  flag("fog", "Fog"),
  flag("volley", "In a volley"),
];

function insert(level: StackLevel, block: LevelBlock, { x, y }: Vector): Selection {
  const index = clamp(Math.floor(y / ROW), 0, level.blocks.length);
  level.blocks.splice(index, 0, { ...block, side: x < 0 ? -1 : 1 });
  return { list: "blocks", index };
}

function brush(name: string, own: Partial<LevelBlock>): Brush<StackLevel> {
  return { name, add: (level, at) => insert(level, { side: 1, width: 1.4, speed: 4.2, ...own }, at) };
}

export const STACK_EDITOR: GameEditor<StackLevel> = {
  blank: {
    version: 1,
    title: "My level",
    perfectRange: 0.3,
    blocks: ([-1, 1, -1] as const).map((side) => ({ side, width: 1.5, speed: 4.2 })),
  },
  usualFeat: USUAL_STACK_FEAT,
  brushes: [
    ...BLOCK_KINDS.map((kind) => brush(SPRITES[kind], kind === "plain" ? {} : { kind })),
    brush("Fish", { fish: "front" }),
    brush("Hurdle", { before: ["seal"] }),
    brush("Decoy", { before: ["decoy"] }),
    brush("Volley", { volley: true }),
  ],
  legend: "A block comes from its side, and its bar is the time that a player has to tap in.",
  gap: ROW,
  finishOf: ({ blocks }) => ROW * blocks.length,
  shapesOf: ({ blocks }) =>
    blocks.map(({ kind = "plain", side, width, fish, before = [], wind, fog, volley }, index) => ({
      list: "blocks",
      index,
      x: SIDE * side,
      y: ROW * index + 0.5,
      width,
      height: 0.7,
      sprite: SPRITES[kind],
      extras: before.map((obstacle) => SPRITES[obstacle]),
      label: [wind && `${wind}wind`, fog && "fog", volley && "volley"].filter(Boolean).join(", "),
      fish: fish && (fish === "front" ? -side : side),
    })),
  move: (level, { index }, to) => insert(level, level.blocks.splice(index, 1)[0]!, to),
  fieldsOf: ({ blocks }, selection) =>
    selection
      ? BLOCK_FIELDS
      : [
          { key: "rule", label: "Rule", choices: [undefined, ...STACK_RULES] },
          { key: "pace", label: "Jump’s pace", range: STACK_RANGES.pace, step: 0.05, usual: 1 },
          {
            key: "perfectRange",
            label: "Perfect zone",
            range: STACK_RANGES.perfectRange,
            step: 0.01,
            usual: RULESET_2.tuning.perfectRange,
          },
          { key: "feat.landing", label: "Feat: landings", choices: LANDINGS },
          { key: "feat.count", label: "Feat: how many", range: [1, Math.max(2, blocks.length)], step: 1 },
          flag("feat.inRow", "Feat: in a row"),
          {
            key: "feat.on",
            label: "Feat: on",
            choices: [undefined, ...BLOCK_KINDS],
            names: ["any block", ...BLOCK_KINDS],
          },
        ],
  startOf: ({ index }) => index,
  heightOf: (index) => ROW * index + 0.85,
};
