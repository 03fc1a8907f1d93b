import { sql, type ExpressionOrFactory, type SqlBool } from "kysely";
import { readBoardId, type BoardIds } from "../../online/boards";
import type { Database, Tables } from "../database/schema";
import { recount, type Score } from "./buckets";

// The only code that adds or deletes the boards' rows. Call it within `changeBoards`.

/** What an entry takes besides its recording, with its indexes and buckets. */
const ENTRY_BYTES = 500;

type NewEntry = Score & { recording: string };

function bytesOf(recordings: readonly { length: number }[]): number {
  return recordings.reduce((sum, { length }) => sum + length + ENTRY_BYTES, 0);
}

/**
 * Runs a transaction that changes the boards. It takes one shared lock first, so that such transactions run one at a
 * time across all nodes, and cannot deadlock.
 */
export function changeBoards<Value>(
  database: Database,
  change: (transaction: Database) => Promise<Value>,
): Promise<Value> {
  return database.transaction().execute(async (transaction) => {
    await sql`update board_lock set changes = changes + 1`.execute(transaction);
    return change(transaction);
  });
}

export async function deleteEntries(
  database: Database,
  which: ExpressionOrFactory<Tables, "entries", SqlBool>,
): Promise<(Score & { player: number })[]> {
  const deleted = await database.deleteFrom("entries").where(which).returning(["board", "points", "player"]).execute();
  await recount(database, [], deleted);
  return deleted;
}

/**
 * Stores each entry that beats the player's own on its board. It gets a new id, and so stands behind the entries that
 * had those points first. Gives about how many bytes that adds.
 */
export async function raiseEntries(database: Database, player: number, entries: readonly NewEntry[]): Promise<number> {
  const boards = entries.map(({ board }) => board);
  const stored = await database
    .selectFrom("entries")
    .select(["id", "board", "points", sql<number>`length(recording)`.as("length")])
    .where("player", "=", player)
    .where("board", "in", boards)
    .execute();
  const better = entries.filter(
    ({ board, points }) => !stored.some((old) => old.board === board && old.points >= points),
  );
  if (better.length === 0) return 0;
  const beaten = stored.filter((old) => better.some(({ board }) => board === old.board));
  const beatenIds = beaten.map(({ id }) => id);
  if (beaten.length > 0) await database.deleteFrom("entries").where("id", "in", beatenIds).execute();
  await database
    .insertInto("entries")
    .values(better.map((entry) => ({ ...entry, player })))
    .execute();
  await recount(database, better, beaten);
  return bytesOf(better.map(({ recording }) => recording)) - bytesOf(beaten);
}

/** Raises the player's entry for the week of a day to the sum of their dailies. Its recording is the best day's. */
export async function sumWeek(database: Database, player: number, ids: BoardIds, day: string): Promise<number> {
  const days = await database
    .selectFrom("entries")
    .select(["points", "recording"])
    .where("player", "=", player)
    .where("board", "in", ids.dailiesInWeekOf(day))
    .execute();
  const [best] = days.toSorted((a, b) => b.points - a.points);
  const points = days.reduce((sum, each) => sum + each.points, 0);
  return best ? raiseEntries(database, player, [{ board: ids.week(day), points, recording: best.recording }]) : 0;
}

/** Gives one player's entries to another. On a board that has both the better stays, and their weeks are summed anew. */
export async function mergeEntries(database: Database, kept: number, other: number): Promise<void> {
  const both = sql`(${kept}, ${other})`;
  const beaten = await deleteEntries(
    database,
    sql<SqlBool>`player in ${both} and exists (
      select 1 from entries as rival where rival.player in ${both} and rival.board = entries.board
        and (rival.points > entries.points or (rival.points = entries.points and rival.id < entries.id))
    )`,
  );
  await database.updateTable("entries").set({ player: kept }).where("player", "=", other).execute();
  for (const { ids, period, day } of beaten.map(({ board }) => readBoardId(board)))
    if (period === "week") await sumWeek(database, kept, ids, day);
}
