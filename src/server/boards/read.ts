import { sql } from "kysely";
import type { BoardRow, BoardView } from "../../online/boards";
import type { Database } from "../database/schema";

const TOP = 10;
const NEIGHBOURS = 2;

/** `keys` are the digests of the asker's. Equal points share a rank. */
export async function readBoard(database: Database, board: string, keys: readonly string[]): Promise<BoardView> {
  const entries = sql`select id, player, points from entries where board = ${board}`;
  const ownPlace = sql`((select points from own), (select -id from own))`;
  const { rows } = await sql<BoardRow & { players: number }>`
    with own as materialized (${entries} and player = any (array(select id from players where key = any (${keys}::text[])))
      order by player limit 1),
    shown as (
      (${entries} order by points desc, -id desc limit ${TOP})
      union (${entries} and (points, -id) > ${ownPlace} order by points, -id limit ${NEIGHBOURS})
      union (${entries} and (points, -id) <= ${ownPlace} order by points desc, -id desc limit ${NEIGHBOURS + 1})
    )
    select id, points, 1 + count_above(${board}, points) as rank,
      (select name from players where players.id = player) as name,
      id in (select id from own) as "isOwn",
      (select sum(entries) from buckets where board = ${board} and shift = 30) as players
    from shown order by points desc, id`.execute(database);
  return {
    players: rows[0]?.players ?? 0,
    rows: rows.map(({ id, rank, name, points, isOwn }) => ({ id, rank, name, points, isOwn })),
  };
}

/** That of a week's row is its best day's. */
export async function readRecordingOf(database: Database, row: number): Promise<string | undefined> {
  return (await database.selectFrom("entries").select("recording").where("id", "=", row).executeTakeFirst())?.recording;
}
