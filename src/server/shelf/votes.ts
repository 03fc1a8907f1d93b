import { sql, type ExpressionOrFactory, type SqlBool } from "kysely";
import type { Database, Tables } from "../database/schema";

// The only code that adds or deletes likes and reports. Call it within `changeBoards`.

export type Vote = Tables["votes"];

async function changeCount(database: Database, { code, kind }: Vote, by: number): Promise<void> {
  await database
    .updateTable("levels")
    .set(kind, sql`${sql.ref(kind)} + ${sql.lit(by)}`)
    .where("code", "=", code)
    .execute();
}

/** Says whether the vote is new. */
export async function addVote(database: Database, vote: Vote): Promise<boolean> {
  const insert = database.insertInto("votes").values(vote).returning("code");
  const added = await insert.onConflict((conflict) => conflict.doNothing()).executeTakeFirst();
  if (added) await changeCount(database, vote, 1);
  return added !== undefined;
}

export async function deleteVotes(
  database: Database,
  which: ExpressionOrFactory<Tables, "votes", SqlBool>,
): Promise<Vote[]> {
  const deleted = await database.deleteFrom("votes").where(which).returningAll().execute();
  for (const vote of deleted) await changeCount(database, vote, -1);
  return deleted;
}

/** Gives the votes of other keys to a main key. What several of them have voted for then counts once. */
export async function mergeVotes(database: Database, main: string, others: readonly string[]): Promise<void> {
  for (const vote of await deleteVotes(database, (where) => where("key", "in", others)))
    await addVote(database, { ...vote, key: main });
}
