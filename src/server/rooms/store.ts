import { sql } from "kysely";
import { foldName, type LeagueRow } from "../../online/protocol";
import { placesOver } from "../../online/ranking";
import type { Database } from "../database/schema";
import type { Storage } from "../database/storage";
import { createRoom, endsMatch, type Room } from "./room";

const LEAGUE_ROWS = 100;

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

/** Rooms in the database. A change is stored only if nobody else has stored one since it was read. */
export class RoomStore {
  constructor(private readonly storage: Storage) {}

  async load(code: string): Promise<Room | null> {
    const query = (await this.storage.get()).selectFrom("rooms").select(["state", "version"]).where("code", "=", code);
    const row = await query.executeTakeFirst();
    return !row ? null : row.state === null ? createRoom(code, row.version) : JSON.parse(row.state);
  }

  /** False if the code is taken. */
  async create(code: string): Promise<boolean> {
    const insert = (await this.storage.get()).insertInto("rooms").values({ code, version: 0, used_at: Date.now() });
    return (
      (
        await insert
          .onConflict((conflict) => conflict.doNothing())
          .returning("code")
          .execute()
      ).length > 0
    );
  }

  /** False if `before` is out of date. A match that has just ended goes into the league in the same transaction. */
  async save(before: Room, after: Room): Promise<boolean> {
    async function update(database: Database): Promise<boolean> {
      const { numUpdatedRows } = await database
        .updateTable("rooms")
        .set({ version: after.version, state: JSON.stringify(after), used_at: Date.now() })
        .where("code", "=", before.code)
        .where("version", "=", before.version)
        .executeTakeFirstOrThrow();
      return numUpdatedRows > 0;
    }
    const database = await this.storage.get();
    if (!endsMatch(before, after)) return update(database);
    return database.transaction().execute(async (transaction) => {
      const isSaved = await update(transaction);
      if (isSaved) await addToLeague(transaction, after);
      return isSaved;
    });
  }

  async league(code: string): Promise<LeagueRow[]> {
    return (await this.storage.get())
      .selectFrom("league")
      .select(["name", "points", "matches", "wins"])
      .where("room", "=", code)
      .orderBy("points", "desc")
      .orderBy("wins", "desc")
      .orderBy("name")
      .limit(LEAGUE_ROWS)
      .execute();
  }

  /** An unused room forgets its seats after half a day, and goes with its league after 90 days. */
  async expire(): Promise<void> {
    const database = await this.storage.get();
    await sql`delete from rooms where used_at < ${Date.now() - 90 * 86_400_000}`.execute(database);
    await sql`update rooms set state = null, version = version + 1
      where state is not null and used_at < ${Date.now() - 12 * 3_600_000}`.execute(database);
  }
}
