import type { Counts } from "./save";

/**
 * Combines the values that have the same key. A value that only `b` has is combined with `absent`, or else with
 * itself. If `b` is empty this gives `a` without copying it, so a small change to a large save costs little.
 */
export function mergeByKey<Value>(
  a: Record<string, Value>,
  b: Record<string, Value>,
  combine: (a: Value, b: Value) => Value,
  absent?: Value,
): Record<string, Value> {
  const entries = Object.entries(b);
  if (entries.length === 0) return a;
  const merged = { ...a };
  // A key may be "toString", which every object inherits.
  for (const [key, value] of entries) merged[key] = combine(Object.hasOwn(a, key) ? a[key]! : (absent ?? value), value);
  return merged;
}

export function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

export function sum(a: Counts, b: Counts): Counts {
  return mergeByKey<number>(a, b, (x, y) => Math.min(Number.MAX_SAFE_INTEGER, x + y), 0);
}

export function highest(a: Counts, b: Counts): Counts {
  return mergeByKey(a, b, Math.max);
}

export function totalOf(counts: Counts): number {
  return Object.values(counts).reduce((total, count) => total + count, 0);
}
