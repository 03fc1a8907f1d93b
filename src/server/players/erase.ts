import { Refusal } from "../../online/refusal";
import { changeBoards, deleteEntries } from "../boards/entries";
import type { Database } from "../database/schema";
import { isSameName, lookOf } from "../names/look-alike";
import type { Named } from "../rooms/hosting";
import { eraseFromRooms } from "../rooms/store";
import { deleteVotes } from "../shelf/votes";
import { allKeysOf, type Caller } from "./keys";
import { holdersOf, nameColumns } from "./names";

// Takes a name out of everything that the server shows: the boards, the shelf, short links, the leagues, and the
// rooms' seats and standings.

/** Far longer than any post waits for its check. */
const DELETIONS_KEPT_MS = 30 * 60_000;

async function deleteFromBoards(database: Database, keys: readonly string[]): Promise<void> {
  if (keys.length === 0) return;
  const players = database.selectFrom("players").select("id").where("key", "in", keys);
  await deleteEntries(database, (where) => where("player", "in", players));
  await deleteVotes(database, (where) => where("key", "in", keys));
  // Their short links and published levels go with them.
  await database.deleteFrom("players").where("key", "in", keys).execute();
}

/** Deletes the caller's name and rows. */
export async function deletePlayer(database: Database, caller: Caller): Promise<void> {
  const keys = await allKeysOf(database, caller);
  const [key, deleted_at] = [keys[0]!, Date.now()];
  await changeBoards(database, async (transaction) => {
    const rows = await transaction.deleteFrom("league").where("player", "=", key).returning("room").execute();
    const leagues = rows.map(({ room }) => room);
    await eraseFromRooms(transaction, { leagues }, ({ player }) => keys.includes(player));
    await deleteFromBoards(transaction, [key]);
    await transaction
      .insertInto("deletions")
      .values({ key, deleted_at })
      .onConflict((conflict) => conflict.column("key").doUpdateSet({ deleted_at }))
      .execute();
  });
}

/** Throws a `Refusal` if the player has deleted their name since a post of theirs arrived. */
export async function refuseIfDeleted(database: Database, key: string, since: number): Promise<void> {
  const deletion = database.selectFrom("deletions").select("key").where("key", "=", key);
  if (await deletion.where("deleted_at", ">=", since).executeTakeFirst()) throw new Refusal("nameErased");
}

export async function expireDeletions(database: Database, now: number): Promise<void> {
  await database
    .deleteFrom("deletions")
    .where("deleted_at", "<", now - DELETIONS_KEPT_MS)
    .execute();
}

/**
 * For the operator: deletes whoever has a name or one that looks like it, and blocks it. Returns whether anybody had
 * it. Earlier releases let two players have names that look alike. Of those, only the one that is spelt so goes.
 */
export async function removeName(database: Database, name: string): Promise<boolean> {
  const look = lookOf(name);
  const looksLikeIt = (other: string): boolean => isSameName(look, lookOf(other));
  // These two read whole tables, so they do not hold the lock.
  const league = await database.selectFrom("league").select(["room", "player", "name"]).execute();
  const rows = league.filter((row) => looksLikeIt(row.name));
  const rooms = await database.selectFrom("rooms").select("code").where("state", "is not", null).execute();

  return changeBoards(database, async (transaction) => {
    const holders = await holdersOf(transaction, name);
    const exact = holders.find((player) => player.folded_name === look.folded);
    const keys = (exact ? [exact] : holders).flatMap(({ key }) => key ?? []);
    const spared = holders.flatMap(({ key }) => (key === null || keys.includes(key) ? [] : key));
    const isErased = (who: Named): boolean => looksLikeIt(who.name) && !spared.includes(who.player);
    const gone = rows.filter(isErased);
    for (const { room, player } of gone)
      await transaction.deleteFrom("league").where("room", "=", room).where("player", "=", player).execute();
    const places = { leagues: gone.map(({ room }) => room), others: rooms.map(({ code }) => code) };
    const wasInRoom = await eraseFromRooms(transaction, places, isErased);
    await deleteFromBoards(transaction, keys);

    const wasKnown = holders.length > 0 || wasInRoom;
    const block = transaction.insertInto("players").values(nameColumns(name));
    if (wasKnown) await block.onConflict((conflict) => conflict.doNothing()).execute();
    return wasKnown;
  });
}
