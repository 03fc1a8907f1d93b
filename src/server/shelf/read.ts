import { sql, type RawBuilder } from "kysely";
import { GAME_IDS } from "../../games/list";
import { Refusal } from "../../online/refusal";
import {
  SHELF_PAGE_SIZE,
  type OpenedLevel,
  type ShelfLevel,
  type ShelfOrder,
  type ShelfPage,
} from "../../online/shelf";
import { countAll } from "../boards/buckets";
import type { Database } from "../database/schema";
import { mainKeyOf, type Caller } from "../players/keys";

/** The last level of a page. The next page begins after it in an index, so a late page costs as little as the first. */
export type Position = [likes: number, publishedAt: number, code: string];

type Flag = "isOwn" | "isLiked" | "isReported";
type Row = Omit<ShelfLevel, "level" | Flag> & Record<Flag, number> & { level: string; publishedAt: number };

/** Reads the levels that `which` picks and orders, as the player with a main key sees them. */
async function findLevels(database: Database, key: string, which: RawBuilder<unknown>): Promise<Row[]> {
  const hasVoted = (kind: string): RawBuilder<number> =>
    sql`(select count(*) from votes where votes.code = levels.code and key = ${key} and kind = ${kind})`;
  const { rows } = await sql<Row>`
    select code, mode, level, difficulty, likes, published_at as "publishedAt",
      (select name from players where id = player) as maker, ${countAll(sql`levels.board`)} as finishers,
      (select count(*) from players where id = player and key = ${key}) as "isOwn",
      ${hasVoted("likes")} as "isLiked", ${hasVoted("reports")} as "isReported"
    from levels ${which}`.execute(database);
  return rows;
}

/** A level of a game that has left the build stays in the database, and is not shown. */
function toShelfLevels(rows: readonly Row[]): ShelfLevel[] {
  return rows
    .filter(({ mode }) => GAME_IDS.includes(mode))
    .map((row) => {
      const { publishedAt: _, level, isOwn, isLiked, isReported, ...rest } = row;
      return { ...rest, level: JSON.parse(level), isOwn: !!isOwn, isLiked: !!isLiked, isReported: !!isReported };
    });
}

async function keyOf(database: Database, caller: Caller | null): Promise<string> {
  return caller ? mainKeyOf(database, caller) : "";
}

export async function readShelf(
  database: Database,
  order: ShelfOrder,
  after: Position | null,
  caller: Caller | null,
): Promise<ShelfPage> {
  const key = await keyOf(database, caller);
  const skipped = order === "popular" ? 0 : 1;
  const columns = ["likes", "published_at", "code"].slice(skipped).map((column) => sql.ref(column));
  const isAfter = after ? sql`(${sql.join(columns)}) < (${sql.join(after.slice(skipped))})` : sql`true`;
  const isWanted = order === "mine" ? sql`player = (select id from players where key = ${key})` : sql`true`;
  const downwards = sql.join(columns.map((column) => sql`${column} desc`));
  const which = sql`where ${isAfter} and ${isWanted} order by ${downwards} limit ${sql.lit(SHELF_PAGE_SIZE + 1)}`;
  const rows = await findLevels(database, key, which);
  const last = rows.length > SHELF_PAGE_SIZE ? rows[SHELF_PAGE_SIZE - 1]! : null;
  return {
    levels: toShelfLevels(rows.slice(0, SHELF_PAGE_SIZE)),
    next: last && [last.likes, last.publishedAt, last.code].join("."),
  };
}

/** Throws a `Refusal` if no level has the code. */
export async function readLevel(database: Database, code: string, caller: Caller | null): Promise<OpenedLevel> {
  const [level] = toShelfLevels(await findLevels(database, await keyOf(database, caller), sql`where code = ${code}`));
  const run = await database.selectFrom("levels").select("recording").where("code", "=", code).executeTakeFirst();
  if (!level || !run) throw new Refusal("levelGone");
  return { ...level, ...run };
}
