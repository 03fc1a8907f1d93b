import { words } from "../words/notices";
import { offer } from "./notices";

/** Tells the player that a part of the game has failed to load. It resolves when they ask to try again. */
export function askToRetry(failure: string, failures: number): Promise<void> {
  // Some browsers remember a failed import for as long as the page lives. Only a reload gets past that.
  const advice = failures === 1 ? words.checkConnection : words.reloadIfOnline;
  return new Promise((retry) => offer(`${failure} ${advice}`, words.tryAgain, retry));
}

/** Waits for a part of the game that loads on demand, through as many tries as the player asks for. */
export async function loadWithRetry<Part>(
  failure: string,
  load: () => Promise<Part>,
  onFailure?: () => void,
): Promise<Part> {
  for (let failures = 1; ; failures++) {
    try {
      return await load();
    } catch {
      onFailure?.();
      await askToRetry(failure, failures);
    }
  }
}
