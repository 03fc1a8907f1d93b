import type { ScreenFlow } from "../activity/screen-flow";
import { MOST_OPPONENTS_DRAWN } from "../activity/opponent";
import type { Run } from "../simulation/run";
import type { Look } from "./character";
import { CharacterView } from "./character-view";
import { DEPTHS } from "./depths";
import type { CharacterFactory, FightSceneFactory, Frame, GameView, Shot, ViewFactory } from "./game-view";
import type { LevelScene } from "./level-scene";
import { NO_RECORD, RecordStar, type RecordMark } from "./record-star";
import type { World } from "./world";

const GHOST_OPACITY = 0.45;
const SHOTS: Partial<Record<ScreenFlow["screen"], Shot>> = { splash: "splash", over: "results" };

/** Everything that decides which figures and effects the scene needs. */
export interface SceneContents {
  createView: ViewFactory;
  players: readonly Look[];
  opponents: readonly Look[];
  createFight: FightSceneFactory | undefined;
  /** Null on an endless course. */
  createLevelScene: ((world: World) => LevelScene) | null;
}

/** Draws whichever game is being played, with what the games share: the characters, the star, and a level's parts. */
export class GameScene {
  view!: GameView;
  star!: RecordStar;
  record: RecordMark = NO_RECORD;
  /** After a good run, a lone player's character gets up and cheers. */
  isProud: boolean = false;
  private level: LevelScene | null = null;
  /** The run that the view last drew. */
  private run: Run;

  constructor(
    private readonly world: World,
    private readonly flow: ScreenFlow,
  ) {
    this.run = flow.run;
    flow.events.on("playback", () => flow.isWatching && world.camera.cutNext());
    flow.events.on("runEvent", (event) => {
      this.view.react(event, flow.run);
      this.level?.react(event);
    });
  }

  /** Builds every mesh anew, for the run that has been laid out. */
  rebuild({ createView, players, opponents, createFight, createLevelScene }: SceneContents): void {
    const { world, flow } = this;
    const factory =
      (look: Look, depth: number, opacity: number): CharacterFactory =>
      (wraps) =>
        new CharacterView(
          world.figures.add(look.model, depth, opacity),
          wraps ? world.figures.add(look.model, depth, opacity) : null,
          look,
        );
    world.clear();
    // Its finish line is drawn first, and so under the markers of the game.
    this.level = createLevelScene?.(world) ?? null;
    this.view = createView({
      world,
      players: players.map((look, i) => factory(look, DEPTHS.players - i * DEPTHS.step, 1)),
      opponents: opponents.map((look, i) =>
        flow.isSpectating
          ? factory(look, DEPTHS.players - (i % 3) * DEPTHS.step, 1)
          : factory(look, DEPTHS.opponents + (i % MOST_OPPONENTS_DRAWN) * DEPTHS.step, GHOST_OPACITY),
      ),
      slots: flow.attempt.slots,
      createFight,
    });
    this.star = new RecordStar(world.particles, world.camera, this.level?.flag);
    this.run = flow.run;
    this.appear(0.1);
  }

  /** Shows what was just built at full size, without letting it grow in. */
  skipEntrance(starSize: number): void {
    this.star.size = starSize;
    this.appear(1);
  }

  private appear(secondsAgo: number): void {
    const { players, opponents } = this.view;
    for (const character of [...players, ...opponents]) character.appear(this.world.camera.time - secondsAgo);
  }

  /** Goes on to a new run with the same meshes. */
  replace(): void {
    this.view.replace(this.run, this.flow.run);
    this.run = this.flow.run;
  }

  /** Points the camera. `record` is the height of the star, or 0 for none. */
  private aim(record: number): void {
    const { run, screen, countdown, attempt } = this.flow;
    const { level } = attempt.timeline.setup;
    this.world.camera.fixZone(level && (level.zone ?? "shore"));
    this.view.aim(run, SHOTS[screen] ?? "play", record);
    // Dimming is towards blue, which also serves for water.
    const unpaused = level?.rule === "underwater" ? 0.78 : 1;
    this.world.camera.goal.brightness = screen === "paused" && countdown.beats === 0 ? 0.6 : unpaused;
  }

  /** `starTop` is the highest place for the star, and `textBottom` the lowest that has words, in CSS pixels. */
  draw(seconds: number, starTop: number, textBottom: number): void {
    const { flow, view, star } = this;
    const { run, screen, attempt } = flow;
    const { clock } = flow.playback;
    const record = this.record.height;
    this.aim(record);
    // Slow motion slows the sparks too, and the camera's easing with them.
    const speed = clock.held ? 0 : clock.speed;
    const played = screen === "playing" ? seconds * speed : seconds;
    this.world.camera.advance(seconds, played);

    this.run = run;
    const frame: Frame<Run> = {
      run,
      opponents: attempt.opponents,
      between: flow.playback.between,
      seconds: clock.held ? seconds : played,
      live: screen === "playing" || screen === "paused",
      hasRing: attempt.timeline.setup.assist?.ring ?? false,
    };
    view.players[0]!.isProud = this.isProud && run.players.length === 1;
    view.draw(frame);
    this.level?.draw(frame, view, screen === "over" ? 0 : Math.max(textBottom, starTop));

    const passed = frame.live && view.reached(run) > record;
    if (passed && star.size > 0.5) star.burst();
    star.draw(
      record > 0 && !passed && !this.level?.showsLine && screen !== "splash" ? record : null,
      view.edge(run) - 0.65 / Math.min(1, this.world.camera.zoomX * 1.4),
      starTop,
      seconds,
    );
    this.world.flush();
  }
}
