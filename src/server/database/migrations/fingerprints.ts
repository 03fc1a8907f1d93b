import { setImmediate as nextTurn } from "node:timers/promises";
import { CATALOG } from "../../../games/catalog";
import { GAME_IDS } from "../../../games/list";
import { readRecording } from "../../../games/recordings";
import { RecordingError } from "../../../recording/envelope";
import { identify } from "../../boards/check";
import type { Database, Tables } from "../schema";

/** Each takes a few milliseconds, and a run below these is not worth copying. */
const ROWS_OF_EACH_BOARD = 100;

/**
 * Stores the fingerprint that an entry's run has today, and gives the id of the board that the run now belongs on. It
 * gives null, and stores nothing, if this build lacks the run's game or that game's levels.
 */
export async function refreshFingerprint(
  database: Database,
  { player, recording }: Pick<Tables["entries"], "player" | "recording">,
): Promise<string | null> {
  try {
    const { board, fingerprint } = identify(readRecording(recording));
    const insert = database.insertInto("fingerprints").onConflict((conflict) => conflict.doNothing());
    if (fingerprint) await insert.values({ fingerprint, player }).execute();
    return board;
  } catch (error) {
    if (error instanceof RecordingError) return null;
    throw error;
  }
}

/** A fingerprint used to count inputs, and now counts moves. The two differ where a player steers. */
export async function refreshSteeredFingerprints(database: Database): Promise<void> {
  const steered = GAME_IDS.filter((id) => CATALOG[id].rules.isSteered);
  const boards = await database.selectFrom("buckets").select("board").distinct().execute();
  for (const { board } of boards.filter((each) => steered.some((id) => each.board.startsWith(`${id}/`)))) {
    const entries = await database
      .selectFrom("entries")
      .select(["player", "recording"])
      .where("board", "=", board)
      .orderBy("points", "desc")
      .orderBy("id")
      .limit(ROWS_OF_EACH_BOARD)
      .execute();
    for (const entry of entries) await refreshFingerprint(database, entry);
    // libsql frees its statements only between turns of the event loop.
    await nextTurn();
  }
}
