import { Refusal } from "../../online/refusal";
import { useAllowance } from "../boards/allowance";
import { changeBoards } from "../boards/entries";
import type { Database } from "../database/schema";
import { uniteKeys, type Caller } from "../players/keys";
import { makerOf } from "./publish";
import { addVote, deleteVotes, type Vote } from "./votes";

const VOTE_BYTES = 200;

/** Casts a player's like or report, or takes it back. Doing either twice changes nothing more. */
export function setVote(database: Database, caller: Caller, vote: Omit<Vote, "key">, isCast: boolean): Promise<void> {
  const { code, kind } = vote;
  return changeBoards(database, async (transaction) => {
    const key = await uniteKeys(transaction, caller);
    if ((await makerOf(transaction, code)) === key) throw new Refusal("ownLevel");
    if (!isCast) await deleteVotes(transaction, (where) => where.and({ code, key, kind }));
    else if (await addVote(transaction, { ...vote, key }))
      await useAllowance(transaction, caller.address, VOTE_BYTES, false);
  });
}
