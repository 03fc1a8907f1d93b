// oxlint-disable browsers/supported -- no button offers it where these are missing
import { words } from "../words/notices";
import { flash } from "./notices";

/** An iPhone has no full screen, and an iframe may not be allowed it. */
export function canFillScreen(): boolean {
  return document.fullscreenEnabled === true;
}

export function toggleFullScreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => flash(words.fullScreenRefused));
}
