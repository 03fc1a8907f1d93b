import { copyFileSync, existsSync, mkdtempSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { sql } from "kysely";
import { StorageError } from "./errors";
import { databaseIn, JOURNAL_SUFFIXES, writeDatabaseFile } from "./files";
import { openForOperator } from "./folder";
import { whileLocked } from "./lock";
import { appliedMigrations, isOurs, migrate } from "./migrations";
import { SQLITE_MIGRATIONS } from "./migrations/sqlite";
import { hasOldData } from "./pglite";
import type { Database } from "./schema";
import { emptyLog, openSqlite } from "./sqlite";

async function using<Value>(database: Database, work: (database: Database) => Promise<Value>): Promise<Value> {
  return work(database).finally(() => database.destroy());
}

function openToRead(path: string): Database {
  return openSqlite(`${pathToFileURL(path)}?mode=ro`);
}

/** The copy is of one moment, however much is written meanwhile. */
async function copyInto(database: Database, path: string): Promise<void> {
  await sql`vacuum into ${path}`.execute(database);
}

/** Whether a file is a whole database of IceJump's. */
async function isBackup(path: string): Promise<boolean> {
  async function check(database: Database): Promise<boolean> {
    const { rows } = await sql<{ integrity_check: string }>`pragma integrity_check(1)`.execute(database);
    return rows[0]!.integrity_check === "ok" && isOurs(await appliedMigrations(database));
  }
  return using(openToRead(path), check).catch(() => false);
}

async function describeContents(database: Database): Promise<string> {
  const { rows } = await sql<Record<"entries" | "rooms", number>>`
    select (select count(*) from entries) as entries, (select count(*) from rooms) as rooms`.execute(database);
  return `board rows: ${rows[0]!.entries}, rooms: ${rows[0]!.rooms}`;
}

/** Replaces an earlier backup, and no other file. Gives what to print. */
export async function backUp(folder: string, path: string): Promise<string> {
  if (!existsSync(databaseIn(folder)) && !hasOldData(folder))
    throw new StorageError("There is none. Give the same --data as the server has.");
  if (!existsSync(dirname(path))) throw new StorageError(`There is no folder ${dirname(path)}. Make it first.`);
  if (/^(icejump\.sqlite|server\.lock)/.test(basename(path)))
    throw new StorageError(`${path} has the name of a server's own file. Choose another name.`);
  if (existsSync(path) && statSync(path).size > 0 && !(await isBackup(path)))
    throw new StorageError(`${path} exists, and is not a backup. Choose another name.`);
  await using(await openForOperator(folder), (database) =>
    writeDatabaseFile(path, (partial) => copyInto(database, partial)),
  );
  return `The backup is in ${path} (${await using(openToRead(path), describeContents)}).`;
}

/** Copies the folder's database into a new folder within it, which it gives. Null if there is no database. */
function keepCopy(folder: string): string | null {
  const path = databaseIn(folder);
  if (!existsSync(path)) return null;
  const aside = mkdtempSync(join(folder, "replaced-"));
  for (const suffix of ["", ...JOURNAL_SUFFIXES])
    if (existsSync(path + suffix)) copyFileSync(path + suffix, databaseIn(aside) + suffix);
  return aside;
}

/** The data that it replaces is kept, even if that is damaged. Gives what to print. */
export async function restore(folder: string, path: string): Promise<string> {
  if (!existsSync(path)) throw new StorageError("There is no such file.");
  if (!(await isBackup(path)))
    throw new StorageError("It cannot be read, is damaged, or is not a file that “icejump backup” wrote.");
  const lines: string[] = [];
  await whileLocked(folder, () =>
    writeDatabaseFile(databaseIn(folder), async (partial) => {
      await using(openToRead(path), (backup) => copyInto(backup, partial));
      await using(openSqlite(partial), async (database) => {
        await migrate(database, SQLITE_MIGRATIONS);
        lines.push(`The backup is restored to ${folder} (${await describeContents(database)}).`);
      });
      const aside = keepCopy(folder);
      // The old log is deleted just before the new file takes over. A kill in between then loses nothing.
      if (aside) await using(openSqlite(databaseIn(folder)), emptyLog);
      if (aside) lines.push(`The data from before is in ${aside}. Delete that when you no longer need it.`);
    }),
  );
  return lines.join("\n");
}
