import { sql, type RawBuilder } from "kysely";
import type { BoardRow, BoardView } from "../../online/boards";
import type { Database } from "../database/schema";
import { mainKeyOf, type Caller } from "../players/keys";
import { countAbove, countAll } from "./buckets";

const TOP = 10;
const NEIGHBOURS = 2;

/** Of equal points, the earlier entry is ahead. An index has this order, and so also the reverse. */
const DOWNWARDS = sql`points desc, id`;
const UPWARDS = sql`points, id desc`;

type Place = Pick<BoardRow, "id" | "points">;

async function findOwn(database: Database, board: string, caller: Caller): Promise<Place | undefined> {
  const key = await mainKeyOf(database, caller);
  return database
    .selectFrom("entries")
    .select(["id", "points"])
    .where("board", "=", board)
    .where("player", "=", database.selectFrom("players").select("id").where("key", "=", key))
    .executeTakeFirst();
}

/** SQL for the top of a board, and at least the neighbours of a place. Each part is one short scan of the index. */
function nearTopOr(board: string, own: Place | undefined): RawBuilder<unknown> {
  const first = (count: number, order: RawBuilder<unknown>, condition: RawBuilder<unknown>): RawBuilder<unknown> =>
    sql`select * from (
      select id, player, points from entries where board = ${board} and ${condition}
      order by ${order} limit ${sql.lit(count)}
    ) as part`;
  const top = first(TOP, DOWNWARDS, sql`true`);
  if (!own) return top;
  const parts = [
    top,
    first(NEIGHBOURS, UPWARDS, sql`points > ${own.points}`),
    first(NEIGHBOURS, UPWARDS, sql`points = ${own.points} and id < ${own.id}`),
    first(NEIGHBOURS + 1, DOWNWARDS, sql`points = ${own.points} and id >= ${own.id}`),
    first(NEIGHBOURS, DOWNWARDS, sql`points < ${own.points}`),
  ];
  return sql.join(parts, sql` union `);
}

/** `caller` is null for somebody who has no key. Rows with equal points share a rank. */
export async function readBoard(database: Database, board: string, caller: Caller | null): Promise<BoardView> {
  const own = caller ? await findOwn(database, board, caller) : undefined;
  const { rows } = await sql<Omit<BoardRow, "isOwn"> & { players: number }>`
    select id, points, 1 + ${countAbove(board, sql`found.points`)} as rank, ${countAll(board)} as players,
      (select name from players where players.id = found.player) as name
    from (${nearTopOr(board, own)}) as found order by ${DOWNWARDS}`.execute(database);
  const ownIndex = rows.findIndex(({ id }) => id === own?.id);
  const shown = rows.filter((_, index) => index < TOP || Math.abs(index - ownIndex) <= NEIGHBOURS);
  return {
    players: rows[0]?.players ?? 0,
    rows: shown.map(({ id, rank, name, points }) => ({ id, rank, name, points, isOwn: id === own?.id })),
  };
}

/** The recording of a row. A week's row has the recording of its best day. */
export async function readRecordingOf(database: Database, row: number): Promise<string | undefined> {
  return (await database.selectFrom("entries").select("recording").where("id", "=", row).executeTakeFirst())?.recording;
}
