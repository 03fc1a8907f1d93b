import { KINDS } from "./kinds";
import { BLOCK_KINDS, OBSTACLE_KINDS, type BlockKind, type ObstacleKind } from "./rules/kinds";
import { obstaclesOf, USUAL_WAIT } from "./rules/level";
import { USUAL_STACK_FEAT } from "./rules/rewards";
import { STACK_RANGES, type LevelBlock, type StackLevel } from "./rules/level-schema";
import { STACK_BOSSES, type StackBoss } from "./rules/fight/state";
import { openEveryPhase, phaseOf, splitIntoPhases } from "./rules/openings";
import { RULESET_2 } from "./rules/ruleset-2";
import { clamp } from "../../physics/scalar";
import type { Vector } from "../../physics/vector";
import { LEVEL_VERSION } from "../../simulation/level";
import {
  choice,
  flag,
  setFight,
  type Band,
  type Brush,
  type Field,
  type GameEditor,
  type Selection,
  type Shape,
} from "../editor";
import { editorWords as words } from "./words/editor";
import { describeFault } from "./words/faults";
import { fightWords } from "./words/fights";
import { guideWords } from "./words/guide";
import { featFields } from "./editor-feat";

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

function blockFields({ fight, blocks }: StackLevel, index: number): Field[] {
  const { fields, none } = words;
  const phase = { key: "phase", label: fightWords.phase, choices: [undefined, 2, 3], names: ["1", "2", "3"] };
  return [
    ...(fight ? [phase] : []),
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
    // A fight has no volleys, but a file may bring one.
    ...(fight && !blocks[index]!.volley ? [] : [flag("volley", fields.volley)]),
  ];
}

function levelFields(level: StackLevel): Field[] {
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
    ...featFields(level),
  ];
}

function tagsOf({ wind, fog, volley }: LevelBlock): string {
  const tags = [wind && words.winds[wind], fog && words.tags.fog, volley && words.tags.volley];
  return words.list(tags.filter((tag) => typeof tag === "string"));
}

/** `from` is the index that the block had, if it is being moved. */
function insert(level: StackLevel, block: LevelBlock, { x, y }: Vector, from?: number): Selection {
  const index = clamp(Math.floor(y / ROW), 0, level.blocks.length);
  // In a fight a block joins the phase in which it is put. Between two phases it may keep its own.
  const neighbours = level.blocks.slice(Math.max(0, index - 1), index + 1);
  const staysPut = index === from || neighbours.some((other) => "phase" in block && phaseOf(other) === phaseOf(block));
  const { phase } = level.fight && !staysPut ? (neighbours[0] ?? block) : block;
  level.blocks.splice(index, 0, { ...block, side: x < 0 ? -1 : 1, ...(level.fight && { phase }) });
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

/** One band for each run of blocks that share a phase. */
function bandsOf({ fight, blocks }: StackLevel): Band[] {
  if (!fight) return [];
  const phases = blocks.map(phaseOf);
  const starts = phases.flatMap((phase, index) => (phase === phases[index - 1] ? [] : [index]));
  return starts.map((start, i) => ({
    y: ROW * start + 0.2,
    height: ROW * ((starts[i + 1] ?? blocks.length) - start),
    label: fightWords.band(phases[start]!),
  }));
}

function chooseBoss(level: StackLevel, boss: StackBoss | null): void {
  if (boss && !level.fight) splitIntoPhases(level);
  if (boss) openEveryPhase(level, boss);
  else for (const block of level.blocks) delete block.phase;
  setFight(level, boss);
}

export const STACK_EDITOR: GameEditor<StackLevel> = {
  blank: {
    version: LEVEL_VERSION,
    ruleset: RULESET_2.id,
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
      { ...brush("volley", guideWords.entries.volley.name, { volley: true }), isForCourses: true },
    ];
  },
  legendOf: ({ fight }) => (fight ? fightWords.legend : words.legend),
  gap: ROW,
  picture: { size: 5.6, spread: 0.33 },
  bosses: STACK_BOSSES,
  chooseBoss,
  describeNeeds: (boss: StackBoss) => fightWords.needs[boss],
  describeSize: ({ blocks }) => fightWords.size(blocks.length),
  finishOf: ({ blocks, fight }) => (fight ? null : ROW * blocks.length),
  bandsOf,
  bossHeightOf: ({ blocks }) => ROW * blocks.length + 0.4,
  shapesOf: ({ blocks }) => blocks.map(shapeOf),
  move: (level, { index }, to) => insert(level, level.blocks.splice(index, 1)[0]!, to, index),
  fieldsOf: (level, selection) => (selection ? blockFields(level, selection.index) : levelFields(level)),
  startOf: ({ fight, blocks }, { index }) => (fight ? phaseOf(blocks[index]!) - 1 : index),
  heightOf: (index) => ROW * index + 0.85,
  describeFault,
};
