import { PENGUIN } from "../../../assets/penguin";
import { towerTop, type StackRun } from "../../modes/stack/state";
import type { Game } from "../../play/game";
import type { Progress } from "../../play/progress";
import type { Layout } from "../../ui/layout";
import { FIELD, HOME } from "../camera";
import { Penguin } from "../penguin";
import { RecordStar } from "../record";
import type { World } from "../world";
import { Lane } from "./lane";

const SPLASH = { floor: -2.9, zoom: 1.7 };

/** Shows a game of Stack. It reads the run and owns no rule. */
export class StackView {
  readonly star: RecordStar;
  readonly lanes: Lane[];
  private shown: StackRun;

  constructor(
    private readonly world: World,
    private readonly game: Game<StackRun>,
    private readonly progress: Progress,
    private readonly layout: Layout,
  ) {
    const poses = world.figures.cast(game.run.players.map(() => [...PENGUIN, ...world.theme.outfit]));
    this.lanes = poses.map((pose) => new Lane(world, new Penguin(pose)));
    this.star = new RecordStar(world.particles, world.camera);
    world.particles.commit();
    this.shown = game.run;
    this.aim();
    world.camera.cut();

    game.events.on("happened", (event) => this.lanes[event.player]!.react(event));
    game.events.on("run", () =>
      this.lanes.forEach((lane, i) => lane.replace(this.shown.players[i]!, game.run.players[i]!)),
    );
    progress.events.on("record", () => this.star.burst());
  }

  draw(seconds: number): void {
    const { game, progress, lanes } = this;
    const { camera, slabs } = this.world;
    const { run, screen } = game;
    const live = screen === "playing" || screen === "paused";
    this.shown = run;
    this.aim();
    camera.advance(seconds);
    for (let i = 0; i < lanes.length; i++) lanes[i]!.draw(run, run.players[i]!, game.between, seconds, live);
    slabs.flush();

    const record =
      screen === "over" ? progress.best : live && run.players[0]!.score <= progress.toBeat ? progress.toBeat : 0;
    const height = record > 0 ? record * run.tuning.blockHeight : null;
    this.star.draw(height, run.tuning.fieldWidth / 2 - 0.65, this.layout.starTop, seconds);
  }

  private aim(): void {
    const { camera } = this.world;
    const { run, screen } = this.game;
    const { tuning } = run;
    const top = towerTop(run.players[0]!, tuning);
    const zoom = FIELD.width / tuning.fieldWidth;
    camera.goal.altitude = top;
    if (screen === "splash") camera.aim(top, SPLASH.floor, SPLASH.zoom);
    else if (screen !== "over") camera.aim(top, HOME, zoom);
    else camera.frame(Math.max(top, this.progress.best * tuning.blockHeight) + 1, this.layout.tower, zoom);
  }
}
