import { useAllowance } from "../boards/allowance";
import { changeBoards, mergeEntries } from "../boards/entries";
import type { Database } from "../database/schema";
import { mergeLeagueRows } from "../rooms/league";
import { mergeVotes } from "../shelf/votes";
import { mainKeysOf } from "./aliases";

// A device that imports a save has the keys of both devices. When it shows them together, their players become one.

const ALIAS_BYTES = 200;
/** Far more devices than anybody has. Keys beyond this stay players of their own. */
const MAX_ALIASES = 100;

/** Who is asking. */
export interface Caller {
  /** The digests of their save's keys, oldest first. There is at least one. */
  keys: readonly string[];
  address: string;
}

/** Gives the rows of the other keys' players to the first of them, whose name stays. */
async function mergePlayers(database: Database, main: string, others: readonly string[]): Promise<void> {
  const keys = [main, ...others];
  const found = await database.selectFrom("players").select(["id", "key"]).where("key", "in", keys).execute();
  const [kept, ...rest] = keys.flatMap((key) => found.filter((player) => player.key === key).map(({ id }) => id));
  if (kept === undefined) return;
  for (const player of rest) {
    await mergeEntries(database, kept, player);
    for (const table of ["fingerprints", "links", "levels"] as const)
      await database.updateTable(table).set({ player: kept }).where("player", "=", player).execute();
    await database.deleteFrom("players").where("id", "=", player).execute();
  }
  await database.updateTable("players").set({ key: main }).where("id", "=", kept).execute();
}

async function distinctMainKeys(database: Database, { keys }: Caller): Promise<string[]> {
  return [...new Set(await mainKeysOf(database, keys))];
}

/** Makes one player of all the caller's keys, and gives its main key. Call it within `changeBoards`. */
export async function uniteKeys(database: Database, caller: Caller): Promise<string> {
  const [main, ...others] = (await distinctMainKeys(database, caller)) as [string, ...string[]];
  if (others.length === 0) return main;
  const aliases = await database
    .selectFrom("aliases")
    .select("key")
    .where("main", "in", [main, ...others])
    .execute();
  if (aliases.length + others.length > MAX_ALIASES) return main;
  await useAllowance(database, caller.address, others.length * ALIAS_BYTES, false);
  await database.updateTable("aliases").set({ main }).where("main", "in", others).execute();
  await database
    .insertInto("aliases")
    .values(others.map((key) => ({ key, main })))
    .execute();
  await mergePlayers(database, main, others);
  await mergeLeagueRows(database, main, others);
  await mergeVotes(database, main, others);
  return main;
}

/** The same, outside a transaction. It writes only if there is something to unite. */
export async function mainKeyOf(database: Database, caller: Caller): Promise<string> {
  const mains = await distinctMainKeys(database, caller);
  return mains.length === 1 ? mains[0]! : changeBoards(database, (transaction) => uniteKeys(transaction, caller));
}

/** Every key of the caller's player, from whichever device, with the main one first. */
export async function allKeysOf(database: Database, caller: Caller): Promise<string[]> {
  const main = await mainKeyOf(database, caller);
  const aliases = await database.selectFrom("aliases").select("key").where("main", "=", main).execute();
  return [main, ...aliases.map(({ key }) => key)];
}
