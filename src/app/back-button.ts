import type { ScreenFlow } from "../activity/screen-flow";
import { timeOf } from "../input/time";
import type { Navigation } from "../ui/navigation";

/** How many history entries this page has added before the present one. */
function historyDepth(): number {
  return history.state?.depth ?? 0;
}

/**
 * Has Back close a dialog, pause a run, or return to the splash, and leave the page only from there. Each such step
 * gets its history entry ahead, while a gesture is fresh: Chromium's Back skips an entry that was added without one.
 */
export function connectBackButton(flow: ScreenFlow, navigation: Navigation): void {
  let depth = historyDepth();

  function addEntries(): void {
    // While the URL still has a link's fragment, new entries would copy it, and Back would open the link again.
    if (location.hash === "") while (depth < navigation.stepsToSplash) history.pushState({ depth: ++depth }, "");
  }

  function stepBack(time: number): void {
    navigation.back(time);
    addEntries();
  }

  addEventListener("popstate", (event) => {
    // A link that is opened in this tab makes an entry of its own.
    if (event.state === null && location.hash !== "") history.replaceState({ depth: depth + 1 }, "");
    const isBack = historyDepth() < depth;
    depth = historyDepth();
    if (isBack && navigation.stepsToSplash > 0) stepBack(timeOf(event));
    // On the splash, skip the entries that are left over from a run, and leave the page.
    else if (isBack) history.go(-Math.max(1, depth));
  });
  flow.events.on("screen", addEntries);
  flow.events.on("countdown", addEntries);
  navigation.events.on("change", addEntries);
}
