import { mkdirSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { StorageError } from "./errors";
import { ensureWritable } from "./files";
import { FOLDER_IN_USE } from "./options";
import { isBusy } from "./sqlite";

/** A process that has just been killed needs a moment to end. */
const WAIT_MS = 500;

/**
 * Takes a data folder for this process, and gives a function that releases it. The lock is an open SQLite transaction
 * on an empty file, so the operating system keeps it while the process is suspended, and releases it when that ends.
 */
export function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, "server.lock");
  ensureWritable(path);
  const connection = new Libsql(path, { timeout: WAIT_MS });
  try {
    connection.exec("pragma journal_mode = off; begin exclusive");
  } catch (error) {
    connection.close();
    if (!isBusy(error)) throw error;
    throw new StorageError("Another IceJump is using it. Stop that one, or choose another folder with --data.", {
      cause: FOLDER_IN_USE,
    });
  }
  return () => connection.close();
}

export async function whileLocked<Value>(folder: string, work: () => Promise<Value>): Promise<Value> {
  const unlock = lockFolder(folder);
  return work().finally(unlock);
}
