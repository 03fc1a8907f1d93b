import * as v from "valibot";
import { BOSSES, LEVEL_VERSION } from "./level";
import { ZONES } from "./zones";

export const MOST_CHARACTERS = { title: 40, idea: 80 };

export const LEVEL_FIELDS = {
  version: v.literal(LEVEL_VERSION),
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

function describeFault({ type, expected, received, requirement, message }: v.BaseIssue<unknown>): string {
  const found = received.length > 30 ? `${received.slice(0, 30)}…` : received;
  if (type === "check") return message;
  if (type === "strict_object" && expected === "never") return "is not a field that a level has there";
  if (received === "undefined") return "is missing";
  if (type === "min_value" || type === "max_value")
    return `is ${found}, but must be at ${type === "min_value" ? "least" : "most"} ${requirement}`;
  if (type === "min_length" || type === "max_length")
    return `has a length of ${found}, but must have at ${type === "min_length" ? "least" : "most"} ${requirement}`;
  const wanted = type === "picklist" ? `one of ${expected!.slice(1, -1).replaceAll(" |", ",")}` : expected;
  return `is ${found}, but must be ${type === "integer" ? "a whole number" : /^[a-zA-Z]+$/.test(wanted!) ? `of the type ${wanted}` : wanted}`;
}

/** A sentence that names the place, such as "Block 7: “speed” is 99, but must be at most 12." */
export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const keys = (issue.path ?? []).map(({ key }) => key);
  const isInList = typeof keys[1] === "number";
  const list = String(keys[0]);
  const place = isInList ? `${list[0]!.toUpperCase()}${list.slice(1, -1)} ${Number(keys[1]) + 1}` : "The level";
  const field = keys
    .slice(isInList ? 2 : 0)
    .join(".")
    .slice(0, 40);
  return `${place}${field && `: “${field}”`} ${describeFault(issue)}.`;
}
