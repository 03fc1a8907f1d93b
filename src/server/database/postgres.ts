import { CompiledQuery, Kysely, PostgresDialect, sql } from "kysely";
import type { Pool } from "pg";
import { STORAGE_QUEUE } from "../limits";
import { StorageError } from "./errors";
import { appliedMigrations, isOurs, migrate, MIGRATION_TABLE } from "./migrations";
import { POSTGRES_MIGRATIONS } from "./migrations/postgres";
import { createPool, SILENCE_MS } from "./postgres-pool";
import type { Database, Tables } from "./schema";

/** A migration of a large table, or waiting for another node's, can be silent for long. */
const MIGRATION_SILENCE_MS = 600_000;
/** PostgreSQL ends a transaction whose node has gone silent, before the nodes that wait for its locks give up. */
const IDLE_TRANSACTION_MS = SILENCE_MS - 1000;

function databaseOn(pool: Pool, idleTransactionMs: number): Database {
  const setting = CompiledQuery.raw(`set idle_in_transaction_session_timeout = ${idleTransactionMs}`);
  const dialect = new PostgresDialect({
    pool,
    onCreateConnection: async (connection) => void (await connection.executeQuery(setting)),
  });
  return new Kysely<Tables>({ dialect });
}

/** The schema that the connection's `search_path` has chosen, unless that is the usual one. */
async function findOwnSchema(database: Database): Promise<string | undefined> {
  const { rows } = await sql<{ name: string | null }>`select nullif(current_schema(), 'public') as name`.execute(
    database,
  );
  return rows[0]!.name ?? undefined;
}

/** The tables of one schema, or of all. Those that an extension made are left out, since they belong to no program. */
async function listTables(database: Database, schema: string | undefined): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select relname as name from pg_class join pg_namespace on pg_namespace.oid = relnamespace
    where relkind in ('r', 'p') and nspname !~ '^pg_' and nspname <> 'information_schema'
      and ${schema === undefined ? sql`true` : sql`nspname = ${schema}`}
      and not exists (select from pg_depend where objid = pg_class.oid and deptype = 'e')
    order by 1`.execute(database);
  return rows.map(({ name }) => name);
}

/** DATABASE_URL is a common name, and may be set for another program. */
async function checkOwner(database: Database, schema: string | undefined): Promise<void> {
  // The tables are read first, because another node may be making ours at this moment.
  const tables = await listTables(database, schema);
  const applied = await appliedMigrations(database);
  const others = applied.length > 0 ? tables : tables.filter((name) => !name.startsWith(MIGRATION_TABLE));
  if (isOurs(applied) || others.length === 0) return;
  throw new StorageError(
    `It has another program's tables, such as “${others[0]}”, and none of IceJump's. Nothing was changed. ` +
      "Unset DATABASE_URL to keep the data in a folder, or point it at an empty database.",
  );
}

/** The database that several nodes share. */
export async function connectPostgres(url: string): Promise<Database> {
  if (!/^(postgres(ql)?|pg|socket):|^\//i.test(url))
    throw new StorageError("It does not begin with postgres://. Correct it, or unset it to keep the data in a folder.");
  const database = databaseOn(await createPool(url, STORAGE_QUEUE.atOnce), IDLE_TRANSACTION_MS);
  const patient = databaseOn(await createPool(url, 1, MIGRATION_SILENCE_MS), MIGRATION_SILENCE_MS);
  try {
    const schema = await findOwnSchema(database);
    await checkOwner(database, schema);
    await migrate(patient, POSTGRES_MIGRATIONS, schema);
    return database;
  } catch (error) {
    await database.destroy();
    throw error;
  } finally {
    await patient.destroy();
  }
}
