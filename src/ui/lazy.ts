import { currentDialog } from "../input/commands";
import { offer } from "./notices";

/** Tells the player that a part of the game has failed to load so many times, and offers to try again. */
export function offerRetry(what: string, failures: number, retry: () => void): void {
  // Some browsers remember a failed import for as long as the page lives. Only a new page gets past that.
  const advice = failures === 1 ? "Check your connection." : "If you are online, reload.";
  // A dialog would keep it out of reach.
  currentDialog()?.close();
  offer(`${what} could not be loaded. ${advice}`, "Try again", retry);
}

/** Waits for a part of the game that loads on demand, through as many tries as the player asks for. */
export async function loadWithRetry<Part>(what: string, load: () => Promise<Part>): Promise<Part> {
  for (let failures = 1; ; failures++) {
    try {
      return await load();
    } catch {
      await new Promise<void>((retry) => offerRetry(what, failures, retry));
    }
  }
}

/** Makes something on the first call, and gives the same on every later one. */
export function once<Made>(make: () => Made): () => Made {
  let made: Made | undefined;
  return () => (made ??= make());
}
