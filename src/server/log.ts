import { inspect } from "node:util";

/** While storage is down every request fails, and one line a minute says enough. */
const REPEAT_MS = 60_000;
const recentErrors = new Set<string>();

/** One plain line. No address, name or key is ever logged. */
export function log(message: string): void {
  console.log(`${new Date().toISOString()} ${message}`);
}

/** Words for anything that can be thrown. */
export function messageOf(error: unknown): string {
  // A connection to a host with several addresses fails with one of these, which has no message of its own.
  if (error instanceof AggregateError) return error.errors.map(messageOf).join("; ");
  if (typeof error === "string") return error;
  return (error instanceof Error && error.message) || inspect(error, { breakLength: Infinity });
}

export function logError(error: unknown): void {
  const message = messageOf(error);
  if (recentErrors.has(message)) return;
  recentErrors.add(message);
  setTimeout(() => recentErrors.delete(message), REPEAT_MS).unref();
  console.error(`${new Date().toISOString()} Error: ${message}`);
}
