import { CHARACTERS, fishOf, owns } from "../progress/characters";
import { MISSION_REWARD } from "../progress/missions";
import { holdNotices, notify } from "../ui/notices";
import { words } from "../words/notices";
import type { App } from "./app";

/** Tells the player what runs have earned, at moments when that is not in the way. */
export function connectNotices({ flow, navigation, progress, store, features }: App): void {
  // Each topic has one notice, however much a run has earned.
  progress.events.on("earned", ({ prizes, missions, affordable }) => {
    if (prizes.length > 0) void features.run("wardrobe", (it, menus) => it.showPrizes(menus, prizes));
    const fish = MISSION_REWARD * missions.length;
    if (missions.length > 0)
      notify(
        missions.length === 1 ? words.missionDone(missions[0]!, fish) : words.missionsDone(missions.length, fish),
        {
          topic: "missions",
        },
      );
    const id = affordable.at(-1);
    if (!id) return;
    const isStillTrue = (): boolean => !owns(store.save, id) && fishOf(store.save) >= CHARACTERS[id].price;
    notify(words.affordable(CHARACTERS[id].name), { topic: "affordable", isStillTrue });
  });

  // A notice would cover a player's view, and go unread behind a dialog.
  function hold(): void {
    if (navigation.top || (flow.isMoving && !flow.autoplay)) holdNotices("all");
    else holdNotices(flow.screen === "paused" ? "timed" : "none");
  }
  for (const event of ["screen", "countdown", "playback"] as const) flow.events.on(event, hold);
  navigation.events.on("change", hold);
}
