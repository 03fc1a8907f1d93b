import { MODE_NAMES } from "../simulation/setup";
import { byId, onClick } from "../ui/dom";
import { chooseFile } from "../ui/files";
import { flash } from "../ui/messages";
import { showControls } from "../ui/visibility";
import type { App } from "./app";
import type { MenuActions } from "./menu-actions";
import { neighbourOf, PREVIEWS } from "./themes";

const THEME_BUTTONS = { "last-theme": -1, "next-theme": 1 };

function setPressed(id: string, pressed: boolean): void {
  byId(id).setAttribute("aria-pressed", String(pressed));
}

function setBusy(id: string, isBusy: boolean): void {
  byId(id).setAttribute("aria-busy", String(isBusy));
}

/** Wires the buttons of index.html. */
export function connectButtons(
  { game, preferences, picker, loop, hands }: App,
  menuActions: () => Promise<MenuActions>,
): void {
  for (const id of ["play", "again", "rematch"]) onClick(id, (time) => game.start(time));
  for (const id of ["pause", "resume"]) onClick(id, (time) => game.togglePause(time));
  onClick("leave", (time) => game.leave(time));
  onClick("close-replay", (time) => game.closeReplay(time));
  for (const mode of MODE_NAMES) onClick(`pick-${mode}`, () => picker.pick({ mode }));
  for (const players of [1, 2]) onClick(`pick-${players}`, (time) => game.leave(time, { players }));
  for (const [id, step] of Object.entries(THEME_BUTTONS)) {
    onClick(id, () => picker.pick({ themeId: neighbourOf(picker.loaded.themeId, step) }));
  }
  for (const id of ["help", "settings"]) onClick(`open-${id}`, () => byId<HTMLDialogElement>(id).showModal());
  for (const id of [
    "open-records",
    "open-help",
    "open-wardrobe",
    "daily",
    "watch",
    "race",
    "race-replay",
    "share",
    "answer",
    "share-replay",
    "export",
    "keys",
  ] as const) {
    onClick(id, async () => {
      // The daily and the records are those of the game that has been picked.
      if (game.isPickLoading && !(await picker.whenPicked())) return;
      const hasMovedOn = game.hasMovedOn();
      const loaded = await menuActions();
      if (!hasMovedOn()) loaded[id]();
    });
  }
  onClick("import", async () => {
    const file = await chooseFile();
    (await menuActions()).import(file);
  });

  onClick("meter", () => preferences.toggle("meter"));
  preferences.follow(({ meter }) => setPressed("meter", meter));
  // oxlint-disable browsers/supported -- the button is removed where these are missing
  onClick("fullscreen", () => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => flash("The browser did not allow full screen. A click or a tap on the button will do it."));
  });
  // An iPhone has no full screen, and an iframe may not be allowed it.
  if (!document.fullscreenEnabled) byId("fullscreen").remove();
  // oxlint-enable browsers/supported

  function refresh(): void {
    showControls(game, hands);
    const friends = game.attempt.opponents.filter(({ isOwn }) => !isOwn);
    byId("answer").querySelector("bdi")!.textContent = friends.length === 1 ? friends[0]!.name : "them";
    for (const players of [1, 2]) setPressed(`pick-${players}`, players === game.run.players.length);
    showPick();
  }
  function showPick(): void {
    const { choice, loaded } = picker;
    for (const mode of MODE_NAMES) {
      setPressed(`pick-${mode}`, mode === choice.mode);
      setBusy(`pick-${mode}`, mode === choice.mode && mode !== game.rules.name);
    }
    for (const [id, step] of Object.entries(THEME_BUTTONS)) {
      const themeId = neighbourOf(loaded.themeId, step);
      byId(id).firstElementChild!.textContent = PREVIEWS[themeId]!.name;
      setBusy(id, themeId === choice.themeId);
    }
  }
  picker.events.on("pick", showPick);
  game.events.on("screen", refresh);
  game.events.on("countdown", refresh);
  game.events.on("playback", () => game.screen === "over" && refresh());
  game.events.on("runEvent", ({ type }) => (type === "feather" || type === "flap") && refresh());

  // The canvas fades in over the loading screen once it has a picture.
  loop.afterFirstFrame(() => {
    document.body.classList.add("arriving");
    hands.events.on("change", refresh);
    setTimeout(() => document.body.classList.remove("arriving"), 500);
    refresh();
  });
}
