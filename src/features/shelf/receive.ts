import type { ShelfLevel } from "../../online/shelf";
import { receiveLevel } from "../../progress/received";
import { isOwnRun } from "../../progress/stored-runs";
import type { Store } from "../../progress/store";
import type { Recording } from "../../recording/recording";
import { words } from "../../words/shelf";

/**
 * Keeps the level of a recording on the Received shelf, unless the player has sent it out or published it.
 * Gives a sentence if it could not be kept, and otherwise "".
 */
export function receive(store: Store, recording: Recording, published?: ShelfLevel): string {
  if (published?.isOwn || isOwnRun(store, recording)) return "";
  const details = published && { code: published.code, difficulty: published.difficulty ?? undefined };
  const receipt = receiveLevel(store, recording, details);
  return receipt === "tooLarge" || receipt === "noRoom" ? words.notKept[receipt] : "";
}
