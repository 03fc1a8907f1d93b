import * as v from "valibot";
import { levelFaultWords as words, type LevelPlace } from "../words/level-faults";
import { BOSSES, type Boss, type FightPlan } from "./fight";
import { LEVEL_VERSION, type Level } from "./level";
import { ZONES } from "./zones";

export const MOST_CHARACTERS = { title: 40, idea: 80 };

export const LEVEL_FIELDS = {
  version: v.picklist([1, LEVEL_VERSION]),
  ruleset: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  title: v.pipe(v.string(), v.maxLength(MOST_CHARACTERS.title)),
  idea: v.optional(v.pipe(v.string(), v.maxLength(MOST_CHARACTERS.idea))),
  zone: v.optional(v.picklist(ZONES)),
  boss: v.optional(v.picklist(BOSSES)),
};

export type Range = readonly [min: number, max: number];

export function numberIn([min, max]: Range): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

export function wholeIn(range: Range): v.GenericSchema<number> {
  return v.pipe(numberIn(range), v.integer());
}

export const FIGHT_RANGES = { health: [1, 30], bigHits: [1, 30] } as const;

/** The schema of a level's `fight`, in a game that has these bosses. */
export function fightSchema<Name extends Boss>(bosses: readonly Name[]): v.GenericSchema<FightPlan<Name>> {
  const health = wholeIn(FIGHT_RANGES.health);
  return v.strictObject({
    boss: v.picklist(bosses),
    health: v.strictTuple([health, health, health]),
    bigHits: wholeIn(FIGHT_RANGES.bigHits),
  });
}

/** What a level has or lacks that its version does not allow, as a sentence. */
export function versionFaultOf({ version, ruleset, fight }: Level): string | null {
  if (version > 1) return ruleset === undefined ? words.needsRuleset : null;
  return ruleset !== undefined || fight ? words.needsVersion2 : null;
}

/** A check for a game's schema, since only the game knows which of its feats version 1 had. */
export function featFitsVersion<L extends Level & { feat?: object }>(
  isOfVersion1: (feat: NonNullable<L["feat"]>) => boolean,
): v.CheckAction<L, string> {
  return v.check(({ version, feat }) => version > 1 || !feat || isOfVersion1(feat), words.featNeedsVersion2);
}

/** A file can hold values and field names of any length, and a sentence quotes only so much of them. */
const MOST_QUOTED = { value: 30, field: 40 };

function placeOf({ path }: v.BaseIssue<unknown>): LevelPlace {
  const keys = (path ?? []).map(({ key }) => key);
  const [list, index] = keys;
  const item = typeof index === "number" ? { list: String(list), number: index + 1 } : null;
  const field = keys.slice(item ? 2 : 0).join(".");
  return { item, field: field.slice(0, MOST_QUOTED.field) };
}

/**
 * A sentence that names a fault and its place, such as "Block 7: “speed” is 99, but must be at most 12."
 * A schema's own `v.check` must give a whole sentence as its message.
 */
export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const { type, expected, received, requirement, message } = issue;
  const place = placeOf(issue);
  const found = received.length > MOST_QUOTED.value ? `${received.slice(0, MOST_QUOTED.value)}…` : received;
  if (type === "check") return message;
  if (type === "strict_object" && expected === "never") return words.unknownField(place);
  if (received === "undefined") return words.missing(place);
  if (type === "min_value") return words.tooSmall(place, found, Number(requirement));
  if (type === "max_value") return words.tooLarge(place, found, Number(requirement));
  if (type === "min_length") return words.tooShort(place, Number(received), Number(requirement));
  if (type === "max_length") return words.tooLong(place, Number(received), Number(requirement));
  if (type === "integer") return words.notWhole(place, found);
  if (expected === null) return words.invalid(place, found);
  // Valibot writes several choices as ("a" | "b").
  if (type === "picklist") return words.notAChoice(place, found, expected.replace(/^\(|\)$/g, "").split(" | "));
  return /^[a-z]+$/i.test(expected)
    ? words.wrongType(place, found, expected)
    : words.wrongValue(place, found, expected);
}
