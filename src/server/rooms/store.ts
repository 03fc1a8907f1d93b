import { foldName } from "../../online/names";
import { sql } from "kysely";
import { type LeagueRow } from "../../online/protocol";
import { placesOver } from "../../online/ranking";
import type { Database } from "../database/schema";
import { createRoom, type Room } from "./room";
import { parseRoom } from "./stored-room";

const LEAGUE_ROWS = 100;
const HOUR_MS = 3_600_000;
/** An unused room forgets its seats first, and later goes with its league. */
const SEATS_KEPT_MS = 12 * HOUR_MS;
const LEAGUE_KEPT_MS = 90 * 24 * HOUR_MS;

async function addToLeague(database: Database, { code, match, players }: Room): Promise<void> {
  // Of two tabs of one device, the better counts.
  const places = new Map(
    placesOver(match!.standings)
      .toReversed()
      .map((each) => [players[each.seat]!, each]),
  );
  const rows = Array.from(places, ([player, { name, points, place }]) => {
    return { room: code, player, name, folded_name: foldName(name), points, matches: 1, wins: Number(place === 1) };
  });
  if (rows.length === 0) return;
  await database
    .insertInto("league")
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(["room", "player"]).doUpdateSet({
        name: sql`excluded.name`,
        folded_name: sql`excluded.folded_name`,
        points: sql`league.points + excluded.points`,
        matches: sql`league.matches + 1`,
        wins: sql`league.wins + excluded.wins`,
      }),
    )
    .execute();
}

export async function loadRoom(database: Database, code: string): Promise<Room | null> {
  const row = await database
    .selectFrom("rooms")
    .select(["state", "version"])
    .where("code", "=", code)
    .executeTakeFirst();
  if (!row) return null;
  return row.state === null ? createRoom(code, row.version) : parseRoom(row.state);
}

/** False if the code is taken. */
export async function insertRoom(database: Database, code: string): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await database
    .insertInto("rooms")
    .values({ code, version: 0, used_at: Date.now() })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

async function updateRoom(database: Database, room: Room): Promise<boolean> {
  const { numUpdatedRows } = await database
    .updateTable("rooms")
    .set({ version: room.version, state: JSON.stringify(room), used_at: Date.now() })
    .where("code", "=", room.code)
    .where("version", "=", room.version - 1)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/**
 * Stores a room's next version. False if somebody else has stored that version first. A match that has just ended goes
 * into the league in the same transaction.
 */
export async function saveRoom(database: Database, room: Room, hasEndedMatch: boolean): Promise<boolean> {
  if (!hasEndedMatch) return updateRoom(database, room);
  return database.transaction().execute(async (transaction) => {
    const isSaved = await updateRoom(transaction, room);
    if (isSaved) await addToLeague(transaction, room);
    return isSaved;
  });
}

export function readLeague(database: Database, code: string): Promise<LeagueRow[]> {
  return database
    .selectFrom("league")
    .select(["name", "points", "matches", "wins"])
    .where("room", "=", code)
    .orderBy("points", "desc")
    .orderBy("wins", "desc")
    .orderBy("name")
    .limit(LEAGUE_ROWS)
    .execute();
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
