import { PRESENTATIONS } from "../games/presentations";
import type { ScreenFlow } from "../activity/screen-flow";
import { goalsReached } from "../progress/goals";
import type { Preferences } from "../progress/preferences";
import type { Store } from "../progress/store";
import { post } from "../ui/notices";
import { words } from "../words/notices";

const OFFER_MS = 12_000;

/** WebKit erases a site's storage after seven days away, and an embedded one's as it closes. An installed app is spared. */
function erasesStorage(): boolean {
  return navigator.vendor.startsWith("Apple") && !(navigator as { standalone?: boolean }).standalone;
}

/** Asks the browser to keep the save. If it will not, and there is a prize to lose, offers help once. */
export function protectSave(
  { flow, store, preferences }: { flow: ScreenFlow; store: Store; preferences: Preferences },
  help: () => void,
): void {
  let isLasting: Promise<boolean> | undefined;
  let isOffered = false;
  flow.events.on("screen", async (screen) => {
    // Firefox puts the question to the player, so it waits for results that have something to keep.
    if (screen !== "over" || flow.attempt.countedScore === 0) return;
    isLasting ??= navigator.storage?.persist?.().catch(() => false);
    if ((await isLasting) || !erasesStorage()) return;
    if (isOffered || preferences.now.offeredCopy || goalsReached(store.save, PRESENTATIONS).length === 0) return;
    isOffered = true;
    const onShown = (): void => preferences.change({ offeredCopy: true });
    post({
      text: words.storageMayBeErased,
      button: { label: words.keepThem, press: help },
      milliseconds: OFFER_MS,
      onShown,
    });
  });
}
