import { setImmediate as nextTurn } from "node:timers/promises";
import { PGlite, type Transaction } from "@electric-sql/pglite";
import { sql } from "kysely";
import { messageOf } from "../../log";
import { runMigrations } from "../migrations";
import { SQLITE_MIGRATIONS } from "../migrations/sqlite";
import type { Database } from "../schema";
import { openSqlite } from "../sqlite";

// A child process, which copies a PGlite folder into a new SQLite file. It ends when its parent does.

export interface CopyTask {
  from: string;
  to: string;
  digest: string;
}

export interface CopyOutcome {
  failure: string | null;
  /** The failure was in opening the folder. */
  isOfOldData: boolean;
}

const ROWS_AT_A_TIME = 200;

/** The columns to read of each table. A table comes after those that it refers to. */
const TABLES = {
  players: "*",
  fingerprints: "*",
  entries: "*",
  buckets: "*",
  rooms: "code, version, state, (extract(epoch from used_at) * 1000)::bigint as used_at",
  league: "*",
};

async function copyTable(source: Transaction, target: Database, table: keyof typeof TABLES): Promise<void> {
  await source.exec(`declare rows_of_${table} cursor for select ${TABLES[table]} from ${table}`);
  for (;;) {
    const { rows } = await source.query<never>(`fetch ${ROWS_AT_A_TIME} from rows_of_${table}`);
    if (rows.length === 0) return;
    await target.insertInto(table).values(rows).execute();
    // libsql frees its statements only between turns of the event loop.
    await nextTurn();
  }
}

/** The numbers of rows that have been deleted are not used again. */
async function copyRowNumber(source: Transaction, target: Database): Promise<void> {
  const { rows } = await source.query<{ last: number }>("select last_value as last from entries_id_seq");
  await sql`delete from sqlite_sequence where name = 'entries'`.execute(target);
  await sql`insert into sqlite_sequence values ('entries', cast(${rows[0]!.last} as integer))`.execute(target);
}

async function copyAll(old: PGlite, { to, digest }: CopyTask): Promise<void> {
  const database = openSqlite(to);
  await runMigrations(database, SQLITE_MIGRATIONS);
  // There are no tables if that release was killed before it had made them.
  const { rows } = await old.query("select from pg_tables where tablename = 'entries'");
  if (rows.length > 0) {
    await old.transaction((source) =>
      database.transaction().execute(async (target) => {
        for (const table of Object.keys(TABLES)) await copyTable(source, target, table as keyof typeof TABLES);
        await copyRowNumber(source, target);
      }),
    );
  }
  await database.insertInto("converted").values({ digest }).execute();
  await database.destroy();
}

async function convert(task: CopyTask): Promise<CopyOutcome> {
  let old: PGlite | undefined;
  try {
    old = await PGlite.create(task.from);
    await copyAll(old, task);
    return { failure: null, isOfOldData: false };
  } catch (error) {
    // PGlite adds advice that is meant for its own developers.
    return { failure: messageOf(error).replace(/\. Build with .*/, ""), isOfOldData: old === undefined };
  }
}

process.on("disconnect", () => process.exit());
if (process.connected) process.send!(await convert(JSON.parse(process.argv[2]!)), () => process.exit());
