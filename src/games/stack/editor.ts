import { KINDS } from "./kinds";
import { BLOCK_KINDS, OBSTACLE_KINDS, type BlockKind, type ObstacleKind } from "./rules/kinds";
import { obstaclesOf, USUAL_WAIT } from "./rules/level";
import { USUAL_STACK_FEAT } from "./rules/rewards";
import { STACK_RANGES, type LevelBlock, type StackFeat, type StackLevel } from "./rules/level-schema";
import { RULESET_2 } from "./rules/ruleset-2";
import { clamp } from "../../physics/scalar";
import type { Vector } from "../../physics/vector";
import { choice, flag, type Brush, type Field, type GameEditor, type Selection, type Shape } from "../editor";
import { editorWords as words } from "./words/editor";
import { describeFault } from "./words/faults";
import { guideWords } from "./words/guide";

// Each block has a row, and stands on the side that it comes from.
const ROW = 1.3;
const SIDE = 3;

/** The obstacles that can be chosen to come before a block: each one alone, and a few rows of them. */
const ROWS_OF_OBSTACLES: readonly (readonly ObstacleKind[])[] = [
  ...OBSTACLE_KINDS.map((kind) => [kind]),
  ["decoy", "decoy"],
  ["decoy", "seal"],
  ["seal", "snowball", "seal"],
];

const nameOf = (kind: BlockKind | ObstacleKind): string => KINDS[kind].words.name;

function blockFields(): Field[] {
  const { fields, none } = words;
  return [
    { key: "kind", label: fields.kind, choices: [undefined, ...BLOCK_KINDS.slice(1)], names: BLOCK_KINDS.map(nameOf) },
    { key: "side", label: fields.side, choices: [-1, 1], names: [words.sides.left, words.sides.right] },
    { key: "width", label: fields.width, range: STACK_RANGES.width, step: 0.05 },
    { key: "speed", label: fields.speed, range: STACK_RANGES.speed, step: 0.1 },
    { key: "wait", label: fields.wait, range: STACK_RANGES.wait, step: 50, usual: USUAL_WAIT },
    choice("fish", fields.fish, words.fish satisfies Record<NonNullable<LevelBlock["fish"]>, string>, none),
    {
      key: "before",
      label: fields.before,
      choices: [undefined, ...ROWS_OF_OBSTACLES],
      names: [none, ...ROWS_OF_OBSTACLES.map((kinds) => words.list(kinds.map(nameOf)))],
    },
    choice("wind", fields.wind, words.winds, none),
    flag("fog", fields.fog),
    flag("volley", fields.volley),
  ];
}

function levelFields({ blocks }: StackLevel): Field[] {
  const { fields, none } = words;
  const { perfectRange } = RULESET_2.tuning;
  return [
    choice("rule", fields.rule, words.rules satisfies Record<NonNullable<StackLevel["rule"]>, string>, none),
    { key: "pace", label: fields.pace, range: STACK_RANGES.pace, step: 0.05, usual: 1 },
    {
      key: "perfectRange",
      label: fields.perfectRange,
      range: STACK_RANGES.perfectRange,
      step: 0.01,
      usual: perfectRange,
    },
    choice("feat.landing", fields["feat.landing"], words.landings satisfies Record<StackFeat["landing"], string>),
    { key: "feat.count", label: fields["feat.count"], range: [1, Math.max(2, blocks.length)], step: 1 },
    flag("feat.inRow", fields["feat.inRow"]),
    {
      key: "feat.on",
      label: fields["feat.on"],
      choices: [undefined, ...BLOCK_KINDS],
      names: [words.anyBlock, ...BLOCK_KINDS.map(nameOf)],
    },
  ];
}

function tagsOf({ wind, fog, volley }: LevelBlock): string {
  const tags = [wind && words.winds[wind], fog && words.tags.fog, volley && words.tags.volley];
  return words.list(tags.filter((tag) => typeof tag === "string"));
}

function insert(level: StackLevel, block: LevelBlock, { x, y }: Vector): Selection {
  const index = clamp(Math.floor(y / ROW), 0, level.blocks.length);
  level.blocks.splice(index, 0, { ...block, side: x < 0 ? -1 : 1 });
  return { list: "blocks", index };
}

function brush(sprite: string, name: string, own: Partial<LevelBlock>): Brush<StackLevel> {
  return { sprite, name, add: (level, at) => insert(level, { side: 1, width: 1.4, speed: 4.2, ...own }, at) };
}

function shapeOf(block: LevelBlock, index: number): Shape {
  const { kind = "plain", side, width, fish } = block;
  return {
    list: "blocks",
    index,
    x: SIDE * side,
    y: ROW * index + 0.5,
    width,
    height: 0.7,
    sprite: kind,
    extras: obstaclesOf(block, index),
    label: tagsOf(block),
    fish: fish && (fish === "front" ? -side : side),
  };
}

export const STACK_EDITOR: GameEditor<StackLevel> = {
  blank: {
    version: 1,
    title: words.blankTitle,
    perfectRange: 0.3,
    blocks: ([-1, 1, -1] as const).map((side) => ({ side, width: 1.5, speed: 4.2 })),
  },
  usualFeat: USUAL_STACK_FEAT,
  get brushes() {
    return [
      ...BLOCK_KINDS.map((kind) => brush(kind, nameOf(kind), kind === "plain" ? {} : { kind })),
      brush("fish", guideWords.entries.fish.name, { fish: "front" }),
      ...OBSTACLE_KINDS.map((kind) => brush(kind, nameOf(kind), { before: [kind] })),
      brush("volley", guideWords.entries.volley.name, { volley: true }),
    ];
  },
  get legend() {
    return words.legend;
  },
  gap: ROW,
  finishOf: ({ blocks }) => ROW * blocks.length,
  shapesOf: ({ blocks }) => blocks.map(shapeOf),
  move: (level, { index }, to) => insert(level, level.blocks.splice(index, 1)[0]!, to),
  fieldsOf: (level, selection) => (selection ? blockFields() : levelFields(level)),
  startOf: ({ index }) => index,
  heightOf: (index) => ROW * index + 0.85,
  describeFault,
};
