import { GAME_IDS } from "../games/list";
import type { Scene } from "@babylonjs/core/scene.pure";
import { hasOnlineWork } from "../client/storage-keys";
import { currentDialog } from "../input/commands";
import { Preferences } from "../progress/preferences";
import type { Settings } from "../progress/save";
import { Store } from "../progress/store";
import { openContext, wantsMultisampling } from "../scene/renderer";
import { connectAnnouncer } from "../ui/announcer";
import { onClick } from "../ui/dom";
import { loadFont } from "../ui/gui/text";
import { connectHelp } from "../ui/help";
import { connectLevelIntro } from "../ui/level-intro";
import { notify } from "../ui/notices";
import { connectSettings } from "../ui/settings";
import { SERVER_URL } from "../ui/site";
import { App, type FirstParts } from "./app";
import { connectBackButton } from "./back-button";
import { connectButtons } from "./buttons";
import { connectDevices } from "./devices";
import { connectFeedback } from "./feedback";
import { protectSave } from "./lasting-storage";
import { loadWithRetry, once } from "../ui/lazy";
import { loadGame } from "../features/picker/load-game";
import { watchContext } from "./lost-context";
import { enableOffline } from "./offline";
import { readOptions, type Options } from "./options";
import { inSlices } from "../activity/slices";
import { takeSnapshot, type Snapshot } from "./snapshot";
import { THEME_IDS } from "../features/picker/themes";
import { keepAwake } from "./wake-lock";

declare global {
  interface Window {
    icejump: { snapshot(): Snapshot; scene: Scene };
  }
}

async function loadFirstParts(options: Options, { theme, character }: Settings): Promise<FirstParts> {
  const id = options.level;
  const [loaded, extras, level] = await Promise.all([
    loadGame(GAME_IDS.find((game) => id?.startsWith(`${game}-`)) ?? options.mode ?? GAME_IDS[0], theme),
    id || character !== "penguin" ? loadWithRetry("The characters", () => import("../features/picker/extras")) : null,
    id ? loadWithRetry("The level", async () => (await import("../games/levels")).findLevel(id)) : null,
  ]);
  if (id && !level) notify(`The link’s “level” was ignored: there is no ${id}.`);
  return { loaded, extras: extras?.EXTRAS ?? null, level: level ?? null };
}

export async function startApp(): Promise<App | null> {
  // Without the font the game goes on in the fallback.
  const font = loadFont().catch(() => {});
  const cameByLink = location.hash !== "";
  const options = readOptions(location.search, THEME_IDS, notify);
  const { quality, theme, fps } = options;
  const store = new Store(() => localStorage, notify);
  const preferences = new Preferences(store, {
    ...(quality && { quality }),
    ...(theme && { theme }),
    ...(fps && { meter: true }),
  });
  const context = openContext(
    document.querySelector("canvas")!,
    preferences.now.quality !== "auto" && wantsMultisampling(),
  );
  if (!context) {
    document.body.dataset.failure = "webgl";
    return null;
  }
  const app = new App(context, options, store, preferences, await loadFirstParts(options, preferences.now));
  const { flow, progress, picker, display } = app;
  window.icejump = {
    snapshot: () => takeSnapshot(flow, picker.loaded.definition, progress.best),
    scene: app.renderer.scene,
  };
  void font.then(() => display.repaint());
  addEventListener("storage", () => {
    store.refresh();
    preferences.refresh();
  });

  // What the first tap does not need loads later.
  const menuActions = once(async () =>
    (await loadWithRetry("The menu", () => import("./menu-actions"))).createMenuActions(app),
  );
  const lab = once(async () => new (await loadWithRetry("The lab", () => import("../features/lab"))).Lab(app));
  const toggleLab = async (): Promise<void> => (await lab()).toggle();
  async function openLink(): Promise<void> {
    const { hash } = location;
    if (hash.startsWith("#tuning")) await (await lab()).openLink(hash);
    // That also clears the fragment.
    if (hash.length > 1) (await menuActions()).openLink();
  }

  connectButtons(app, menuActions);
  // A tap on the loading screen starts nothing.
  app.loop.afterFirstFrame(() => connectDevices(app, toggleLab));
  app.loop.afterFirstFrame(() => setTimeout(() => inSlices(app.world.scenery.complete())));
  connectBackButton(flow);
  keepAwake(flow);
  protectSave(app, async () => (await menuActions()).keepSave());
  watchContext(app.renderer.engine);
  connectFeedback(app, async (goal) => (await menuActions()).showPrize(goal));
  connectSettings(preferences);
  connectHelp(app.devices);
  connectLevelIntro(flow);
  connectAnnouncer(app, () => picker.loaded.definition);
  onClick("lab", () => {
    currentDialog()?.close();
    void toggleLab();
  });
  addEventListener("hashchange", openLink);
  void openLink();
  if (options.lab) void toggleLab();
  if (options.room !== undefined || (SERVER_URL && hasOnlineWork()))
    app.loop.afterFirstFrame(async () => (await menuActions()).resumeOnline(options));

  const isQuiet = (): boolean =>
    flow.screen === "splash" && !flow.lab && !currentDialog() && !(cameByLink && flow.enteredAt === 0);
  // It waits for the first picture, so as not to take bandwidth from it. Where there are no service workers, nothing is lost.
  if (import.meta.env.MODE === "production")
    app.loop.afterFirstFrame(() =>
      enableOffline(isQuiet).then(
        (update) => flow.events.on("screen", update),
        () => {},
      ),
    );
  return app;
}
