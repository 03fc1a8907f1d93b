import { sql, type Expression, type RawBuilder } from "kysely";
import type { Database, Tables } from "../database/schema";

// Counting the entries above one would take longer as a board grows. So they are counted ahead, in a tree of buckets
// with 64 children each. The entries above some points are the sum of the higher siblings at each of the six levels.

/** At each level, an entry is in the bucket `points >> shift`. Points are below 2 ** 36. */
const SHIFTS = [0, 6, 12, 18, 24, 30];
const LAST_SIBLING = 63;
/** Both databases limit the parameters of one statement. */
const BUCKETS_A_STATEMENT = 1000;

export type Score = Pick<Tables["entries"], "board" | "points">;

/** Brings the counts up to date after entries were added and removed. */
export async function recount(database: Database, added: readonly Score[], removed: readonly Score[]): Promise<void> {
  const changes = new Map<string, Tables["buckets"]>();
  function count({ board, points }: Score, change: number): void {
    for (const shift of SHIFTS) {
      const bucket = Math.floor(points / 2 ** shift);
      const key = `${board} ${shift} ${bucket}`;
      changes.set(key, { board, shift, bucket, entries: (changes.get(key)?.entries ?? 0) + change });
    }
  }
  for (const score of added) count(score, 1);
  for (const score of removed) count(score, -1);

  const rows = [...changes.values()].filter(({ entries }) => entries !== 0);
  for (let start = 0; start < rows.length; start += BUCKETS_A_STATEMENT) {
    await database
      .insertInto("buckets")
      .values(rows.slice(start, start + BUCKETS_A_STATEMENT))
      .onConflict((conflict) =>
        conflict
          .columns(["board", "shift", "bucket"])
          .doUpdateSet({ entries: sql`buckets.entries + excluded.entries` }),
      )
      .execute();
  }
  if (removed.length > 0) await database.deleteFrom("buckets").where("entries", "=", sql.lit(0)).execute();
}

function sumAt(board: string | Expression<string>, shift: number, condition: RawBuilder<unknown>): RawBuilder<number> {
  return sql`(select coalesce(sum(entries), 0) from buckets
    where buckets.board = ${board} and shift = ${sql.lit(shift)} and ${condition})`;
}

/** SQL for the number of a board's entries that have more points. */
export function countAbove(board: string, points: Expression<number>): RawBuilder<number> {
  const levels = SHIFTS.map((shift) => {
    const own = sql`(${points} >> ${sql.lit(shift)})`;
    return sumAt(board, shift, sql`bucket > ${own} and bucket <= (${own} | ${sql.lit(LAST_SIBLING)})`);
  });
  return sql`(${sql.join(levels, sql` + `)})`;
}

/** SQL for the number of a board's entries. */
export function countAll(board: string | Expression<string>): RawBuilder<number> {
  return sumAt(board, SHIFTS.at(-1)!, sql`true`);
}
