import theme from "../../assets/themes/glacier";
import { stack } from "../modes/stack";
import type { Commands } from "../platform/commands";
import { Gamepads } from "../platform/gamepad";
import { listenToKeyboard } from "../platform/keyboard";
import { onLeaving } from "../platform/lifecycle";
import { listenToPointers } from "../platform/pointer";
import { Speaker } from "../platform/sound/speaker";
import { FrameTimes } from "../play/frames";
import { Game } from "../play/game";
import { readOptions } from "../play/options";
import { Preferences } from "../play/preferences";
import { LESSONS, Progress } from "../play/progress";
import { takeSnapshot, type Snapshot } from "../play/snapshot";
import { Store } from "../play/store";
import { STANDARD } from "../rules/tuning";
import { connectAnnouncer } from "../ui/announcer";
import { connectControls } from "../ui/controls";
import { byId } from "../ui/dom";
import { Hud } from "../ui/gui/hud";
import { loadFont } from "../ui/gui/text";
import { Layout } from "../ui/layout";
import { notify } from "../ui/messages";
import { connectSettings } from "../ui/settings";
import { StackView } from "../view/stack";
import { Stage } from "../view/stage";
import { World } from "../view/world";
import { Display } from "./display";
import { connectFeedback } from "./feedback";
import { Loop } from "./loop";

declare global {
  interface Window {
    icejump: { snapshot(): Snapshot };
  }
}

export function startApp(context: WebGL2RenderingContext): void {
  const options = readOptions(location.search, notify);
  const store = new Store(() => localStorage, notify);
  const preferences = new Preferences(store, options);
  const counts = !options.autoplay && options.from === undefined;
  const game = new Game(
    stack,
    () => ({
      seed: options.seed ?? Math.random().toString(36).slice(2, 8),
      players: 1,
      tuning: STANDARD,
      from: options.from ?? 0,
      lessons: counts ? Math.max(0, LESSONS - store.save.taught) : 0,
    }),
    options.autoplay,
  );
  const progress = new Progress(game, store, counts);
  window.icejump = { snapshot: () => takeSnapshot(game, progress.best) };

  const stage = new Stage(context);
  const layout = new Layout();
  const frames = new FrameTimes();
  const world = new World(stage, theme);
  const view = new StackView(world, game, progress, layout);
  const hud = new Hud(stage, world.camera, game, view, progress, layout, frames);
  const display = new Display(stage, world, hud, layout, preferences, frames);
  void loadFont().then(
    () => display.repaint(),
    () => {},
  );

  const speaker = new Speaker(theme.tune);
  const showScreen = connectControls(game, preferences);
  connectSettings(preferences);
  connectAnnouncer(game, progress);
  connectFeedback(game, progress, preferences, speaker);

  const commands: Commands = {
    tap: (time) => game.tap(time),
    togglePause: (time) => game.togglePause(time),
    toggleMeter: () => preferences.toggle("meter"),
    toggleMute: () => {
      preferences.toggle("muted");
      notify(preferences.now.muted ? "Sound off" : "Sound on");
    },
    isPlaying: () => game.screen === "playing",
  };
  listenToPointers(commands);
  listenToKeyboard(commands);
  onLeaving((time) => game.pause(time));
  addEventListener("storage", () => store.refresh());

  const loop = new Loop(game, new Gamepads(commands), display, frames, (seconds) => {
    world.camera.goal.brightness = game.screen === "paused" && game.countdown === 0 ? 0.6 : 1;
    view.draw(seconds);
    hud.draw(seconds, preferences.now.meter);
    stage.render();
  });
  stage.engine.onContextLostObservable.add(() => (loop.blind = true));
  stage.engine.onContextRestoredObservable.add(() => {
    loop.blind = false;
    display.repaint();
  });

  stage.scene.onAfterRenderObservable.addOnce(() => {
    byId("stage").classList.add("arriving");
    setTimeout(() => byId("stage").classList.remove("arriving"), 500);
    showScreen();
  });
}
