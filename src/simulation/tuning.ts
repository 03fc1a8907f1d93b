/** Values by their key in a game's tuning table. */
export type Tuning = Readonly<Record<string, number>>;

/** What one value means and may be. The values themselves belong to the rulesets. */
export interface TuningRow {
  min: number;
  max: number;
  unit: string;
  meaning: string;
  /** Whether the value must be a whole number. */
  whole: boolean;
}

/** Rows by group, and then by key. The lab and the docs are made from it. */
export type TuningTable = Record<string, Record<string, TuningRow>>;

type KeysOfEach<Group> = Group extends unknown ? keyof Group : never;
/** A value for every row of a table. */
export type TuningOf<Table extends TuningTable> = Readonly<Record<KeysOfEach<Table[keyof Table]>, number>>;

export function row(min: number, max: number, unit: string, meaning: string): TuningRow {
  return { min, max, unit, meaning, whole: false };
}

export function whole(...fields: Parameters<typeof row>): TuningRow {
  return { ...row(...fields), whole: true };
}

export function rowsOf(...tables: TuningTable[]): Map<string, TuningRow> {
  return new Map(tables.flatMap((table) => Object.values(table)).flatMap((group) => Object.entries(group)));
}

/** A sentence for each value that the rows do not allow. */
export function findTuningFaults(values: object, rows: Map<string, TuningRow>): string[] {
  return Object.entries(values).flatMap(([key, value]: [string, unknown]) => {
    if (!rows.has(key)) return `“${key.slice(0, 40)}” is not in the tuning table.`;
    const { min, max, unit, whole } = rows.get(key)!;
    if (typeof value === "number" && value >= min && value <= max && (!whole || Number.isInteger(value))) return [];
    const shown =
      value !== null && typeof value === "object" ? "a list or an object" : JSON.stringify(value).slice(0, 40);
    return `“${key}” is ${shown}, but must be a ${whole ? "whole " : ""}number from ${min} to ${max} (${unit}).`;
  });
}
