import {
  accessSync,
  chownSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";

/** The suffixes of the files in which SQLite keeps recent commits. They are valid only beside their own database. */
export const JOURNAL_SUFFIXES = ["-wal", "-shm", "-journal"];

export function databaseIn(folder: string): string {
  return join(folder, "icejump.sqlite");
}

/**
 * Creates the file if it is missing, readable only by its owner. Unlike SQLite, this says why a file cannot be used.
 */
export function ensureWritable(path: string): void {
  // Opening and closing a file that exists would release this process's locks on it.
  if (!existsSync(path)) {
    writeFileSync(path, "", { flag: "a", mode: 0o600 });
    // After `sudo icejump restore`, the server's own user must still be able to open it.
    const { uid, gid } = statSync(dirname(path));
    if (process.getuid?.() === 0 && uid !== statSync(path).uid) chownSync(path, uid, gid);
  }
  accessSync(path, constants.R_OK | constants.W_OK);
}

function removeJournals(path: string): void {
  for (const suffix of JOURNAL_SUFFIXES) rmSync(path + suffix, { force: true });
}

function removePartials(path: string): void {
  const [folder, name] = [dirname(path), basename(path)];
  for (const file of readdirSync(folder))
    if (file.startsWith(name) && /^\.\d+\.partial/.test(file.slice(name.length))) rmSync(join(folder, file));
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
  const partial = `${path}.${process.pid}.partial`;
  // Partial files from other processes are deleted too. If such a process is still running, it fails, and so cannot put
  // half a file in place.
  removePartials(path);
  try {
    ensureWritable(partial);
    await write(partial);
    syncToDisk(partial, "r+");
    removeJournals(path);
    renameSync(partial, path);
    // Windows cannot open a folder.
    if (process.platform !== "win32") syncToDisk(dirname(path), "r");
  } finally {
    rmSync(partial, { force: true });
    removeJournals(partial);
  }
}
