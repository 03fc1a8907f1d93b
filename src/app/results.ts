import type { App } from "./app";

/** The first tap needs no results, so they load once a run has begun. The bot's endless run needs them only at its end. */
export function connectResults({ flow, features }: App): void {
  function loadIfNeeded(): void {
    const { screen, autoplay, attempt } = flow;
    if (screen === "splash" || (autoplay && screen === "playing" && !attempt.timeline.setup.level)) return;
    stop();
    void features.run("results", (it, menus) => it.resultsOf(menus));
  }
  const stop = flow.events.on("screen", loadIfNeeded);
  loadIfNeeded();
}
