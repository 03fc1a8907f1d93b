import { clamp, inSteps, lerp } from "../../../../physics/scalar";
import { hashText, randomFor } from "../../../../simulation/random";
import { ticksIn } from "../../../../simulation/time";
import { planBlock, type BlockPlan, type StackCourse } from "../course";
import type { BlockKind } from "../kinds";
import type { StackTuning } from "../tuning";

/** The kinds besides plain ones, in the order in which chance is asked about them. */
const SPECIAL_KINDS = ["golden", "narrow", "hesitant", "speeder"] as const;
type SpecialKind = (typeof SPECIAL_KINDS)[number];

function chanceOf(kind: SpecialKind, tuning: StackTuning): number {
  return kind === "golden" ? tuning.goldenChance : tuning.specialChance;
}

/** Those that can come at an index. */
function kindsAt(index: number, tuning: StackTuning): SpecialKind[] {
  return SPECIAL_KINDS.filter((kind) => index >= tuning[`${kind}From`] && chanceOf(kind, tuning) > 0);
}

/** `slowness` runs from 0, the fastest that a block at this index can be, to 1, the slowest. */
function shapeBlock(kind: BlockKind, index: number, slowness: number, tuning: StackTuning): BlockPlan {
  const progress = index / (index + tuning.halfwayBlock);
  const speed = inSteps(
    lerp(tuning.firstSpeed, tuning.finalSpeed, progress) * (1 - tuning.slowing * progress * slowness),
    10,
  );
  const width = inSteps(lerp(tuning.firstWidth, tuning.finalWidth, progress), 25);
  return planBlock(kind, width, speed, tuning);
}

function blockAt(seed: number, index: number, tuning: StackTuning): BlockPlan {
  const random = randomFor(seed, index);
  // Blocks come in cycles of `phrase`: a calm opening, and then a stretch in which they crowd ever closer.
  const indexInCycle = index % tuning.phrase;
  const calm = indexInCycle < tuning.calmBlocks;
  const crowding = clamp((indexInCycle + 1 - tuning.calmBlocks) / tuning.crowdingBlocks, 0, 1);
  const side = random() < 0.5 ? -1 : 1;
  const slowness = calm ? lerp(tuning.calmSlowing, 1, random()) : random();

  // Each kind comes first at its own index, and by chance after that. In a calm stretch only golden ones do.
  const kinds = kindsAt(index, tuning);
  const introduced = kinds.find((kind) => index === tuning[`${kind}From`]);
  let chance = random();
  const drawn = kinds.find((kind) => (!calm || kind === "golden") && (chance -= chanceOf(kind, tuning)) < 0);
  return {
    ...shapeBlock(introduced ?? drawn ?? "plain", index, slowness, tuning),
    side,
    wait: ticksIn(lerp(tuning.calmWait, tuning.wait, crowding)),
    introduces: introduced ? [[introduced]] : [],
  };
}

export function generate(seed: string, tuning: StackTuning): StackCourse {
  const hash = hashText(seed);
  return {
    finish: null,
    blockAt: (index) => blockAt(hash, index, tuning),
    extremesAt: (index) =>
      ["plain" as const, ...kindsAt(index, tuning)].flatMap((kind) =>
        [0, 1].map((slowness) => [shapeBlock(kind, index, slowness, tuning)]),
      ),
  };
}
