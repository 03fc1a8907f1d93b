import {
  CompiledQuery,
  Kysely,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type SqliteDatabase,
} from "kysely";
import Libsql from "libsql";
import type { Database, Tables } from "./schema";

/** How long to wait for another process, such as `icejump remove`, to finish writing. */
const BUSY_MS = 3000;

/** A transaction that reads first and writes later cannot wait for another process's. This kind can. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }
}

/** Has Kysely run migrations in a transaction, so that a kill leaves none half done. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Every commit is on disk when it returns. `pragmas` are further settings. */
export function openSqlite(path: string, ...pragmas: string[]): Database {
  async function connect(): Promise<SqliteDatabase> {
    const connection = new Libsql(path, { timeout: BUSY_MS });
    // On macOS only `fullfsync` gets past the drive's own cache.
    for (const pragma of ["synchronous = full", "fullfsync = on", "foreign_keys = on", ...pragmas])
      connection.exec(`pragma ${pragma}`);
    return connection as SqliteDatabase;
  }
  const dialect = new SqliteDialect({ database: connect });
  dialect.createDriver = () => new ImmediateDriver({ database: connect });
  dialect.createAdapter = () => new TransactionalAdapter();
  return new Kysely<Tables>({ dialect });
}
