import * as v from "valibot";
import { GAME_IDS } from "../games/list";
import { merge } from "./merge";
import { count, createSave, SAVE_VERSION, SaveSchema, type Save } from "./save";
import { migrateSave1, Save1Schema } from "./save-1";

export interface SaveReading {
  save: Save;
  /** Of a damaged save, `save` holds the parts that could be read. */
  fault: "damaged" | "newer" | null;
}

export function readSave(text: string): SaveReading {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  return checkSave(json.success ? json.output : null);
}

/** Takes a save of any released version. It may change `value`. */
export function checkSave(value: unknown): SaveReading {
  if (!v.is(v.looseObject({}), value) || Array.isArray(value)) return { save: createSave(), fault: "damaged" };
  const { version } = value;
  if (v.is(count, version) && version > SAVE_VERSION) return { save: createSave(), fault: "newer" };

  // The fields say more than a version that may itself be the damaged part.
  const has = (field: unknown, keys: readonly string[]): boolean =>
    v.is(v.looseObject({}), field) && keys.some((key) => key in field);
  const isVersion1 =
    !v.is(v.looseObject({}), value.records) &&
    (version === 1 || has(value, ["runs", "best", "peaks"]) || has(value.totals, GAME_IDS));
  const { output, repaired } = isVersion1
    ? salvage(v.pipe(Save1Schema, v.transform(migrateSave1)), value)
    : salvage(SaveSchema, value);
  // Merging puts the lists in order, and raises each best to that of its runs.
  return { save: merge(output, output), fault: repaired || version === undefined ? "damaged" : null };
}

/** Takes out every bad piece, each as small as can be, until the rest fits the schema. */
function salvage(schema: v.GenericSchema<unknown, Save>, value: object): { output: Save; repaired: boolean } {
  for (let repaired = false; ; repaired = true) {
    const { success, output, issues } = v.safeParse(schema, value);
    if (success) return { output, repaired };
    const lists = new Set<unknown[]>();
    // A field that is missing, or only inherited, cannot be taken out, so what should have held it goes.
    const pieces = issues.map(({ path }) =>
      path!.findLast(({ input, key }) => Object.hasOwn(input as object, key as string))!,
    );
    for (const { input, key } of pieces) {
      delete (input as Record<string, unknown>)[key as string];
      if (Array.isArray(input)) lists.add(input);
    }
    for (const list of lists) closeGaps(list);
  }
}

function closeGaps(list: unknown[]): void {
  let length = 0;
  list.forEach((item) => (list[length++] = item));
  list.length = length;
}
