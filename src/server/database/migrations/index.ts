import { Migrator, sql, type Migration } from "kysely";
import { StorageError } from "../errors";
import type { Database } from "../schema";
import { SHARED_MIGRATIONS } from "./shared";

/** Kysely lists the migrations that have run in this table. */
export const MIGRATION_TABLE = "kysely_migration";
/** PostgreSQL's error code for a missing table. SQLite has no such code, so its message is tested instead. */
const UNDEFINED_TABLE = "42P01";

/** The names of the migrations that a database has had, whichever program made them. */
export async function appliedMigrations(database: Database): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(MIGRATION_TABLE)}`
    .execute(database)
    .catch((error: Error & { code?: string }) => {
      if (error.code === UNDEFINED_TABLE || error.message.includes("no such table")) return { rows: [] };
      throw error;
    });
  return rows.map(({ name }) => name);
}

export function isOurs(applied: readonly string[]): boolean {
  return applied.includes("001 boards");
}

/** Runs those of these migrations that have not run yet, in one transaction. */
export async function runMigrations(
  database: Database,
  migrations: Record<string, Migration>,
  schema?: string,
): Promise<void> {
  const applied = await appliedMigrations(database);
  if (applied.some((name) => !migrations[name]))
    throw new StorageError("It is from a newer IceJump. Install that version, or a later one.");
  // Data that is up to date is only read, so it opens on a full disk, and while another process writes.
  if (applied.length === Object.keys(migrations).length) return;
  const migrator = new Migrator({
    db: database,
    migrationTableSchema: schema,
    provider: { getMigrations: async () => migrations },
  });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}

/** Brings a database up to date. `own` are the migrations that only its kind of database has. */
export function migrate(database: Database, own: Record<string, Migration>, schema?: string): Promise<void> {
  return runMigrations(database, { ...own, ...SHARED_MIGRATIONS }, schema);
}
