import type { ScreenFlow } from "../../activity/screen-flow";
import type { GameDefinition } from "../../games/definition";
import { invitationFor } from "../../games/prompts";
import type { InputDevices } from "../../input/devices";
import type { Progress } from "../../progress/progress";
import type { CameraRig } from "../../scene/camera";
import type { FrameTimes } from "../../scene/frame-times";
import type { GameScene } from "../../scene/game-scene";
import type { Renderer } from "../../scene/renderer";
import { byId } from "../dom";
import type { Layout } from "../layout";
import { words } from "../../words/play";
import { badgeFor } from "../badge";
import { GlyphAtlas } from "./glyph-atlas";
import { TINTS, type Label } from "./label";
import { Meter } from "./meter";
import { NameTags } from "./name-tags";
import { Panel } from "./panel";
import { Scoreboard } from "./scoreboard";
import { picture } from "./text";

interface Sources {
  flow: ScreenFlow;
  progress: Progress;
  gameScene: GameScene;
  camera: CameraRig;
  layout: Layout;
  frames: FrameTimes;
  devices: InputDevices;
}

/** Everything that Babylon GUI shows: the splash, the scores, the high score and the FPS meter. */
export class Hud {
  readonly atlas: GlyphAtlas;
  /** The lab shows the meter whatever the setting says. */
  forcesMeter: boolean = false;
  /** The wardrobe wants the character alone on the splash. */
  hidesTitle: boolean = false;
  /** The score stays after a run, until the results' card takes its place. */
  hidesScore: boolean = false;
  private readonly logo: Panel;
  private readonly meter: Meter;
  private readonly boards: Scoreboard[];
  private readonly labels: Record<"count" | "prompt" | "best" | "star" | "badge", Label>;
  private readonly logoImage: HTMLImageElement = byId("logo-picture");
  private readonly nameTags: NameTags;
  private invitation: string = "";
  private badge: string | null = null;
  private definition!: GameDefinition;
  private logoIsPainted: boolean = false;

  constructor(
    renderer: Renderer,
    private readonly sources: Sources,
  ) {
    const { flow, progress, camera, layout, frames, devices } = sources;
    const atlas = (this.atlas = new GlyphAtlas(renderer));
    this.logo = new Panel(renderer);
    this.meter = new Meter(atlas, layout, frames);
    this.boards = [0, 1].map((player) => new Scoreboard(atlas, player, flow, camera, layout));
    this.labels = {
      count: atlas.label("large", ["0"]),
      prompt: atlas.label("medium", [words.paused, words.loading, "000 …"]),
      best: atlas.label("medium", [words.best("0000000")]),
      star: atlas.label("medium", ["0000000", "0 m"]),
      badge: atlas.label("small", [words.badge.replay]),
    };
    this.nameTags = new NameTags(atlas, camera, layout);
    this.labels.star.size = 0.72;
    for (const name of ["count", "best", "star", "badge"] as const) this.labels[name].tint(TINTS.gold);
    // The page's own logo has been showing all along, in the same place.
    this.logo.opacity = flow.autoplay ? 0 : 1;
    this.logoImage.addEventListener("load", () => this.paintLogo());

    flow.events.on("screen", () => this.paintLogo());
    for (const event of ["screen", "playback"] as const)
      flow.events.on(event, () => (this.badge = flow.screen === "over" ? null : badgeFor(flow.attempt)));
    const clearCallouts = (): void => this.boards.forEach((board) => board.clearCallout());
    flow.events.on("run", clearCallouts);
    flow.events.on("run", () => this.fitPrompts());
    flow.events.on("run", () => atlas.setNames(flow.attempt.opponents.map(({ tag }) => tag)));
    devices.events.on("change", () => this.fitPrompts());
    flow.events.on("playback", () => flow.isWatching && clearCallouts());
    flow.events.on("runEvent", (event) => {
      const call = this.definition.calloutFor(event, flow.run);
      if (call) this.boards[event.player]!.say(call);
      if (this.definition.scoring.includes(event.type)) this.boards[event.player]!.pop();
    });
    progress.events.on("record", () => this.boards[0]!.say());
  }

  setDefinition(definition: GameDefinition): void {
    this.definition = definition;
    this.atlas.preload("medium", definition.phrases);
    this.fitPrompts();
  }

  private fitPrompts(): void {
    const { flow, devices, progress } = this.sources;
    const records = flow.autoplay || flow.isShowing ? null : progress.before;
    const coach = this.definition.createCoach(devices, flow.run.players.length, records);
    this.invitation = invitationFor(devices);
    this.atlas.preload("medium", coach.phrases);
    for (const board of this.boards) board.setCoach(this.atlas, coach);
  }

  /** The CSS pixels from the top of the stage to under the score, the calls and any prompt. */
  get bottom(): number {
    const { flow, layout } = this.sources;
    return Math.max(this.boards[0]!.bottom, flow.screen === "playing" ? 0 : layout.prompt.top + layout.prompt.height);
  }

  /** Draws the textures anew, for a new size or font. */
  paint(): void {
    this.logoIsPainted = false;
    // These two are large already, and have no room to grow.
    this.labels.prompt.size = 1 / this.sources.layout.textScale;
    this.labels.best.size = 0.72 * this.labels.prompt.size;
    this.atlas.paint(this.sources.layout);
    this.paintLogo();
  }

  draw(seconds: number, showMeter: boolean): void {
    const { flow, layout, camera, progress, gameScene } = this.sources;
    const { screen } = flow;
    const slide = camera.reducedMotion ? 0 : 28;
    this.logo.draw(screen === "splash" && !this.hidesTitle, slide, seconds);
    const metered = showMeter || this.forcesMeter;
    const topIsFree = !metered && !this.labels.badge.isVisible;
    this.meter.draw(metered, seconds);
    const players = flow.run.players.length;
    for (const board of this.boards) board.lingers = screen === "over" && !this.hidesScore;
    this.boards[0]!.draw(
      camera.pageX(gameScene.view.middleOf(0)),
      progress.before.best > 0 && progress.isRecord,
      topIsFree,
      seconds,
    );
    this.boards[1]!.draw(camera.pageX(gameScene.view.middleOf(players - 1)), false, topIsFree, seconds);
    this.drawPrompts(seconds);
    this.drawMarks(seconds);
    if (this.atlas.isStale) this.atlas.paint(layout);
  }

  private drawPrompts(seconds: number): void {
    const { flow, layout, progress } = this.sources;
    const { count, prompt, best } = this.labels;
    const { screen } = flow;
    const { beats } = flow.countdown;
    if (screen === "playing" && !count.isVisible && !prompt.isVisible && !best.isVisible) return;
    const { top, height } = layout.prompt;
    const middle = layout.stage.width / 2;
    if (beats > 0 && count.write(beats)) count.pop();
    count.draw(beats > 0, middle, top + height / 4, seconds);
    const text = this.promptText();
    if (text) prompt.write(text);
    prompt.draw(text !== null && !this.hidesTitle, middle, top + height * (screen === "paused" ? 0.6 : 0.25), seconds);
    const showBest =
      screen === "splash" && flow.run.players.length === 1 && flow.run.course.finish === null && progress.best > 0;
    if (showBest) best.write(words.best(progress.best));
    best.draw(showBest && !this.hidesTitle, middle, top + height * 0.88, seconds);
  }

  private promptText(): string | null {
    const { screen, isStartWaiting, countdown } = this.sources.flow;
    if (screen === "splash") return isStartWaiting ? words.loading : this.invitation;
    return screen === "paused" && countdown.beats === 0 ? words.paused : null;
  }

  private drawMarks(seconds: number): void {
    const { flow, layout, camera, gameScene } = this.sources;
    const { labels, badge } = this;
    const { star, view, record } = gameScene;
    const starShows = star.size > 0.5;
    if (starShows && record.label) labels.star.write(record.label);
    if (starShows || labels.star.isVisible) {
      const x = Math.min(camera.pageX(star.x), layout.stage.width - labels.star.width / 2 - 4);
      labels.star.draw(starShows, x, camera.pageY(star.y) + layout.score.height * 0.2 + 10, seconds);
    }

    if (badge) labels.badge.write(badge);
    labels.badge.draw(badge !== null, layout.stage.width / 2, layout.meter.top + 0.92 * layout.meter.height, seconds);
    this.nameTags.draw(
      flow.attempt.opponents,
      view,
      flow.screen === "playing" || flow.screen === "paused",
      !flow.isSpectating,
      seconds,
    );
  }

  private paintLogo(): void {
    const { flow, layout } = this.sources;
    const { logoImage } = this;
    if (flow.screen !== "splash" || this.logoIsPainted || logoImage.naturalWidth === 0) return;
    this.logoIsPainted = true;
    this.logo.paint(layout, layout.logo, (whole) => [picture(logoImage, whole)]);
  }
}
