export function formatDate(time: number, timeZone?: string): string {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium", timeZone });
}

/** `day` is a date such as "2027-01-02". */
export function formatDay(day: string): string {
  return formatDate(Date.parse(day), "UTC");
}

/** Such as "1:30". */
export function formatSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
