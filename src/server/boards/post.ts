import { BoardIds } from "../../online/boards";

import { Refusal } from "../../online/refusal";
import type { Database } from "../database/schema";
import { ORDINARY_RUN } from "../limits";
import { refuseIfDeleted } from "../players/erase";
import { uniteKeys, type Caller } from "../players/keys";
import { claimName, findPlayer, type WantedName } from "../players/names";
import { useAllowance } from "./allowance";
import type { CheckedRun } from "./check";
import { changeBoards, raiseEntries, sumWeek } from "./entries";

/** What a post can add besides its entries: a player and a fingerprint. */
const POST_BYTES = 250;

export interface Poster extends Caller {
  /** Null if they post under the name that they have. */
  wanted: WantedName | null;
  /** When the post reached the server, in milliseconds since 1970. */
  arrivedAt: number;
}

/**
 * The id of the player who sends a run, who is made if need be. Throws a `Refusal` if the run is a copy of somebody
 * else's. Call it within `changeBoards`.
 */
export async function findPoster(database: Database, poster: Poster, fingerprint: string | null): Promise<number> {
  const key = await uniteKeys(database, poster);
  await refuseIfDeleted(database, key, poster.arrivedAt);
  const id = poster.wanted ? await claimName(database, key, poster.wanted) : (await findPlayer(database, key))?.id;
  if (id === undefined) throw new Refusal("nameMissing");
  if (fingerprint) await claimRun(database, id, fingerprint);
  return id;
}

async function claimRun(database: Database, player: number, fingerprint: string): Promise<void> {
  const first = await database
    .selectFrom("fingerprints")
    .select("player")
    .where("fingerprint", "=", fingerprint)
    .executeTakeFirst();
  if (!first) await database.insertInto("fingerprints").values({ fingerprint, player }).execute();
  else if (first.player !== player) throw new Refusal("runCopied");
}

/** Keeps a run on each board on which it is its player's best. A `Refusal` changes nothing. */
export function postRun(database: Database, poster: Poster, run: CheckedRun): Promise<void> {
  const { fingerprint, points, recording, day } = run;
  const ids = new BoardIds(run.mode, run.ruleset);
  const boards = day ? [run.board, ids.daily(day)] : [run.board];
  const entries = boards.map((board) => ({ board, points, recording }));
  return changeBoards(database, async (transaction) => {
    const player = await findPoster(transaction, poster, fingerprint);
    let added = await raiseEntries(transaction, player, entries);
    if (day) added += await sumWeek(transaction, player, ids, day);
    const isLarge = recording.length > ORDINARY_RUN.bytes;
    await useAllowance(transaction, poster.address, POST_BYTES + Math.max(0, added), isLarge);
  });
}
