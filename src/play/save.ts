import * as v from "valibot";

export const SAVE_VERSION = 1;
export const QUALITIES = ["auto", "high", "low"] as const;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(100));

// Objects are loose, and every field has a default: a later release can add fields without a new version,
// and an earlier one that still runs in another tab keeps them.
const SettingsSchema = v.looseObject({
  effects: v.optional(volume, 80),
  music: v.optional(volume, 50),
  muted: v.optional(v.boolean(), false),
  vibration: v.optional(v.boolean(), true),
  motion: v.optional(v.picklist(["system", "full", "reduced"]), "system"),
  fit: v.optional(v.picklist(["fill", "centre", "stretch"]), "fill"),
  quality: v.optional(v.picklist(QUALITIES), "auto"),
  meter: v.optional(v.boolean(), false),
});

const SaveSchema = v.looseObject({
  version: v.literal(SAVE_VERSION),
  best: v.optional(v.looseObject({ stack: v.optional(count, 0) }), {}),
  /** Blocks landed with the hint showing. */
  taught: v.optional(count, 0),
  settings: v.optional(SettingsSchema, {}),
});

export type Save = v.InferOutput<typeof SaveSchema>;
export type Settings = Save["settings"];

export function emptySave(): Save {
  return v.parse(SaveSchema, { version: SAVE_VERSION });
}

export interface Reading {
  save: Save;
  /** Of a damaged save, `save` holds the parts that could be read. */
  fault: "damaged" | "newer" | null;
}

export function readSave(text: string): Reading {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject({ version: count })), text);
  if (!json.success) return { save: emptySave(), fault: "damaged" };
  if (json.output.version > SAVE_VERSION) return { save: emptySave(), fault: "newer" };
  const whole = v.safeParse(SaveSchema, json.output);
  if (whole.success) return { save: whole.output, fault: null };

  const broken = new Set(whole.issues.map((issue) => issue.path?.[0].key));
  const sound = Object.entries(json.output).filter(([key]) => !broken.has(key));
  return { save: v.parse(SaveSchema, { ...Object.fromEntries(sound), version: SAVE_VERSION }), fault: "damaged" };
}
