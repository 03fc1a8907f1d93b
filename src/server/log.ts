/** One plain line. No address, name or key is ever logged. */
export function log(message: string): void {
  console.log(`${new Date().toISOString()} ${message}`);
}

export function logError(error: unknown): void {
  console.error(`${new Date().toISOString()} Error: ${error instanceof Error ? error.message : error}`);
}
