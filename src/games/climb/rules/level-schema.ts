import * as v from "valibot";
import { featFitsVersion, fightSchema, LEVEL_FIELDS, numberIn, wholeIn } from "../../../simulation/level-schema";
import { describeCrowd } from "../words/faults";
import { BOOSTER_KINDS, DANGER_KINDS, PLATFORM_KINDS, TRAIT_KINDS } from "./kinds";
import { byStretch } from "./level";
import { CLIMB_BOSSES } from "./fight/state";

const MAX_THINGS = 4000;
/** A tick's cost grows with what is in sight, so one stretch of this height may hold only so much. */
const DENSITY = { height: 12, things: 48 };

export const CLIMB_RANGES = {
  x: [-6, 6],
  y: [0.5, 5000],
  width: [0.6, 9],
  range: [0, 4],
  speed: [0.2, 5],
  phase: [0, 1],
  count: [0, 10_000],
} as const;
const CLIMB_RULES = ["low gravity", "icy", "flood", "hurry"] as const;
const VERSION_1_FEATS = ["seconds", "bounces", "throws", "monsters"] as const;
const CLIMB_FEATS = [...VERSION_1_FEATS, "cracks", "bumps", "repeats"] as const;

const place = {
  x: numberIn(CLIMB_RANGES.x),
  y: numberIn(CLIMB_RANGES.y),
  range: v.optional(numberIn(CLIMB_RANGES.range)),
  speed: v.optional(numberIn(CLIMB_RANGES.speed)),
  phase: v.optional(numberIn(CLIMB_RANGES.phase)),
};
const PlatformSchema = v.strictObject({
  kind: v.optional(v.picklist(PLATFORM_KINDS)),
  ...place,
  width: numberIn(CLIMB_RANGES.width),
  booster: v.nullish(v.picklist(BOOSTER_KINDS)),
  fish: v.optional(v.boolean()),
});
const DangerSchema = v.strictObject({
  kind: v.picklist(DANGER_KINDS),
  ...place,
  trait: v.optional(v.picklist(TRAIT_KINDS)),
});
const FeatSchema = v.strictObject({ of: v.picklist(CLIMB_FEATS), count: wholeIn(CLIMB_RANGES.count) });

function findCrowd({ platforms, dangers = [] }: { platforms: { y: number }[]; dangers?: { y: number }[] }): number {
  return byStretch([...platforms, ...dangers], DENSITY.height).findIndex((things) => things?.length > DENSITY.things);
}

/** A level of Climb as data: what stands where, and the height of its finish. docs/formats.md describes the fields. */
export const ClimbLevelSchema = v.pipe(
  v.strictObject({
    ...LEVEL_FIELDS,
    rule: v.optional(v.picklist(CLIMB_RULES)),
    feat: v.optional(FeatSchema),
    fight: v.optional(fightSchema(CLIMB_BOSSES)),
    finish: numberIn([1, CLIMB_RANGES.y[1]]),
    platforms: v.pipe(v.array(PlatformSchema), v.maxLength(MAX_THINGS)),
    dangers: v.optional(v.pipe(v.array(DangerSchema), v.maxLength(MAX_THINGS))),
  }),
  v.check(
    (level) => findCrowd(level) < 0,
    ({ input }) => describeCrowd(DENSITY.things, DENSITY.height, DENSITY.height * findCrowd(input)),
  ),
  featFitsVersion(({ of }) => VERSION_1_FEATS.some((each) => each === of)),
);

export type ClimbLevel = v.InferOutput<typeof ClimbLevelSchema>;
export type ClimbFeat = v.InferOutput<typeof FeatSchema>;
