import type { Selectable } from "kysely";
import { Refusal } from "../../online/refusal";
import { changeBoards } from "../boards/entries";
import type { Database, Tables } from "../database/schema";
import { isRude } from "../names/filter";
import { isSameName, lookOf } from "../names/look-alike";
import { mainKeyOf, uniteKeys, type Caller } from "./keys";

// Who may have which name. A name that a player already has on the boards is never judged again.

type Player = Selectable<Tables["players"]>;

/** A name that somebody asks for. */
export interface WantedName {
  name: string;
  /** False if the operator has turned the filter off. */
  isFiltered: boolean;
}

export function nameColumns(name: string): Pick<Player, "name" | "folded_name" | "skeleton"> {
  const { folded, skeleton } = lookOf(name);
  return { name, folded_name: folded, skeleton };
}

/** Everybody who has this name or one that looks like it. Removed names are among them. */
export async function holdersOf(database: Database, name: string): Promise<Player[]> {
  const look = lookOf(name);
  const similar = await database
    .selectFrom("players")
    .selectAll()
    .where((where) => where("folded_name", "=", look.folded).or("skeleton", "=", look.skeleton))
    .execute();
  return similar.filter((player) => isSameName(look, lookOf(player.name)));
}

export function findPlayer(database: Database, key: string): Promise<Player | undefined> {
  return database.selectFrom("players").selectAll().where("key", "=", key).executeTakeFirst();
}

function refuseIfRude({ name, isFiltered }: WantedName): void {
  if (isFiltered && isRude(name)) throw new Refusal("nameRude");
}

/** Gives the player of a main key a name, and makes that player if need be. Returns its id. */
export async function claimName(database: Database, key: string, wanted: WantedName): Promise<number> {
  const own = await findPlayer(database, key);
  if (own?.name === wanted.name) return own.id;
  refuseIfRude(wanted);
  if ((await holdersOf(database, wanted.name)).some(({ id }) => id !== own?.id)) throw new Refusal("nameTaken");
  const columns = nameColumns(wanted.name);
  const write = own
    ? database.updateTable("players").set(columns).where("id", "=", own.id).returning("id")
    : database
        .insertInto("players")
        .values({ key, ...columns })
        .returning("id");
  return (await write.executeTakeFirstOrThrow()).id;
}

/** Renames the caller on the boards. False if they are on none. */
export function renamePlayer(database: Database, caller: Caller, wanted: WantedName): Promise<boolean> {
  return changeBoards(database, async (transaction) => {
    const key = await uniteKeys(transaction, caller);
    const isKnown = (await findPlayer(transaction, key)) !== undefined;
    if (isKnown) await claimName(transaction, key, wanted);
    return isKnown;
  });
}

/** The caller's name on the boards, or null if they are on none. */
export async function readName(database: Database, caller: Caller): Promise<string | null> {
  return (await findPlayer(database, await mainKeyOf(database, caller)))?.name ?? null;
}

/** Throws a `Refusal` if a name is not fit for a room. There it need not be unique, but must not have been removed. */
export async function checkRoomName(database: Database, key: string, wanted: WantedName): Promise<void> {
  refuseIfRude(wanted);
  const holders = await holdersOf(database, wanted.name);
  const isRemoved = holders.some((player) => player.key === null);
  if (isRemoved && !holders.some((player) => player.key === key)) throw new Refusal("nameRemoved");
}
