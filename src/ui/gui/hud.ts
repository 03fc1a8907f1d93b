import { Image } from "@babylonjs/gui/2D/controls/image.pure";
import logoUrl from "../../../assets/logo.svg";
import type { Stacker, StackRun } from "../../modes/stack/state";
import type { FrameTimes } from "../../play/frames";
import type { Game } from "../../play/game";
import type { Progress } from "../../play/progress";
import type { Camera } from "../../view/camera";
import { GOLD } from "../../view/effects";
import { rgba } from "../../view/paint";
import type { StackView } from "../../view/stack";
import type { Stage } from "../../view/stage";
import { element } from "../dom";
import type { Layout } from "../layout";
import { summarise } from "../summary";
import { resultsCard } from "./card";
import type { Label } from "./label";
import { Lettering } from "./lettering";
import { Meter } from "./meter";
import { Panel } from "./panel";
import { placed } from "./text";

const WHITE = rgba("#ffffff");
const YELLOW = rgba(GOLD);
const CALLS = { wait: "Wait…", tap: "Tap!", early: "Too early. Again!", spent: "No jump left", record: "New record!" };
const RECORD_CALL_SECONDS = 1.6;

/** What the penguin's coach says, if anything. */
function adviceFor({ block, lessons, canJump, practising, state }: Stacker): string | null {
  if (!block) return null;
  if (practising) return CALLS.early;
  if (!canJump) return state === "idle" ? CALLS.spent : null;
  // "Tap!" comes as the window opens, which is about one reaction time before its centre.
  return lessons === 0 ? null : block.age < block.earliestTap ? CALLS.wait : CALLS.tap;
}

/** Everything that Babylon GUI shows: the splash, the score, the high score, the results and the FPS meter. */
export class Hud {
  private readonly lettering: Lettering;
  private readonly logo: Panel;
  private readonly card: Panel;
  private readonly meter: Meter;
  private readonly labels: Record<"score" | "count" | "prompt" | "best" | "star" | "call", Label>;
  private readonly logoImage: HTMLImageElement = element("img", { src: logoUrl, onload: () => this.paintLogo() });
  private recordAt: number = -Infinity;

  constructor(
    stage: Stage,
    private readonly camera: Camera,
    private readonly game: Game<StackRun>,
    private readonly view: StackView,
    private readonly progress: Progress,
    private readonly layout: Layout,
    frames: FrameTimes,
  ) {
    this.logo = new Panel(stage);
    this.card = new Panel(stage);
    const lettering = (this.lettering = new Lettering(stage));
    this.meter = new Meter(lettering, layout, frames);
    this.labels = {
      score: lettering.label("large", ["000000"]),
      count: lettering.label("large", ["0"]),
      prompt: lettering.label("medium", ["Tap to play", "Paused"]),
      best: lettering.label("small", ["Best 000000"]),
      star: lettering.label("small", ["000000"]),
      call: lettering.label("medium", Object.values(CALLS)),
    };
    // The page's own logo has been showing all along, in the same place.
    this.logo.opacity = game.autoplay ? 0 : 1;
    game.events.on("screen", () => {
      this.paintLogo();
      this.paintCard();
    });
    progress.events.on("record", () => (this.recordAt = camera.time));
  }

  /** Draws the textures anew, for a new size or font. */
  paint(): void {
    this.lettering.paint(this.layout);
    this.paintLogo();
    this.paintCard();
  }

  draw(seconds: number, showMeter: boolean): void {
    const { game, layout, labels, camera, progress } = this;
    const { screen, countdown } = game;
    const player = game.run.players[0]!;
    const middle = layout.stage.width / 2;
    const slide = camera.calm ? 0 : 28;
    this.logo.draw(screen === "splash", slide, seconds);
    this.card.draw(screen === "over", slide, seconds);
    this.meter.draw(showMeter, seconds);

    const live = screen === "playing" || screen === "paused";
    if (live && labels.score.write(player.score)) labels.score.pop();
    labels.score.tint(progress.toBeat > 0 && progress.isRecord ? YELLOW : WHITE);
    labels.score.draw(live, middle, layout.score.top + layout.score.height / 2, seconds);

    const { top, height } = layout.prompt;
    if (countdown > 0 && labels.count.write(countdown)) labels.count.pop();
    labels.count.tint(YELLOW);
    labels.count.draw(countdown > 0, middle, top - height / 4, seconds);
    const prompt = screen === "splash" ? "Tap to play" : screen === "paused" && countdown === 0 ? "Paused" : null;
    if (prompt) labels.prompt.write(prompt);
    labels.prompt.draw(prompt !== null, middle, top + height * (screen === "paused" ? -0.25 : 0.3), seconds);
    if (screen === "splash") labels.best.write(`Best ${progress.best}`);
    labels.best.tint(YELLOW);
    labels.best.draw(screen === "splash" && progress.best > 0, middle, top + height * 0.88, seconds);

    const { star } = this.view;
    if (star.size > 0.5) labels.star.write(screen === "over" ? progress.best : progress.toBeat);
    labels.star.draw(
      star.size > 0.5,
      camera.pageX(star.x),
      camera.pageY(star.y) + layout.score.height * 0.2 + 9,
      seconds,
    );

    const call =
      screen !== "playing"
        ? null
        : camera.time - this.recordAt < RECORD_CALL_SECONDS
          ? CALLS.record
          : adviceFor(player);
    if (call) {
      if (labels.call.write(call)) labels.call.pop();
      labels.call.tint(call === CALLS.tap || call === CALLS.record ? YELLOW : WHITE);
    }
    labels.call.draw(call !== null, middle, layout.stage.height * (0.5 - 1.9 / (2 * camera.halfHeight)), seconds);
  }

  private paintLogo(): void {
    const domImage = this.logoImage;
    if (domImage.naturalWidth === 0 || this.game.screen !== "splash") return;
    this.logo.paint(this.layout, this.layout.logo, (whole) => [
      Object.assign(placed(new Image(), whole), { domImage }),
    ]);
  }

  private paintCard(): void {
    if (this.game.screen !== "over") return;
    this.card.paint(this.layout, this.layout.card, (whole) =>
      resultsCard(summarise(this.game.run, this.progress), whole),
    );
  }
}
