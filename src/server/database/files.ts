import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";

/** SQLite keeps recent commits in these, beside the database. They make sense only with it. */
export const JOURNAL_SUFFIXES = ["-wal", "-shm", "-journal"];

export function databaseIn(folder: string): string {
  return join(folder, "icejump.sqlite");
}

/** Makes the file, for its owner alone, if it is missing. SQLite would not say why it cannot use one. */
export function ensureWritable(path: string): void {
  // Opening and closing a file that exists would release this process's locks on it.
  if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: 0o600 });
  accessSync(path, constants.R_OK | constants.W_OK);
}

function removeJournals(path: string): void {
  for (const suffix of JOURNAL_SUFFIXES) rmSync(path + suffix, { force: true });
}

function syncToDisk(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Has `write` fill a new database file, which then takes its place in one step. A kill leaves all of it, or none. */
export async function writeDatabaseFile(path: string, write: (partial: string) => Promise<void>): Promise<void> {
  const partial = `${path}.partial`;
  function discard(): void {
    rmSync(partial, { force: true });
    removeJournals(partial);
  }
  discard();
  try {
    ensureWritable(partial);
    await write(partial);
    syncToDisk(partial, "r+");
    removeJournals(path);
    renameSync(partial, path);
    // Windows cannot open a folder.
    if (process.platform !== "win32") syncToDisk(dirname(path), "r");
  } finally {
    discard();
  }
}
