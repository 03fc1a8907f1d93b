import type { Callout, Coach } from "../../games/definition";
import type { ScreenFlow } from "../../activity/screen-flow";
import { FIELD, type CameraRig, type Rect } from "../../scene/camera";
import { clamp } from "../../physics/scalar";
import type { Layout } from "../layout";
import { TINTS, type Label } from "./label";
import type { GlyphAtlas } from "./glyph-atlas";

const CALLOUT_SECONDS = 0.9;
const RECORD: Callout = { words: "New record!", bright: true };
/** Calls stand this many screen units above the middle. */
const CALLOUT_HEIGHT = 2;

/** In CSS pixels: room for a tag. */
const LEAST_MARGIN = 116;

/** Where the labels stand, in CSS pixels, and what for. */
type Places = Record<"scoreY" | "tagY" | "calloutY" | "splashX" | "splashY", number> & {
  /** Null where they stand over the field. */
  marginX: number | null;
  stage: Rect;
  two: boolean;
  climbing: boolean;
  topIsFree: boolean;
};

/** One player's score, name and calls. */
export class Scoreboard {
  private readonly score: Label;
  private readonly tag: Label;
  private readonly call: Label;
  private coach!: Coach;
  private latest: Callout | null = null;
  private name: string = "";
  private placed: Places | null = null;
  private until: number = 0;

  constructor(
    atlas: GlyphAtlas,
    private readonly player: number,
    private readonly flow: ScreenFlow,
    private readonly camera: CameraRig,
    private readonly layout: Layout,
  ) {
    this.score = atlas.label("large", ["0000000"]);
    this.tag = atlas.label("small", ["P0: …"]);
    this.tag.tint(TINTS.players[player]!);
    this.call = atlas.label("medium", ["000000 …", RECORD.words]);
  }

  setCoach(atlas: GlyphAtlas, coach: Coach): void {
    this.coach = coach;
    this.name = this.flow.isWatching
      ? `Player ${this.player + 1}`
      : `P${this.player + 1}: ${coach.controls[this.player]}`;
    if (this.flow.run.players.length > 1) atlas.preload("small", [this.name]);
  }

  pop(): void {
    this.score.pop();
  }

  /** A record's call is not cut short by a lesser one. */
  say(call: Callout = RECORD): void {
    if (this.latest === RECORD && this.camera.time < this.until) return;
    this.latest = call;
    this.until = this.camera.time + (call === RECORD ? 1.8 : 1) * CALLOUT_SECONDS;
    this.call.pop();
  }

  clearCallout(): void {
    this.until = 0;
  }

  /** `middle` is the middle of the player's field, in CSS pixels. `topIsFree` says that nothing shows between the top buttons. */
  draw(middle: number, golden: boolean, topIsFree: boolean, seconds: number): void {
    const { screen, run, rules } = this.flow;
    const player = run.players[this.player];
    const two = run.players.length > 1;
    const live = player !== undefined && !this.flow.isSpectating && (screen === "playing" || screen === "paused");
    const { marginX, scoreY, tagY, calloutY, splashX, splashY } = this.places(two, rules.isSteered, topIsFree);
    const x = marginX ?? middle;
    if (live) this.score.write(run.course.finish === null ? player.score : rules.distanceOf(player));
    this.score.tint(golden ? TINTS.gold : TINTS.white);
    this.score.draw(live, x, scoreY, seconds);

    if (two) this.tag.write(this.name);
    if (screen === "splash") this.tag.draw(two, splashX, splashY, seconds);
    else this.tag.draw(two && live, x, tagY, seconds);

    const call =
      live && screen === "playing"
        ? (this.coach.advise(player, run) ?? (this.camera.time < this.until ? this.latest : null))
        : null;
    if (call) {
      if (this.call.write(call.words)) this.call.pop();
      this.call.tint(call.bright ? TINTS.gold : TINTS.white);
    }
    const half = this.call.width / 2 + 4;
    this.call.draw(call !== null, two ? clamp(x, half, this.layout.stage.width - half) : x, calloutY, seconds);
  }

  /** Sizes and places the labels, if what that depends on has changed. */
  private places(two: boolean, climbing: boolean, topIsFree: boolean): Places {
    const { score, stage, prompt, meter } = this.layout;
    const { placed } = this;
    if (placed?.stage === stage && placed.two === two && placed.climbing === climbing && placed.topIsFree === topIsFree)
      return placed;
    // Two scores share the width, and Climb's long one has to leave the view ahead clear.
    const atTop = climbing && !two && topIsFree;
    this.score.size = atTop ? Math.min(0.6, meter.height / score.height) : climbing ? 0.5 : two ? 0.6 : 0.82;
    this.call.size = two ? 0.7 : 0.94;
    // Two climbers share one field, with the leader near its top. Beside it, nothing hides them.
    const margin = (stage.width / 2) * (1 - FIELD.width / 2 / this.camera.halfWidth);
    const isInMargin = climbing && two && margin >= LEAST_MARGIN;
    const fromMiddle = stage.width / 2 - margin + Math.min(margin / 2, 3 * prompt.height);
    return (this.placed = {
      stage,
      two,
      climbing,
      topIsFree,
      marginX: isInMargin ? Math.round(stage.width / 2 + (2 * this.player - 1) * fromMiddle) : null,
      scoreY: Math.round(atTop ? meter.top + meter.height / 2 : score.top + (score.height * this.score.size) / 2),
      tagY: Math.round(score.top + score.height * (this.score.size + 0.16)),
      calloutY: Math.round(
        atTop
          ? meter.top + meter.height + 0.3 * score.height
          : climbing
            ? score.top + score.height * 1.05
            : Math.max(
                score.top + score.height + 14,
                stage.height * (0.5 - CALLOUT_HEIGHT / (2 * this.camera.halfHeight)),
              ),
      ),
      splashX: Math.round(
        stage.width / 2 + (this.player - 0.5) * Math.min(stage.width / 2, Math.max(120, 3.4 * prompt.height)),
      ),
      splashY: Math.round(prompt.top + 0.9 * prompt.height),
    });
  }
}
