import { readBoardId } from "../../online/boards";

import type { Database } from "../database/schema";
import { changeBoards, deleteEntries, sumWeek } from "./entries";

/**
 * Removes one row, and returns whether it existed. Removing a daily's row lowers its week's sum, and removing a week's
 * row removes its dailies too.
 */
export function removeRow(database: Database, id: number): Promise<boolean> {
  return changeBoards(database, async (transaction) => {
    const [row] = await deleteEntries(transaction, (where) => where("id", "=", id));
    if (!row) return false;
    const { ids, period, day } = readBoardId(row.board);
    if (period !== "daily" && period !== "week") return true;
    const dependent = period === "week" ? ids.dailiesInWeekOf(day) : [ids.week(day)];
    await deleteEntries(transaction, (where) => where("player", "=", row.player).and("board", "in", dependent));
    await sumWeek(transaction, row.player, ids, day);
    return true;
  });
}
