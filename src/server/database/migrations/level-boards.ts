import { setImmediate as nextTurn } from "node:timers/promises";
import type { Selectable } from "kysely";
import { recount, type Score } from "../../boards/buckets";
import type { Database, Tables } from "../schema";
import { refreshFingerprint } from "./fingerprints";

const ROWS_AT_A_TIME = 100;

/** The counts are changed once, at the end: PostgreSQL slows down when one transaction updates a row again and again. */
type Moves = Record<"added" | "removed", Score[]>;

/** Moves an entry to its new board. If its player posted one level under several titles, the best entry stays. */
async function moveEntry(database: Database, entry: Selectable<Tables["entries"]>, moves: Moves): Promise<void> {
  const { id, player, points } = entry;
  const board = await refreshFingerprint(database, entry);
  if (board === null) return;
  const rival = await database
    .selectFrom("entries")
    .select(["id", "board", "points"])
    .where("player", "=", player)
    .where("board", "=", board)
    .executeTakeFirst();
  moves.removed.push({ board: entry.board, points });
  if (rival && rival.points >= points) {
    await database.deleteFrom("entries").where("id", "=", id).execute();
    return;
  }
  if (rival) await database.deleteFrom("entries").where("id", "=", rival.id).execute();
  await database.updateTable("entries").set({ board }).where("id", "=", id).execute();
  if (rival) moves.removed.push(rival);
  moves.added.push({ board, points });
}

/**
 * The id of a level's board used to depend on its whole file, title included, and now depends only on what is played.
 * Each entry's recording holds its level, from which the new id is worked out.
 */
export async function moveLevelBoards(database: Database): Promise<void> {
  const onLevels = database.selectFrom("entries").selectAll().where("board", "like", "%/level/%");
  const moves: Moves = { added: [], removed: [] };
  for (let lastId = 0; ;) {
    const entries = await onLevels.where("id", ">", lastId).orderBy("id").limit(ROWS_AT_A_TIME).execute();
    if (entries.length === 0) return recount(database, moves.added, moves.removed);
    for (const entry of entries) await moveEntry(database, entry, moves);
    lastId = entries.at(-1)!.id;
    // libsql frees its statements only between turns of the event loop.
    await nextTurn();
  }
}
