import { mkdirSync, statSync } from "node:fs";
import { log } from "../log";
import { StorageError } from "./errors";
import { databaseIn, ensureWritable } from "./files";
import { lockFolder, whileLocked } from "./lock";
import { migrate } from "./migrations";
import { SQLITE_MIGRATIONS } from "./migrations/sqlite";
import { convertOldData, needsConversion, reportOldData } from "./pglite";
import type { Database } from "./schema";
import { emptyLog, openSqlite } from "./sqlite";

/** The write-ahead log is cut back to this, after a burst has made it longer. */
const LOG_BYTES = 8_000_000;

async function openFile(folder: string, ...pragmas: string[]): Promise<Database> {
  ensureWritable(databaseIn(folder));
  const database = openSqlite(databaseIn(folder), "journal_mode = wal", ...pragmas);
  await migrate(database, SQLITE_MIGRATIONS).catch(async (error: unknown) => {
    await database.destroy();
    throw error;
  });
  return database;
}

/** Opens a folder's database for one of the operator's commands, whether or not a server has it open too. */
export async function openForOperator(folder: string): Promise<Database> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (needsConversion(folder)) {
    await whileLocked(folder, async () => {
      if (needsConversion(folder)) await convertOldData(folder);
    });
  }
  // Only the server moves the log into the database.
  return openFile(folder, "wal_autocheckpoint = 0");
}

/** A server's data folder. It is locked against other servers from the first try to open it until it is closed. */
export class ServerFolder {
  private unlock: (() => void) | null = null;
  private fileId: bigint | undefined;

  constructor(private readonly folder: string) {}

  async open(): Promise<Database> {
    const { folder } = this;
    this.unlock ??= lockFolder(folder);
    if (needsConversion(folder)) {
      log(`Converting the data of an earlier release in ${folder}`);
      await convertOldData(folder);
    }
    const database = await openFile(folder, `journal_size_limit = ${LOG_BYTES}`);
    this.fileId = this.readFileId();
    await reportOldData(folder, database);
    return database;
  }

  /** SQLite would go on writing to a file that has been deleted, and all of that would be lost. */
  check(): void {
    if (this.readFileId() !== this.fileId)
      throw new StorageError("Its file has been deleted, moved or replaced. Put it back, or restart the server.");
  }

  /** Moves the write-ahead log into the database before closing, so that one file holds all the data. */
  async close(database: Database): Promise<void> {
    await emptyLog(database);
    await database.destroy();
    this.unlock?.();
  }

  private readFileId(): bigint | undefined {
    return statSync(databaseIn(this.folder), { bigint: true, throwIfNoEntry: false })?.ino;
  }
}
