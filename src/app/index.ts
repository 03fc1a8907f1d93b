import type { Scene } from "@babylonjs/core/scene.pure";
import { hasOnlineWork } from "../client/storage-keys";
import { Preferences } from "../progress/preferences";
import { Store } from "../progress/store";
import { openContext, wantsMultisampling } from "../scene/renderer";
import { connectAnnouncer } from "../ui/announcer";
import { loadFont } from "../ui/gui/text";
import { connectLevelIntro } from "../ui/level-intro";
import { notify } from "../ui/notices";
import { SERVER_URL } from "../ui/site";
import { App } from "./app";
import { connectBackButton } from "./back-button";
import { connectButtons } from "./buttons";
import { connectDevices } from "./devices";
import { connectFeedback } from "./feedback";
import { loadFirstParts } from "./first-parts";
import { connectNotices } from "./notices";
import { protectSave } from "./lasting-storage";
import { watchContext } from "./lost-context";
import { enableOffline } from "./offline";
import { readOptions } from "./options";
import { inSlices } from "../activity/slices";
import { takeSnapshot, type Snapshot } from "./snapshot";
import { THEME_IDS } from "../features/picker/themes";
import { keepAwake } from "./wake-lock";
import { connectResults } from "./results";

declare global {
  interface Window {
    icejump: { snapshot(): Snapshot; scene: Scene };
  }
}

const FADE_MS = 500;

export async function startApp(): Promise<App | null> {
  // Without the font the game goes on in the fallback.
  const font = loadFont().catch(() => {});
  const cameByLink = location.hash !== "";
  const options = readOptions(location.search, THEME_IDS, notify);
  const { quality, theme, fps, speed, shields } = options;
  const store = new Store(() => localStorage, notify);
  const preferences = new Preferences(store, {
    ...(quality && { quality }),
    ...(theme && { theme }),
    ...(fps && { meter: true }),
    ...(speed && { speed }),
    ...(shields !== undefined && { shields }),
  });
  const context = openContext(
    document.querySelector("canvas")!,
    preferences.now.quality !== "auto" && wantsMultisampling(),
  );
  if (!context) {
    document.body.dataset.failure = "webgl";
    return null;
  }
  const app = new App(
    context,
    options.autoplay,
    store,
    preferences,
    await loadFirstParts(options, preferences.now, store),
  );
  const { flow, progress, picker, display, features, navigation } = app;
  window.icejump = {
    snapshot: () => takeSnapshot(flow, picker.loaded.definition, progress.best),
    scene: app.renderer.scene,
  };
  void font.then(() => display.repaint());
  addEventListener("storage", () => {
    store.refresh();
    preferences.refresh();
  });

  async function openLink(): Promise<void> {
    const { hash } = location;
    if (hash.startsWith("#tuning")) await (await app.loadLab()).openLink(hash);
    // That also clears the fragment.
    if (hash.length > 1) await features.run("sharing", (it, menus) => it.openLink(menus));
  }
  function resumeOnline(): void {
    const hasWork = SERVER_URL !== "" && hasOnlineWork();
    if (hasWork || options.room !== undefined) void features.run("rooms", (it, menus) => it.resumeRoom(menus, options));
    if (hasWork || (SERVER_URL !== "" && preferences.now.nameOnBoards === "unsent"))
      void features.run("boards", (it, menus) => it.sendWaiting(menus));
  }

  // The loading screen takes no input. The canvas fades in over it once it has a picture.
  app.loop.afterFirstFrame(() => {
    document.body.classList.add("arriving");
    setTimeout(() => document.body.classList.remove("arriving"), FADE_MS);
    connectButtons(app);
    connectDevices(app);
    resumeOnline();
    if (options.play) void features.run("shelf", (it, menus) => it.openLinkedLevel(menus, options.play!));
    setTimeout(() => inSlices(app.world.scenery.complete()));
  });
  connectBackButton(flow, navigation);
  keepAwake(app);
  protectSave(app, () => features.open("settings", (it, menus) => it.openKeepSave(menus)));
  watchContext(app.renderer.engine);
  connectFeedback(app);
  connectNotices(app);
  connectLevelIntro(flow);
  connectResults(app);
  connectAnnouncer(app, () => picker.loaded.definition);
  addEventListener("hashchange", openLink);
  void openLink();
  if (options.lab) void app.toggleLab();

  const isQuiet = (): boolean =>
    flow.screen === "splash" &&
    !flow.lab &&
    !navigation.top &&
    !app.presence.isInRoom &&
    !(cameByLink && flow.enteredAt === 0);
  // Offline caching waits for the first picture, so that its downloads do not delay that.
  if (import.meta.env.MODE === "production")
    app.loop.afterFirstFrame(() =>
      enableOffline(isQuiet).then(
        (update) => flow.events.on("screen", update),
        () => {},
      ),
    );
  return app;
}
