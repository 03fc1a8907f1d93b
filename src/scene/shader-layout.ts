import type { Format } from "./geometry";

// Script hands numbers to a shader in arrays of floats. A layout gives each number one name for both sides:
// script writes to `data[POSE.tilt]`, and the shader reads `POSE_TILT`.

/** Names, each with its number of floats, from 1 to 4. */
type Fields = Readonly<Record<string, number>>;

export interface ShaderLayout<Name extends string> {
  /** The offset of each field, in floats. */
  at: Record<Name, number>;
  /** The floats that one whole record takes. */
  size: number;
  /** A macro for each field: its name in capitals, after the layout's prefix. */
  defines: Record<string, string>;
}

function macroFor(prefix: string, name: string): string {
  return prefix + name.replace(/[A-Z]/g, "_$&").toUpperCase();
}

function swizzle(first: number, count: number): string {
  return "xyzw".slice(first, first + count);
}

/** Packs fields into the vec4s of a uniform array. `vectorAt` gives the shader's name for each of those. */
export function uniformLayout<Name extends string>(
  prefix: string,
  vectorAt: (index: number) => string,
  fields: Record<Name, number>,
): ShaderLayout<Name> {
  const at: Record<string, number> = {};
  const defines: Record<string, string> = {};
  let offset = 0;
  for (const [name, count] of Object.entries<number>(fields)) {
    // No field may span two vectors.
    if ((offset % 4) + count > 4) offset += 4 - (offset % 4);
    at[name] = offset;
    defines[macroFor(prefix, name)] = `${vectorAt(offset >> 2)}.${swizzle(offset % 4, count)}`;
    offset += count;
  }
  return { at, size: 4 * Math.ceil(offset / 4), defines };
}

type FieldOf<Attributes> = { [Attribute in keyof Attributes]: keyof Attributes[Attribute] & string }[keyof Attributes];

/** Lays out a vertex or an instance from its attributes, each of which holds fields of up to four floats in all. */
export function attributeLayout<Attributes extends Record<string, Fields>>(
  prefix: string,
  attributes: Attributes,
): ShaderLayout<FieldOf<Attributes>> & { format: Format } {
  const at: Record<string, number> = {};
  const defines: Record<string, string> = {};
  const format: Record<string, number> = {};
  let size = 0;
  for (const [attribute, fields] of Object.entries(attributes)) {
    const first = size;
    const entries = Object.entries(fields);
    for (const [name, count] of entries) {
      at[name] = size;
      defines[macroFor(prefix, name)] =
        entries.length === 1 ? attribute : `${attribute}.${swizzle(size - first, count)}`;
      size += count;
    }
    format[attribute] = size - first;
  }
  return { at, size, defines, format };
}
