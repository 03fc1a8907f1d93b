import { currentDialog } from "../input/commands";
import { GAME_IDS } from "../games/list";
import { byId, onClick } from "../ui/dom";
import { chooseFile } from "../ui/files";
import { flash } from "../ui/notices";
import { showControls } from "../ui/visibility";
import type { App } from "./app";

const DIALOG_BUTTONS = {
  "open-more": "more",
  "open-help": "help",
  "open-settings": "settings",
  "more-settings": "settings",
};

/** Their code loads on demand. */
const LAZY_BUTTONS = [
  "open-map",
  "open-daily",
  "open-wardrobe",
  "open-records",
  "open-help",
  "open-editor",
  "open-friends",
  "open-boards",
  "post",
  "next-level",
  "to-map",
  "to-editor",
  "watch",
  "race-replay",
  "share",
  "answer",
  "share-replay",
  "export",
  "keys",
] as const;
export type LazyButton = (typeof LAZY_BUTTONS)[number];

/** Wires the buttons of index.html. */
export function connectButtons(
  { flow, preferences, picker, loop, devices }: App,
  menuActions: () => Promise<Record<LazyButton, () => unknown> & { import(file: File): unknown }>,
): void {
  for (const id of ["play", "again", "retry", "rematch"]) onClick(id, (time) => flow.start(time));
  for (const id of ["pause", "resume"]) onClick(id, (time) => flow.togglePause(time));
  onClick("leave", (time) => flow.leave(time));
  onClick("close-replay", (time) => flow.closeReplay(time));
  for (const mode of GAME_IDS) onClick(`pick-${mode}`, () => picker.pick({ mode }));
  for (const players of [1, 2]) onClick(`pick-${players}`, (time) => flow.leave(time, { players }));
  for (const [id, dialog] of Object.entries(DIALOG_BUTTONS)) {
    onClick(id, () => {
      currentDialog()?.close();
      byId<HTMLDialogElement>(dialog).showModal();
    });
  }
  for (const id of LAZY_BUTTONS) {
    onClick(id, async () => {
      byId<HTMLDialogElement>("more").close();
      // The daily and the records are those of the game that has been picked.
      if (flow.isPickLoading && !(await picker.whenPicked())) return;
      const hasMovedOn = flow.hasMovedOn();
      const loaded = await menuActions();
      if (!hasMovedOn()) loaded[id]();
    });
  }
  onClick("import", async () => {
    const file = await chooseFile();
    (await menuActions()).import(file);
  });

  onClick("meter", () => preferences.toggle("meter"));
  preferences.follow(({ meter }) => (byId("meter").ariaPressed = String(meter)));
  // oxlint-disable browsers/supported -- the button is removed where these are missing
  for (const id of ["fullscreen", "more-fullscreen"]) {
    onClick(id, () => {
      currentDialog()?.close();
      const change = document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen();
      change.catch(() => flash("The browser did not allow full screen. A click or a tap on the button will do it."));
    });
    // An iPhone has no full screen, and an iframe may not be allowed it.
    if (!document.fullscreenEnabled) byId(id).remove();
  }
  // oxlint-enable browsers/supported

  function refresh(): void {
    showControls(flow, devices);
    const friends = flow.attempt.opponents.filter(({ isOwn }) => !isOwn);
    byId("answer").querySelector("bdi")!.textContent = friends.length === 1 ? friends[0]!.name : "them";
  }
  function showPick(): void {
    for (const mode of GAME_IDS)
      byId(`pick-${mode}`).ariaBusy = String(mode === picker.choice.mode && mode !== flow.rules.name);
  }
  picker.events.on("pick", showPick);
  flow.events.on("screen", refresh);
  flow.events.on("countdown", refresh);
  flow.events.on("playback", () => flow.screen === "over" && refresh());
  flow.events.on("runEvent", ({ type }) => (type === "feather" || type === "flap") && refresh());

  // The canvas fades in over the loading screen once it has a picture.
  loop.afterFirstFrame(() => {
    document.body.classList.add("arriving");
    devices.events.on("change", refresh);
    setTimeout(() => document.body.classList.remove("arriving"), 500);
    refresh();
  });
}
