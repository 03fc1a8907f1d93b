import { sql } from "kysely";
import { BoardIds } from "../../online/boards";
import { foldName, Refusal } from "../../online/protocol";
import type { ModeName } from "../../simulation/setup";
import type { Database } from "../database/schema";
import type { CheckedRun } from "./check";

const UNIQUE_VIOLATION = "23505";
/** Any number that the migrations' own lock does not have. */
const BOARDS_LOCK = 1;

/** Every change to a board touches its topmost bucket, so changes take turns anyway. This way they cannot deadlock. */
function changeBoards<Value>(database: Database, change: (transaction: Database) => Promise<Value>): Promise<Value> {
  return database.transaction().execute(async (transaction) => {
    await sql`select pg_advisory_xact_lock(${BOARDS_LOCK})`.execute(transaction);
    return change(transaction);
  });
}

/** An entry that rises gets a new id, and so stands behind those that had its points first. */
const RAISE = sql`on conflict (player, board) do update
  set id = excluded.id, points = excluded.points, recording = excluded.recording
  where entries.points < excluded.points`;

async function sumWeek(database: Database, player: number, ids: BoardIds, day: string): Promise<void> {
  await sql`insert into entries (board, player, points, recording)
    select ${ids.week(day)}, player, sum(points) over (), recording from entries
    where player = ${player} and board in (${sql.join(ids.dailiesInWeekOf(day))})
    order by points desc limit 1 ${RAISE}`.execute(database);
}

async function claimName(database: Database, key: string, name: string): Promise<number> {
  const names = { name, folded_name: foldName(name) };
  const { id } = await database
    .insertInto("players")
    .values({ key, ...names })
    .onConflict((conflict) => conflict.column("key").doUpdateSet(names))
    .returning("id")
    .executeTakeFirstOrThrow()
    .catch((error: { code?: string }) => {
      throw error.code === UNIQUE_VIOLATION ? new Refusal("That name is taken here. Choose another.", 409) : error;
    });
  return id;
}

/** Keeps a run on each board on which it is its player's best. `key` is a digest. A `Refusal` changes nothing. */
export function postRun(database: Database, key: string, name: string, run: CheckedRun): Promise<void> {
  const { fingerprint, points, recording, day } = run;
  const ids = new BoardIds(run.mode, run.ruleset);
  return changeBoards(database, async (transaction) => {
    const player = await claimName(transaction, key, name);
    if (fingerprint) {
      const first = await transaction
        .insertInto("fingerprints")
        .values({ fingerprint, player })
        .onConflict((conflict) => conflict.column("fingerprint").doUpdateSet({ fingerprint }))
        .returning("player")
        .executeTakeFirstOrThrow();
      if (first.player !== player) throw new Refusal("This run is a copy of one that somebody else has posted.");
    }
    const boards = day ? [run.board, ids.daily(day)] : [run.board];
    const rows = boards.map((board) => sql`(${board}, ${player}, ${points}, ${recording})`);
    await sql`insert into entries (board, player, points, recording) values ${sql.join(rows)} ${RAISE}`.execute(
      transaction,
    );
    if (day) await sumWeek(transaction, player, ids, day);
  });
}

/** Deletes the name and every row of a key, in the rooms' leagues too. */
export function deletePlayer(database: Database, key: string): Promise<void> {
  return changeBoards(database, async (transaction) => {
    await transaction.deleteFrom("players").where("key", "=", key).execute();
    await transaction.deleteFrom("league").where("player", "=", key).execute();
  });
}

/** The same by name, which then nobody can take again. Says whether anybody had it. */
export function removeName(database: Database, name: string): Promise<boolean> {
  const folded = foldName(name);
  return changeBoards(database, async (transaction) => {
    const removed: unknown[] = [];
    for (const table of ["players", "league"] as const)
      removed.push(
        ...(await transaction.deleteFrom(table).where("folded_name", "=", folded).returning("name").execute()),
      );
    if (removed.length > 0) await transaction.insertInto("players").values({ name, folded_name: folded }).execute();
    return removed.length > 0;
  });
}

/** A daily's row is also taken out of its week's sum, and a week's takes its days along. Says whether it was there. */
export function removeRow(database: Database, id: number): Promise<boolean> {
  return changeBoards(database, async (transaction) => {
    const entries = transaction.deleteFrom("entries");
    const row = await entries.where("id", "=", id).returning(["board", "player"]).executeTakeFirst();
    if (!row) return false;
    const [mode, ruleset, period, day] = row.board.split("/") as [ModeName, string, string, string];
    if (period !== "daily" && period !== "week") return true;
    const ids = new BoardIds(mode, Number(ruleset));
    const dependent = period === "week" ? ids.dailiesInWeekOf(day) : [ids.week(day)];
    await entries.where("player", "=", row.player).where("board", "in", dependent).execute();
    await sumWeek(transaction, row.player, ids, day);
    return true;
  });
}
