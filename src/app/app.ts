import { PRESENTATIONS } from "../games/presentations";
import type { BuiltInLevel } from "../games/levels";
import type { Endless } from "../activity/activity";
import { ScreenFlow } from "../activity/screen-flow";
import { Match } from "../activity/match";
import { AudioPlayer } from "../audio/player";
import { InputDevices } from "../input/devices";
import type { Preferences } from "../progress/preferences";
import { Progress } from "../progress/progress";
import type { Store } from "../progress/store";
import { FrameTimes } from "../scene/frame-times";
import { GameScene } from "../scene/game-scene";
import { NO_RECORD } from "../scene/record-star";
import { Renderer } from "../scene/renderer";
import { World } from "../scene/world";
import { LESSONS } from "../simulation/setup";
import { Hud } from "../ui/gui/hud";
import { Layout } from "../ui/layout";
import { Display } from "./display";
import type { Extras } from "../features/picker/extras";
import { GamePicker } from "../features/picker/game-picker";
import type { LoadedGame } from "../features/picker/load-game";
import { Loop } from "./loop";
import type { Options } from "./options";

/** What has been loaded for the first picture. */
export interface FirstParts {
  loaded: LoadedGame;
  extras: Extras | null;
  level: BuiltInLevel | null;
}

/** The parts of the running game. Those that load later, such as the lab, are handed this. */
export class App {
  readonly layout: Layout = new Layout();
  readonly frames: FrameTimes = new FrameTimes();
  readonly devices: InputDevices;
  readonly flow: ScreenFlow;
  readonly progress: Progress;
  readonly match: Match;
  readonly audio: AudioPlayer;
  readonly renderer: Renderer;
  readonly world: World;
  readonly gameScene: GameScene;
  readonly hud: Hud;
  readonly picker: GamePicker;
  readonly display: Display;
  readonly loop: Loop;

  constructor(
    context: WebGL2RenderingContext,
    { players, seed, from, autoplay }: Options,
    readonly store: Store,
    readonly preferences: Preferences,
    { loaded, extras, level }: FirstParts,
  ) {
    const home: Endless = { kind: "endless", rules: loaded.definition.rules, players, seed, from };
    this.devices = new InputDevices(preferences, matchMedia("(pointer: coarse)").matches ? "touch" : "mouse");
    this.flow = new ScreenFlow(
      home,
      autoplay,
      () => Math.max(0, LESSONS - store.save.taught),
      level ? { kind: "level", rules: home.rules, level: level.level, id: level.id } : home,
    );
    this.progress = new Progress(this.flow, store, PRESENTATIONS);
    this.match = new Match(this.flow);
    this.audio = new AudioPlayer(loaded.theme.tune);
    this.renderer = new Renderer(context);
    this.world = new World(this.renderer, loaded.theme);
    this.gameScene = new GameScene(this.world, this.flow);
    this.hud = new Hud(this.renderer, { ...this, camera: this.world.camera });
    const { flow } = this;
    this.picker = new GamePicker(this, loaded, extras);
    this.placeStar();
    for (const event of ["screen", "playback"] as const) flow.events.on(event, () => this.placeStar());
    this.display = new Display(this);
    this.loop = new Loop(this);
    this.world.camera.cutNext();
  }

  /** Brings the world and the GUI up to date for a frame. */
  compose(seconds: number): void {
    this.gameScene.draw(seconds, this.layout.starTop);
    this.hud.draw(seconds, this.preferences.now.meter);
  }

  /** The star shows the record to beat, and on the results the record as it now stands. In a level it shows the finish. */
  private placeStar(): void {
    const { flow, progress, picker } = this;
    const { exclusion } = flow.attempt.eligibility;
    // Climb's results do not show the way that was climbed.
    const isInSight = flow.screen !== "over" || !flow.rules.isSteered;
    const hasStar = isInSight && flow.run.players.length === 1 && exclusion !== "replay" && exclusion !== "custom";
    const records = flow.screen === "over" ? progress.records : progress.before;
    const { finish } = flow.run.course;
    if (finish === null)
      this.gameScene.record = hasStar ? picker.loaded.definition.starFor(records, flow.run) : NO_RECORD;
    else
      this.gameScene.record =
        flow.screen === "over"
          ? NO_RECORD
          : { height: this.gameScene.view.finishHeight(flow.run) - 0.01, label: String(finish) };
  }
}
