import {
  CompiledQuery,
  Kysely,
  sql,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type SqliteDatabase,
  type SqliteStatement,
} from "kysely";
import Libsql from "libsql";
import type { Database, Tables } from "./schema";

/** How long to wait for another process, such as `icejump remove`, to finish writing. */
const BUSY_MS = 3000;

/**
 * Takes the write lock as a transaction begins. One that asks for it later fails if another process holds it, instead
 * of waiting.
 */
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

/**
 * libsql cannot reset a statement that has found the database busy. Until that is garbage collected, later writes on
 * its connection seem to succeed, but are not committed. So this replaces the connection.
 */
class RenewedConnection implements SqliteDatabase {
  private current: Libsql.Database | null = null;

  constructor(private readonly connect: () => Libsql.Database) {}

  get inTransaction(): boolean {
    return this.current?.inTransaction ?? false;
  }

  prepare(text: string): SqliteStatement {
    this.current ??= this.connect();
    const statement = this.current.prepare(text) as SqliteStatement;
    return {
      reader: statement.reader,
      all: (parameters) => this.renewIfBusy(() => statement.all(parameters)),
      run: (parameters) => this.renewIfBusy(() => statement.run(parameters)),
      iterate: (parameters) => statement.iterate(parameters),
    };
  }

  close(): void {
    this.current?.close();
    this.current = null;
  }

  private renewIfBusy<Result>(execute: () => Result): Result {
    try {
      return execute();
    } catch (error) {
      if (isBusy(error)) this.close();
      throw error;
    }
  }
}

/** Whether an error means that another process holds the lock that was needed. */
export function isBusy(error: unknown): boolean {
  return error instanceof Libsql.SqliteError && error.code.startsWith("SQLITE_BUSY");
}

export function isDamage(error: unknown): boolean {
  return error instanceof Libsql.SqliteError && error.code.startsWith("SQLITE_CORRUPT");
}

/** Moves the write-ahead log into the database. If the disk is too full for that, the rest stays safe in the log. */
export async function emptyLog(database: Database): Promise<void> {
  await sql`pragma wal_checkpoint(truncate)`.execute(database).catch(() => {});
}

/** Every commit is on disk when it returns. `pragmas` are further settings. */
export function openSqlite(path: string, ...pragmas: string[]): Database {
  function connect(): Libsql.Database {
    const connection = new Libsql(path, { timeout: BUSY_MS });
    // On macOS only `fullfsync` gets past the drive's own cache.
    for (const pragma of ["synchronous = full", "fullfsync = on", "foreign_keys = on", ...pragmas])
      connection.exec(`pragma ${pragma}`);
    return connection;
  }
  const config = { database: async () => new RenewedConnection(connect) };
  const dialect = new SqliteDialect(config);
  dialect.createDriver = () => new ImmediateDriver(config);
  dialect.createAdapter = () => new TransactionalAdapter();
  return new Kysely<Tables>({ dialect });
}
