export function formatDate(time: number, timeZone?: string): string {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium", timeZone });
}

/** `day` is a date such as "2027-01-02". */
export function formatDay(day: string): string {
  return formatDate(Date.parse(day), "UTC");
}
