import { foldName } from "../../online/names";
import { BoardIds } from "../../online/boards";

import { Refusal } from "../../online/refusal";
import type { Database } from "../database/schema";
import { ORDINARY_RUN } from "../limits";
import { useAllowance } from "./allowance";
import type { CheckedRun } from "./check";
import { changeBoards, raiseEntries, sumWeek } from "./entries";

/** What a post can add besides its entries: a player and a fingerprint. */
const POST_BYTES = 250;

export interface Poster {
  /** The digests of their save's keys, oldest first. */
  keys: readonly string[];
  name: string;
  address: string;
}

/** Finds or creates the poster's player, gives it the posted name, and returns its id. Refuses a name that is taken. */
async function claimName(database: Database, { keys, name }: Poster): Promise<number> {
  const names = { name, folded_name: foldName(name) };
  const known = await database
    .selectFrom("players")
    .selectAll()
    .where((where) => where("key", "in", keys).or("folded_name", "=", names.folded_name))
    .execute();
  const own = keys.flatMap((key) => known.filter((player) => player.key === key));
  const holder = known.find((player) => player.folded_name === names.folded_name);
  if (holder && !own.includes(holder)) throw new Refusal("nameTaken");

  const player = holder ?? own[0];
  if (!player) {
    const insert = database.insertInto("players").values({ key: keys[0]!, ...names });
    return (await insert.returning("id").executeTakeFirstOrThrow()).id;
  }
  if (player.name !== name) await database.updateTable("players").set(names).where("id", "=", player.id).execute();
  return player.id;
}

async function claimRun(database: Database, { keys }: Poster, player: number, fingerprint: string): Promise<void> {
  const first = await database
    .selectFrom("fingerprints")
    .innerJoin("players", "players.id", "player")
    .select("key")
    .where("fingerprint", "=", fingerprint)
    .executeTakeFirst();
  if (!first) await database.insertInto("fingerprints").values({ fingerprint, player }).execute();
  else if (!keys.includes(first.key!)) throw new Refusal("runCopied");
}

/** Keeps a run on each board on which it is its player's best. A `Refusal` changes nothing. */
export function postRun(database: Database, poster: Poster, run: CheckedRun): Promise<void> {
  const { fingerprint, points, recording, day } = run;
  const ids = new BoardIds(run.mode, run.ruleset);
  const boards = day ? [run.board, ids.daily(day)] : [run.board];
  const entries = boards.map((board) => ({ board, points, recording }));
  return changeBoards(database, async (transaction) => {
    const player = await claimName(transaction, poster);
    if (fingerprint) await claimRun(transaction, poster, player, fingerprint);
    let added = await raiseEntries(transaction, player, entries);
    if (day) added += await sumWeek(transaction, player, ids, day);
    const isLarge = recording.length > ORDINARY_RUN.bytes;
    await useAllowance(transaction, poster.address, POST_BYTES + Math.max(0, added), isLarge);
  });
}
