import { ScreenFlow } from "../../activity/screen-flow";
import { inSlices, nextTask } from "../../activity/slices";
import type { Rect } from "../../scene/camera";
import { GameScene } from "../../scene/game-scene";
import { Capture } from "../../scene/pictures/capture";
import { createSurface, type Surface } from "../../scene/surface";
import { World } from "../../scene/world";
import { TICK } from "../../simulation/time";
import type { Menus } from "../menus/context";
import { createPen, type Pen } from "./pen";
import { Props } from "./props";
import type { Subject } from "./subject";

const SAMPLES = 4;
/** A moment is played from this long before its start, so that it opens with the camera and the effects under way. */
const RUN_UP = { seconds: 0.6, steps: 18 };

/** The size of a picture, and the part of it that its words leave for the tower, in pixels. */
export interface Framing {
  width: number;
  height: number;
  tower: Rect;
}

/**
 * Plays a recording in a scene of its own, one frame at a time and off the screen. It is on the game's engine, where
 * the shaders are linked already.
 */
export class Stage {
  flow!: ScreenFlow;
  props!: Props;
  readonly world: World;
  private gameScene!: GameScene;
  private framing!: Framing;
  private now: number = 0;
  private isCelebrating: boolean = false;
  /** What the scenery has been painted for. */
  private paintedFor: string = "";
  private readonly surface: Surface;
  private readonly capture: Capture;
  /** WebGL's rows run upwards, so a frame passes through this canvas to be turned over. */
  private readonly upsideDown: Pen = createPen(1, 1);

  constructor(private readonly menus: Menus) {
    const { renderer, picker } = menus;
    this.surface = createSurface(renderer.engine, { virtual: true });
    this.capture = new Capture(renderer);
    this.world = new World({ ...this.surface, faces: renderer.faces }, picker.loaded.theme);
  }

  /** Builds the scene in small steps. */
  *setUp({ replay, theme, themeId, definition }: Subject, framing: Framing): Generator<void> {
    const { world } = this;
    const { width, height, tower } = (this.framing = framing);
    const flow = (this.flow = new ScreenFlow(this.menus.flow.home, false, () => 0));
    flow.open(
      this.now,
      { kind: "replay", rules: replay.timeline.rules, replay, friendText: null, isShareable: true },
      "playing",
    );
    const contents = this.menus.picker.contentsFor(flow, replay.recording);
    const key = JSON.stringify([themeId, width, height, replay.recording.mode]);
    if (key !== this.paintedFor) {
      world.camera.resize(width, height, false);
      yield* world.prepare(theme, [...definition.models, ...contents.players.map(({ model }) => model)]);
      yield world.setTheme(theme);
      yield world.resize(width, height, false);
      this.paintedFor = key;
    }
    world.camera.resultsArea = tower;
    this.isCelebrating = false;
    Object.assign(this.upsideDown.canvas, { width, height });
    this.gameScene = new GameScene(world, flow);
    yield this.gameScene.rebuild(contents);
    const { fight, finished } = replay.end.players[0]!;
    this.props = new Props(world, fight && finished ? this.menus.picker.characterOf(fight.boss).body : null);
    yield* world.figures.prepare();
  }

  /** Goes to a tick, by playing the moment before it. */
  *goTo(tick: number): Generator<void> {
    const { playback } = this.flow;
    const from = Math.max(0, tick - Math.round(RUN_UP.seconds / TICK));
    playback.seek(from);
    playback.hold(false);
    this.gameScene.skipEntrance(0);
    yield;
    for (let step = 0; step < RUN_UP.steps; step++) yield this.advance(((tick - from) * TICK) / RUN_UP.steps);
  }

  /** Stops the run where it is, has its character cheer, and draws the camera back. */
  celebrate(): void {
    const { flow } = this;
    // A level's finish goes on, so that its character comes down.
    if (flow.run.outcome !== "finished") flow.playback.clock.setRate(1, true);
    this.isCelebrating = true;
    this.gameScene.isProud = true;
    for (const character of this.gameScene.view.players) character.isPosing = true;
  }

  advance(seconds: number): void {
    this.flow.advance((this.now += 1000 * seconds));
    const { top } = this.framing.tower;
    if (this.isCelebrating) {
      // The scene goes by the flow's screen, which a replay puts back to "playing" when it reaches its end.
      this.flow.screen = "over";
      this.props.draw();
    }
    this.gameScene.draw(seconds, top, top);
  }

  /** Paints the scene as it stands over the whole of a canvas. It rejects if the WebGL context is lost and stays lost. */
  async paint(pen: Pen): Promise<void> {
    const { width, height } = this.framing;
    await this.capture.whenUsable();
    const drawn = await this.capture.pixelsOf(this.surface.scene, width, height, SAMPLES);
    if (!drawn) return this.paint(pen);
    await nextTask();
    this.upsideDown.putImageData(new ImageData(drawn.data, width), 0, 0);
    pen.setTransform(1, 0, 0, -1, 0, height);
    pen.drawImage(this.upsideDown.canvas, 0, 0);
    pen.resetTransform();
  }
}

let stage: Stage | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** A page has one stage. `work` gets it, set up, once all earlier work has ended. `signal` calls the work off. */
export function onStage<Result>(
  menus: Menus,
  subject: Subject,
  framing: Framing,
  signal: AbortSignal,
  work: (stage: Stage) => Promise<Result>,
): Promise<Result> {
  const result = queue.then(async () => {
    await nextTask();
    signal.throwIfAborted();
    stage ??= new Stage(menus);
    await nextTask();
    await inSlices(stage.setUp(subject, framing));
    signal.throwIfAborted();
    return work(stage);
  });
  queue = result.catch(() => {});
  return result;
}
