import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { Kysely, Migrator, PostgresDialect } from "kysely";
import type { Pool } from "pg";
import { lock } from "proper-lockfile";
import { Refusal } from "../../online/protocol";
import { logError } from "../log";
import { POSTGRES_MIGRATIONS } from "./migrations/postgres";
import { SHARED_MIGRATIONS } from "./migrations/shared";
import type { Database, Tables } from "./schema";

/** A lock that a killed process has left is taken over after this long. */
const STALE_LOCK_MS = 10_000;
/** PostgreSQL's id of `bigint`. All of ours fit a number. */
const BIGINT = 20;

export interface OpenDatabase {
  database: Database;
  close(): Promise<void>;
}

/** The database that several nodes share. */
export async function connectDatabase(url: string): Promise<OpenDatabase & { pool: Pool }> {
  const { default: pg } = await import("pg");
  pg.types.setTypeParser(BIGINT, Number);
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // A connection that breaks must not end the process. The pool makes another.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", logError));
  const database = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  return { ...(await migrate({ database, close: () => database.destroy() })), pool };
}

/** The embedded database in a folder, which only one process can have open. */
export async function openDatabase(folder: string): Promise<OpenDatabase> {
  const path = join(folder, "database");
  await mkdir(path, { recursive: true, mode: 0o700 });
  const retries = { retries: STALE_LOCK_MS / 500 + 4, factor: 1, minTimeout: 500 };
  const unlock = await lock(path, { stale: STALE_LOCK_MS, retries }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ELOCKED") throw error;
    throw new Refusal("Another IceJump is using this server’s data. Stop it, or start this one with --data.", 503);
  });
  if (!existsSync(join(path, "PG_VERSION"))) await createDatabase(path);
  const [{ PGlite }, { PGliteDialect }] = await Promise.all([
    import("@electric-sql/pglite"),
    import("kysely-pglite-dialect"),
  ]);
  const database = new Kysely<Tables>({ dialect: new PGliteDialect(new PGlite(path)) });
  // There is one connection, so taking it waits for a query or transaction under way.
  const close = (): Promise<void> =>
    database
      .connection()
      .execute(() => database.destroy())
      .finally(unlock);
  return migrate({ database, close });
}

/** In a thread of its own: it takes seconds, in which connections would time out unanswered. */
async function createDatabase(path: string): Promise<void> {
  // vite.cli.config.ts builds it.
  await once(new Worker(new URL(/* @vite-ignore */ "create-worker.js", import.meta.url), { workerData: path }), "exit");
}

async function migrate(opened: OpenDatabase): Promise<OpenDatabase> {
  const provider = { getMigrations: async () => ({ ...POSTGRES_MIGRATIONS, ...SHARED_MIGRATIONS }) };
  const { error } = await new Migrator({ db: opened.database, provider }).migrateToLatest();
  if (!error) return opened;
  await opened.close().catch(() => {});
  throw new Error(`The database could not be opened: ${(error as Error).message}`);
}
