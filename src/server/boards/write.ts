import { sql } from "kysely";
import { BoardIds } from "../../online/boards";
import { foldName, Refusal } from "../../online/protocol";
import type { ModeName } from "../../simulation/setup";
import type { Database } from "../database/schema";
import type { CheckedRun } from "./check";

/** By the constraint that a post has run into. */
const CONFLICTS: Record<string, Refusal> = {
  players_folded_name_key: new Refusal("That name is taken here. Choose another.", 409),
  fingerprints_pkey: new Refusal("This run is a copy of one that somebody else has posted."),
};

function changeBoards<Value>(database: Database, change: (transaction: Database) => Promise<Value>): Promise<Value> {
  return database.transaction().execute(async (transaction) => {
    await sql`select lock_boards()`.execute(transaction);
    return change(transaction);
  });
}

/** Keeps a run on each board on which it is its player's best. `keys` are digests. A `Refusal` changes nothing. */
export async function postRun(
  database: Database,
  keys: readonly string[],
  name: string,
  run: CheckedRun,
): Promise<void> {
  const { board, fingerprint, points, recording, day } = run;
  const ids = new BoardIds(run.mode, run.ruleset);
  const boards = day ? [board, ids.daily(day)] : [board];
  const week = day ? [ids.week(day), ids.dailiesInWeekOf(day)] : [null, null];
  const values = [keys, name, foldName(name), fingerprint, boards, points, recording, ...week];
  await sql`select post_run(${sql.join(values)})`.execute(database).catch((error: { constraint?: string }) => {
    throw CONFLICTS[error.constraint ?? ""] ?? error;
  });
}

/** Deletes the name and every row of these keys, in the rooms' leagues too. */
export function deletePlayer(database: Database, keys: readonly string[]): Promise<void> {
  return changeBoards(database, async (transaction) => {
    await transaction.deleteFrom("players").where("key", "in", keys).execute();
    await transaction.deleteFrom("league").where("player", "in", keys).execute();
  });
}

/** The same by name, which then nobody can take again. Says whether anybody had it. */
export function removeName(database: Database, name: string): Promise<boolean> {
  const folded = foldName(name);
  return changeBoards(database, async (transaction) => {
    const removed: unknown[] = [];
    for (const table of ["players", "league"] as const)
      removed.push(
        ...(await transaction.deleteFrom(table).where("folded_name", "=", folded).returning("name").execute()),
      );
    if (removed.length > 0) await transaction.insertInto("players").values({ name, folded_name: folded }).execute();
    return removed.length > 0;
  });
}

/** A daily's row is also taken out of its week's sum, and a week's takes its days along. Says whether it was there. */
export function removeRow(database: Database, id: number): Promise<boolean> {
  return changeBoards(database, async (transaction) => {
    const entries = transaction.deleteFrom("entries");
    const row = await entries.where("id", "=", id).returning(["board", "player"]).executeTakeFirst();
    if (!row) return false;
    const [mode, ruleset, period, day] = row.board.split("/") as [ModeName, string, string, string];
    if (period !== "daily" && period !== "week") return true;
    const ids = new BoardIds(mode, Number(ruleset));
    const dependent = period === "week" ? ids.dailiesInWeekOf(day) : [ids.week(day)];
    await entries.where("player", "=", row.player).where("board", "in", dependent).execute();
    await sql`select sum_week(${ids.week(day)}, ${ids.dailiesInWeekOf(day)}, ${row.player})`.execute(transaction);
    return true;
  });
}
