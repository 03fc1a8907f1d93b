import * as v from "valibot";
import { featFitsVersion, fightSchema, LEVEL_FIELDS, numberIn, wholeIn } from "../../../simulation/level-schema";
import { isFeatOfVersion1, LANDING_KINDS, SITUATIONS } from "./feats";
import { BLOCK_KINDS, OBSTACLE_KINDS } from "./kinds";
import { STACK_BOSSES } from "./fight/state";

const MAX_BLOCKS = 2000;

export const STACK_RANGES = {
  width: [0.4, 2.5],
  speed: [2, 12],
  wait: [100, 5000],
  pace: [0.8, 1.5],
  perfectRange: [0.1, 0.6],
  count: [0, MAX_BLOCKS],
} as const;
const STACK_RULES = ["underwater", "double speed", "perfects only", "wobbly"] as const;

const BlockSchema = v.strictObject({
  kind: v.optional(v.picklist(BLOCK_KINDS)),
  side: v.picklist([-1, 1]),
  width: numberIn(STACK_RANGES.width),
  speed: numberIn(STACK_RANGES.speed),
  wait: v.optional(numberIn(STACK_RANGES.wait)),
  fish: v.optional(v.picklist(["front", "back"])),
  before: v.optional(v.pipe(v.array(v.picklist(OBSTACLE_KINDS)), v.maxLength(4))),
  wind: v.optional(v.picklist(["tail", "head"])),
  fog: v.optional(v.boolean()),
  volley: v.optional(v.boolean()),
  phase: v.optional(v.picklist([1, 2, 3])),
});

const FeatSchema = v.strictObject({
  landing: v.picklist(LANDING_KINDS),
  count: wholeIn(STACK_RANGES.count),
  inRow: v.optional(v.boolean()),
  on: v.optional(v.picklist([...BLOCK_KINDS, ...SITUATIONS])),
  atMost: v.optional(v.boolean()),
});

const FieldsSchema = v.strictObject({
  ...LEVEL_FIELDS,
  rule: v.optional(v.picklist(STACK_RULES)),
  pace: v.optional(numberIn(STACK_RANGES.pace)),
  perfectRange: v.optional(numberIn(STACK_RANGES.perfectRange)),
  feat: v.optional(FeatSchema),
  fight: v.optional(fightSchema(STACK_BOSSES)),
  blocks: v.pipe(v.array(BlockSchema), v.minLength(1), v.maxLength(MAX_BLOCKS)),
});

/** A level of Stack as data: its blocks, in order. docs/formats.md describes the fields. */
export const StackLevelSchema = v.pipe(FieldsSchema, featFitsVersion<StackLevel>(isFeatOfVersion1));

export type StackLevel = v.InferOutput<typeof FieldsSchema>;
export type LevelBlock = StackLevel["blocks"][number];
export type StackFeat = v.InferOutput<typeof FeatSchema>;
