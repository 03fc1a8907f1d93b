import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import { lookOf } from "../../names/look-alike";
import type { Database } from "../schema";

const ROWS_AT_A_TIME = 500;

/** Gives every stored name its skeleton. Names that look alike and are already there all stay. */
export async function fillSkeletons(database: Database): Promise<void> {
  const players = database.selectFrom("players").select(["id", "name"]).orderBy("id").limit(ROWS_AT_A_TIME);
  for (let lastId = 0; ;) {
    const rows = await players.where("id", ">", lastId).execute();
    if (rows.length === 0) return;
    const values = rows.map(({ id, name }) => sql`(${sql.lit(id)}, ${lookOf(name).skeleton})`);
    await sql`update players set skeleton = made.column2 from (values ${sql.join(values)}) as made
      where id = made.column1`.execute(database);
    lastId = rows.at(-1)!.id;
    // libsql frees its statements only between turns of the event loop.
    await nextTurn();
  }
}
