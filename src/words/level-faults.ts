/** Where a fault is in a level file. The names of fields are part of the format, and the same in every language. */
export interface LevelPlace {
  /** The list that it is in, such as "blocks", and its number there, from 1. Null outside any list. */
  item: { list: string; number: number } | null;
  /** Such as "speed" or "feat.count". It is "" if the item or the level as a whole is at fault. */
  field: string;
}

function subject({ item, field }: LevelPlace): string {
  const singular = item?.list.replace(/s$/, "").replace(/^./, (first) => first.toUpperCase());
  const owner = item ? `${singular} ${item.number}` : "The level";
  return field ? `${owner}: “${field}”` : owner;
}

/** Why a level is invalid. `found` is the value as it stands in the file. */
export const levelFaultWords = {
  unknownField: (place: LevelPlace) => `${subject(place)} is not a field that a level has there.`,
  missing: (place: LevelPlace) => `${subject(place)} is missing.`,
  tooSmall: (place: LevelPlace, found: string, least: number) =>
    `${subject(place)} is ${found}, but must be at least ${least}.`,
  tooLarge: (place: LevelPlace, found: string, most: number) =>
    `${subject(place)} is ${found}, but must be at most ${most}.`,
  tooShort: (place: LevelPlace, length: number, least: number) =>
    `${subject(place)} has a length of ${length}, but must have at least ${least}.`,
  tooLong: (place: LevelPlace, length: number, most: number) =>
    `${subject(place)} has a length of ${length}, but must have at most ${most}.`,
  notWhole: (place: LevelPlace, found: string) => `${subject(place)} is ${found}, but must be a whole number.`,
  notAChoice: (place: LevelPlace, found: string, choices: readonly string[]) =>
    `${subject(place)} is ${found}, but must be one of ${choices.join(", ")}.`,
  wrongType: (place: LevelPlace, found: string, type: string) =>
    `${subject(place)} is ${found}, but must be of the type ${type}.`,
  wrongValue: (place: LevelPlace, found: string, wanted: string) =>
    `${subject(place)} is ${found}, but must be ${wanted}.`,
  invalid: (place: LevelPlace, found: string) => `${subject(place)} cannot be ${found}.`,

  /** Takes the fields by which each game's levels are recognised. */
  notALevel: (fields: readonly string[]) =>
    `This is not a level: it has no field ${new Intl.ListFormat("en", { type: "disjunction" }).format(fields.map((field) => `“${field}”`))}.`,
  noGameHasLevels: "No game in this copy of IceJump has levels.",
  needsRuleset: "A level of version 2 has to name its “ruleset”.",
  featNeedsVersion2: "A level with this “feat” has to have “version” 2.",
  needsVersion2: "A level with a “ruleset” or a “fight” has to have “version” 2.",
  newer: "This level is from a newer IceJump.",
  unreadableRun: "The level: “run” cannot be read. Take that field out.",
};
