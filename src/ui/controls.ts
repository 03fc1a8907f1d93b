import type { Game } from "../play/game";
import type { Preferences } from "../play/preferences";
import { byId, onClick } from "./dom";

/** Wires the buttons of index.html, and shows each on the screens that its `data-on` lists. */
export function connectControls(game: Game, preferences: Preferences): () => void {
  for (const id of ["play", "again"]) onClick(id, (time) => game.start(time));
  for (const id of ["pause", "resume"]) onClick(id, (time) => game.togglePause(time));
  onClick("leave", (time) => game.leave(time));
  onClick("meter", () => preferences.toggle("meter"));
  for (const id of ["help", "settings"]) onClick(`open-${id}`, () => byId<HTMLDialogElement>(id).showModal());
  onClick(
    "fullscreen",
    () => void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
  );
  // An iPhone has no full screen, and an iframe may not be allowed it.
  if (!document.fullscreenEnabled) byId("fullscreen").remove();
  preferences.follow(({ meter }) => byId("meter").setAttribute("aria-pressed", String(meter)));

  function showScreen(): void {
    const screen = game.countdown > 0 ? "countdown" : game.screen;
    byId("stage").dataset.screen = screen;
    for (const control of document.querySelectorAll<HTMLElement>("[data-on]")) {
      control.hidden = !control.dataset.on!.split(" ").includes(screen);
      if (control.hidden) control.blur();
    }
  }
  game.events.on("screen", showScreen);
  game.events.on("countdown", showScreen);
  return showScreen;
}
