import { timeOf } from "./time";

/** Calls `leave` whenever the player's attention goes elsewhere: another tab, window or app. */
export function onLeaving(leave: (time: number) => void): void {
  addEventListener("blur", (event) => leave(timeOf(event)));
  document.addEventListener("visibilitychange", (event) => {
    if (document.hidden) leave(timeOf(event));
  });
}
