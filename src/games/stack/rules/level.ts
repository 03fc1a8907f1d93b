import * as v from "valibot";
import { LEVEL_FIELDS, numberBetween } from "../../../simulation/course";
import { ticksIn } from "../../../simulation/time";
import { planBlock, type BlockPlan, type StackCourse } from "./course";
import { BLOCK_KINDS } from "./kinds";
import type { StackTuning } from "./tuning";

const MAX_BLOCKS = 2000;

/** A level of Stack as data: its blocks, in order. docs/formats.md describes the fields. */
export const StackLevelSchema = v.strictObject({
  ...LEVEL_FIELDS,
  blocks: v.pipe(
    v.array(
      v.strictObject({
        kind: v.optional(v.picklist(BLOCK_KINDS), "plain"),
        side: v.picklist([-1, 1]),
        width: numberBetween(0.5, 2.5),
        speed: numberBetween(2, 12),
        wait: v.optional(numberBetween(100, 5000), 500),
      }),
    ),
    v.minLength(1),
    v.maxLength(MAX_BLOCKS),
  ),
});

export function courseOfLevel({ blocks }: v.InferOutput<typeof StackLevelSchema>, tuning: StackTuning): StackCourse {
  const firstOfEachKind = BLOCK_KINDS.map((kind) => blocks.find((block) => block.kind === kind));
  function blockAt(index: number): BlockPlan {
    // The next block is planned at each landing, the last one included.
    const block = blocks[Math.min(index, blocks.length - 1)]!;
    const { kind, side, width, speed, wait } = block;
    const introduces = firstOfEachKind.includes(block) ? kind : null;
    return { ...planBlock(kind, width, speed, tuning), side, wait: ticksIn(wait), introduces };
  }
  return { finish: blocks.length, blockAt, extremesAt: (index) => [[blockAt(index)]] };
}
