import { PRESENTATIONS } from "../games/presentations";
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
import { Features } from "../features";
import type { Lab } from "../features/lab";
import { Presence } from "../features/rooms/presence";
import type { Services } from "../features/services";
import { Navigation } from "../ui/navigation";
import { words } from "../words/notices";
import { GamePicker } from "../features/picker/game-picker";
import type { FirstParts } from "./first-parts";
import { Loop } from "./loop";

/** The parts of the running game. Features are handed this when they load. */
export class App implements Services {
  readonly layout: Layout = new Layout();
  readonly frames: FrameTimes = new FrameTimes();
  readonly devices: InputDevices;
  readonly flow: ScreenFlow;
  readonly navigation: Navigation;
  readonly features: Features = new Features(this);
  readonly presence: Presence = new Presence();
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
  private lab: Lab | undefined;

  constructor(
    context: WebGL2RenderingContext,
    autoplay: boolean,
    readonly store: Store,
    readonly preferences: Preferences,
    { loaded, extras, bosses, home, first }: FirstParts,
  ) {
    this.devices = new InputDevices(preferences, matchMedia("(pointer: coarse)").matches ? "touch" : "mouse");
    const lessons = (): number => Math.max(0, LESSONS - store.save.taught);
    this.flow = new ScreenFlow(home, autoplay, lessons, first, preferences.now);
    this.navigation = new Navigation(this.flow);
    this.progress = new Progress(this.flow, store, PRESENTATIONS);
    this.match = new Match(this.flow);
    this.audio = new AudioPlayer(loaded.theme.tune);
    this.renderer = new Renderer(context);
    this.world = new World(this.renderer, loaded.theme);
    this.gameScene = new GameScene(this.world, this.flow);
    this.hud = new Hud(this.renderer, { ...this, camera: this.world.camera });
    const { flow } = this;
    this.picker = new GamePicker(this, loaded, extras, bosses);
    this.placeStar();
    for (const event of ["screen", "playback"] as const) flow.events.on(event, () => this.placeStar());
    this.display = new Display(this);
    this.loop = new Loop(this);
    this.world.camera.cutNext();
    preferences.events.on("change", () => flow.setAssist(this.loop.now, preferences.now));
  }

  /** Brings the world and the GUI up to date for a frame. */
  readonly compose = (seconds: number): void => {
    this.gameScene.draw(seconds, this.layout.starTop, this.hud.bottom);
    this.hud.draw(seconds, this.preferences.now.meter);
  };

  readonly toggleLab = async (): Promise<void> => (await this.loadLab()).toggle();

  async loadLab(): Promise<Lab> {
    const { Lab } = await this.navigation.require(words.notLoaded.lab, () => import("../features/lab"));
    return (this.lab ??= new Lab(this));
  }

  /** The star shows the record to beat, and on the results the record as it now stands. In a level it shows the finish. */
  private placeStar(): void {
    const { flow, progress, picker } = this;
    const { exclusion } = flow.attempt.eligibility;
    const records = flow.screen === "over" ? progress.records : progress.before;
    const star = picker.loaded.definition.starFor(records, flow.run);
    // The results of a steered game do not show the way that the player came. Other results would make a run look
    // small beside a record that is far above it.
    const isNear = star.height < 1.5 * this.gameScene.view.reached(flow.run) + 3;
    const isInSight = flow.screen !== "over" || (!flow.rules.isSteered && isNear);
    const hasStar = isInSight && flow.run.players.length === 1 && exclusion !== "replay" && exclusion !== "custom";
    const { finish } = flow.run.course;
    if (finish === null) this.gameScene.record = hasStar ? star : NO_RECORD;
    else
      this.gameScene.record =
        flow.screen === "over" || flow.attempt.timeline.setup.level?.fight
          ? NO_RECORD
          : { height: this.gameScene.view.finishHeight(flow.run) - 0.01, label: String(finish) };
  }
}
