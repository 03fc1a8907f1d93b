import { receiveLevel } from "../../progress/received";
import { isOwnRun } from "../../progress/stored-runs";
import type { Store } from "../../progress/store";
import type { Recording } from "../../recording/recording";
import { words } from "../../words/shelf";

/**
 * Keeps the level of a recording on the Received shelf, unless the player has sent that recording out themselves.
 * Gives a sentence if it could not be kept, and otherwise "".
 */
export function receive(store: Store, recording: Recording, published?: Parameters<typeof receiveLevel>[2]): string {
  const receipt = isOwnRun(store, recording) ? null : receiveLevel(store, recording, published);
  return receipt === "tooLarge" || receipt === "noRoom" ? words.notKept[receipt] : "";
}
