import { LEVEL_CODE_LENGTH } from "../../online/protocol";
import { Refusal } from "../../online/refusal";
import { useAllowance } from "../boards/allowance";
import { changeBoards } from "../boards/entries";
import { findPoster, type Poster } from "../boards/post";
import { randomCode } from "../codes";
import type { Database } from "../database/schema";
import { MAX_LEVELS_PER_PLAYER, ORDINARY_RUN } from "../limits";
import { refuseRudeWords } from "../names/level-words";
import { uniteKeys, type Caller } from "../players/keys";
import type { CheckedLevel } from "./check";

/** What a level takes besides its JSON and its recording. */
const LEVEL_BYTES = 700;

async function freeCode(database: Database): Promise<string> {
  const code = randomCode(LEVEL_CODE_LENGTH);
  const taken = await database.selectFrom("levels").select("code").where("code", "=", code).executeTakeFirst();
  return taken ? freeCode(database) : code;
}

/** Gives the level's code. A level that its maker publishes again gets the new words and run, and keeps the rest. */
export function publishLevel(
  database: Database,
  poster: Poster,
  { mode, level, board, fingerprint, recording, difficulty }: CheckedLevel,
  isFiltered: boolean,
): Promise<string> {
  if (isFiltered) refuseRudeWords(level);
  const content = { level: JSON.stringify(level), recording, difficulty };
  return changeBoards(database, async (transaction) => {
    const player = await findPoster(transaction, poster, fingerprint);
    const levels = transaction.selectFrom("levels").select(["code", "player"]);
    const same = await levels.where("board", "=", board).executeTakeFirst();
    if (same && same.player !== player) throw new Refusal("levelTaken");
    const bytes = LEVEL_BYTES + content.level.length + recording.length;
    await useAllowance(transaction, poster.address, bytes, recording.length > ORDINARY_RUN.bytes);
    if (same) {
      await transaction.updateTable("levels").set(content).where("code", "=", same.code).execute();
      return same.code;
    }
    const own = await levels.where("player", "=", player).execute();
    if (own.length >= MAX_LEVELS_PER_PLAYER) throw new Refusal("tooManyLevels", MAX_LEVELS_PER_PLAYER);
    const code = await freeCode(transaction);
    await transaction
      .insertInto("levels")
      .values({ ...content, code, player, board, mode, published_at: Date.now() })
      .execute();
    return code;
  });
}

/** The main key of a level's maker. Throws a `Refusal` if there is no such level. */
export async function makerOf(database: Database, code: string): Promise<string | null> {
  const found = await database
    .selectFrom("levels")
    .innerJoin("players", "players.id", "player")
    .select("key")
    .where("code", "=", code)
    .executeTakeFirst();
  if (!found) throw new Refusal("levelGone");
  return found.key;
}

/** Deletes a level with its likes and reports, and says whether it existed. Its board stays. */
export async function deleteLevel(database: Database, code: string): Promise<boolean> {
  return (await database.deleteFrom("levels").where("code", "=", code).executeTakeFirstOrThrow()).numDeletedRows > 0;
}

export function withdrawLevel(database: Database, caller: Caller, code: string): Promise<void> {
  return changeBoards(database, async (transaction) => {
    const key = await uniteKeys(transaction, caller);
    if ((await makerOf(transaction, code)) !== key) throw new Refusal("notYourLevel");
    await deleteLevel(transaction, code);
  });
}
