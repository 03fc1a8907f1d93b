/** `day` is a date, such as "2027-01-02". */
export function dailySeed(day: string): string {
  return `daily-${day}`;
}

/** The day of the week of a daily's seed, from 0 for Monday. Null for any other seed. */
export function weekdayOf(seed: string): number | null {
  const [, year, month, day] = (/^daily-(\d{4})-(\d\d)-(\d\d)$/.exec(seed) ?? []).map(Number);
  if (!year || !month || !day) return null;
  // Zeller's congruence, in which a year begins in March.
  const [y, m] = month < 3 ? [year - 1, month + 12] : [year, month];
  const leapDays = Math.floor(y / 4) - Math.floor(y / 100) + Math.floor(y / 400);
  return (day + Math.floor((13 * (m + 1)) / 5) + y + leapDays + 5) % 7;
}
