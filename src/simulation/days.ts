// oxlint-disable no-restricted-globals -- these read no clock, and UTC dates are exact in every engine

const DAY_MS = 86_400_000;

/** The UTC date of a time. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function addDays(day: string, days: number): string {
  return dayOf(Date.parse(day) + days * DAY_MS);
}
