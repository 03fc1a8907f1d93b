import { foldName } from "../../online/names";
import { BoardIds } from "../../online/boards";

import type { GameId } from "../../games/list";
import type { Database } from "../database/schema";
import { changeBoards, deleteEntries, sumWeek } from "./entries";

/** Deletes players with their entries. Says whether there were any. */
async function deletePlayers(
  database: Database,
  column: "key" | "folded_name",
  values: readonly string[],
): Promise<boolean> {
  const players = database.selectFrom("players").select("id").where(column, "in", values);
  await deleteEntries(database, (where) => where("player", "in", players));
  return (await database.deleteFrom("players").where(column, "in", values).executeTakeFirst()).numDeletedRows > 0;
}

/** Deletes the name and every row of these keys, in the rooms' leagues too. */
export function deletePlayer(database: Database, keys: readonly string[]): Promise<void> {
  return changeBoards(database, async (transaction) => {
    await deletePlayers(transaction, "key", keys);
    await transaction.deleteFrom("league").where("player", "in", keys).execute();
  });
}

/** Deletes the player and the league rows that have a name, and blocks that name. Returns whether anybody had it. */
export function removeName(database: Database, name: string): Promise<boolean> {
  const folded = foldName(name);
  return changeBoards(database, async (transaction) => {
    const hadPosted = await deletePlayers(transaction, "folded_name", [folded]);
    const league = await transaction.deleteFrom("league").where("folded_name", "=", folded).executeTakeFirst();
    const wasKnown = hadPosted || league.numDeletedRows > 0;
    if (wasKnown) await transaction.insertInto("players").values({ name, folded_name: folded }).execute();
    return wasKnown;
  });
}

/**
 * Removes one row, and returns whether it existed. Removing a daily's row lowers its week's sum, and removing a week's
 * row removes its dailies too.
 */
export function removeRow(database: Database, id: number): Promise<boolean> {
  return changeBoards(database, async (transaction) => {
    const [row] = await deleteEntries(transaction, (where) => where("id", "=", id));
    if (!row) return false;
    const [mode, ruleset, period, day] = row.board.split("/") as [GameId, string, string, string];
    if (period !== "daily" && period !== "week") return true;
    const ids = new BoardIds(mode, Number(ruleset));
    const dependent = period === "week" ? ids.dailiesInWeekOf(day) : [ids.week(day)];
    await deleteEntries(transaction, (where) => where("player", "=", row.player).and("board", "in", dependent));
    await sumWeek(transaction, row.player, ids, day);
    return true;
  });
}
