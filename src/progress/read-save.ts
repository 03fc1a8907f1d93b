import * as v from "valibot";
import { merge } from "./merge";
import { count, createSave, SAVE_VERSION, SaveSchema, type Save } from "./save";
import { migrateSave1, Save1Schema, VERSION_1_GAMES } from "./save-1";
import { migrateSave2, Save2Schema } from "./save-2";

export interface SaveReading {
  save: Save;
  /** Of a damaged save, `save` holds the pieces that could be read. */
  fault: "damaged" | "newer" | null;
}

const AnyObject = v.looseObject({});

export function readSave(text: string): SaveReading {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  return checkSave(json.success ? json.output : null);
}

/** Takes a save of any released version. It may change `value`. */
export function checkSave(value: unknown): SaveReading {
  if (!v.is(AnyObject, value) || Array.isArray(value)) return { save: createSave(), fault: "damaged" };
  if (v.is(count, value.version) && value.version > SAVE_VERSION) return { save: createSave(), fault: "newer" };

  let isDamaged = value.version === undefined;
  function read<Output>(schema: v.GenericSchema<unknown, Output>, input: object): Output {
    for (;;) {
      const { success, output, issues } = v.safeParse(schema, input);
      if (success) return output;
      isDamaged = true;
      removeBadPieces(issues);
    }
  }
  const version = versionOf(value);
  let fields: object = value;
  if (version === 1) fields = migrateSave1(read(Save1Schema, fields));
  if (version <= 2) fields = migrateSave2(read(Save2Schema, fields));
  const save = read(SaveSchema, fields);
  // Merging puts the lists in order, and raises each best to that of its runs.
  return { save: merge(save, save), fault: isDamaged ? "damaged" : null };
}

/** It goes by the fields, since the version may be what is damaged. */
function versionOf(value: Record<string, unknown>): number {
  const has = (field: unknown, keys: readonly string[]): boolean =>
    v.is(AnyObject, field) && keys.some((key) => key in field);
  if (has(value, ["fish", "days", "sent", "removedDrafts"])) return 3;
  const isLikeVersion1 =
    value.version === 1 || has(value, ["runs", "best", "peaks"]) || has(value.totals, VERSION_1_GAMES);
  if (isLikeVersion1 && !v.is(AnyObject, value.records)) return 1;
  return value.version === 3 ? 3 : 2;
}

/** Takes the smallest piece that holds each fault out of the value that was checked. */
function removeBadPieces(issues: readonly v.BaseIssue<unknown>[]): void {
  const lists = new Set<unknown[]>();
  // A field that is missing, or only inherited, cannot be taken out, so the object that should have held it goes.
  const pieces = issues.map(({ path }) =>
    path!.findLast(({ input, key }) => Object.hasOwn(input as object, key as string))!,
  );
  for (const { input, key } of pieces) {
    delete (input as Record<string, unknown>)[key as string];
    if (Array.isArray(input)) lists.add(input);
  }
  for (const list of lists) closeGaps(list);
}

function closeGaps(list: unknown[]): void {
  let length = 0;
  list.forEach((item) => (list[length++] = item));
  list.length = length;
}
