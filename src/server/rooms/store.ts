import { sql } from "kysely";
import { changeBoards } from "../boards/entries";
import type { Database } from "../database/schema";
import { eraseNames, type Named } from "./hosting";
import { updateLeague, type LeagueNews } from "./league";
import { createRoom, type Room } from "./room";
import { parseRoom } from "./stored-room";

const HOUR_MS = 3_600_000;
/** An unused room forgets its seats first, and later goes with its league and its owner. */
const SEATS_KEPT_MS = 12 * HOUR_MS;
const LEAGUE_KEPT_MS = 90 * 24 * HOUR_MS;

export async function loadRoom(database: Database, code: string): Promise<Room | null> {
  const row = await database
    .selectFrom("rooms")
    .select(["state", "version", "owner"])
    .where("code", "=", code)
    .executeTakeFirst();
  if (!row) return null;
  return row.state === null ? createRoom(code, row.version, row.owner) : parseRoom(row.state);
}

/** False if the code is taken. */
export async function insertRoom(database: Database, code: string, owner: string): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await database
    .insertInto("rooms")
    .values({ code, owner, version: 0, used_at: Date.now() })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

async function updateRoom(database: Database, room: Room): Promise<boolean> {
  const { numUpdatedRows } = await database
    .updateTable("rooms")
    .set({ version: room.version, owner: room.owner, state: JSON.stringify(room), used_at: Date.now() })
    .where("code", "=", room.code)
    .where("version", "=", room.version - 1)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/**
 * Stores a room's next version, and in the same transaction what that means for its league. False if somebody else has
 * stored that version first.
 */
export async function saveRoom(database: Database, room: Room, news: LeagueNews | null): Promise<boolean> {
  if (!news) return updateRoom(database, room);
  return changeBoards(database, async (transaction) => {
    const isSaved = await updateRoom(transaction, room);
    if (isSaved) await updateLeague(transaction, room.code, news);
    return isSaved;
  });
}

/**
 * Takes deleted names out of rooms, and says whether any had one. `leagues` are the rooms whose leagues have just lost
 * a row, and `others` are further rooms to look in. The operator's command does this too, from another process, so
 * nodes learn of it by asking `findErasedRooms`.
 */
export async function eraseFromRooms(
  database: Database,
  { leagues, others = [] }: { leagues: readonly string[]; others?: readonly string[] },
  isErased: (who: Named) => boolean,
): Promise<boolean> {
  async function eraseFrom(code: string): Promise<boolean> {
    const room = await loadRoom(database, code);
    if (!room || !(eraseNames(room, isErased) || leagues.includes(code))) return false;
    room.version++;
    if (!(await updateRoom(database, room))) return eraseFrom(code);
    const erasure = { version: room.version, erased_at: Date.now() };
    const insert = database.insertInto("erasures").values({ code, ...erasure });
    await insert.onConflict((conflict) => conflict.column("code").doUpdateSet(erasure)).execute();
    return true;
  }
  let wasFound = false;
  for (const code of new Set([...leagues, ...others])) if (await eraseFrom(code)) wasFound = true;
  return wasFound;
}

export function findErasedRooms(database: Database, since: number): Promise<Pick<Room, "code" | "version">[]> {
  return database.selectFrom("erasures").select(["code", "version"]).where("erased_at", ">", since).execute();
}

export async function expireRooms(database: Database, now: number): Promise<void> {
  await database
    .deleteFrom("rooms")
    .where("used_at", "<", now - LEAGUE_KEPT_MS)
    .execute();
  await database
    .updateTable("rooms")
    .set({ state: null, version: sql`version + 1` })
    .where("state", "is not", null)
    .where("used_at", "<", now - SEATS_KEPT_MS)
    .execute();
}
