import type { Callout, Coach } from "../../games/definition";
import type { ScreenFlow } from "../../activity/screen-flow";
import { FIELD, HOME, type CameraRig } from "../../scene/camera";
import { clamp } from "../../physics/scalar";
import { words } from "../../words/play";
import type { Layout } from "../layout";
import { TINTS, type Label } from "./label";
import type { GlyphAtlas } from "./glyph-atlas";

const CALLOUT_SECONDS = 0.9;
const RECORD_SECONDS = 1.8 * CALLOUT_SECONDS;
/** A call, such as "Perfect!", is drawn this many world units above the top of a tower. */
const CALLOUT_HEIGHT = 4.2;

/** The CSS pixels that a margin beside the field must have to hold a player's labels. */
const LEAST_MARGIN = 116;

/** Where the labels stand, in CSS pixels. */
type Places = Record<"scoreY" | "tagY" | "calloutY" | "splashX" | "splashY", number> & {
  /** Null where they stand over the field. */
  marginX: number | null;
};

/** One player's score, name and calls. */
export class Scoreboard {
  /** Whether the score still shows, though the run is over. */
  lingers: boolean = false;
  /** The CSS pixels from the top of the stage to under the lowest of its labels. */
  bottom: number = 0;
  private readonly score: Label;
  private readonly tag: Label;
  private readonly call: Label;
  private coach!: Coach;
  private latest: Callout | null = null;
  private name: string = "";
  /** Whether the latest call is the one for a new record. */
  private isRecordCall: boolean = false;
  private until: number = 0;

  constructor(
    atlas: GlyphAtlas,
    private readonly player: number,
    private readonly flow: ScreenFlow,
    private readonly camera: CameraRig,
    private readonly layout: Layout,
  ) {
    this.score = atlas.label("large", ["0000000"]);
    this.tag = atlas.label("small", [words.playerTag(0, "…")]);
    this.tag.tint(TINTS.players[player]!);
    this.call = atlas.label("medium", ["000000 …", words.newRecord]);
  }

  setCoach(atlas: GlyphAtlas, coach: Coach): void {
    this.coach = coach;
    this.name = this.flow.isWatching
      ? words.player(this.player + 1)
      : words.playerTag(this.player + 1, coach.controls[this.player] ?? "");
    if (this.flow.run.players.length > 1) atlas.preload("small", [this.name]);
  }

  pop(): void {
    this.score.pop();
  }

  /** Shows a call or, without one, announces a new record. No other call cuts that announcement short. */
  say(call?: Callout): void {
    const { time } = this.camera;
    if (this.isRecordCall && time < this.until) return;
    this.isRecordCall = !call;
    this.latest = call ?? { words: words.newRecord, bright: true };
    this.until = time + (call ? CALLOUT_SECONDS : RECORD_SECONDS);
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
    const { marginX, scoreY, tagY, calloutY, splashX, splashY } = this.layOut(two, rules.isSteered, topIsFree);
    const x = marginX ?? middle;
    this.bottom = calloutY + 0.4 * this.layout.prompt.height;
    // A fight has the boss's health in place of a score.
    const hasScore = (live || (this.lingers && player !== undefined)) && !player.fight;
    if (hasScore) this.score.write(run.course.finish === null ? player.score : rules.distanceOf(player));
    this.score.tint(golden ? TINTS.gold : TINTS.white);
    this.score.draw(hasScore, x, scoreY, seconds);

    if (two) this.tag.write(this.name);
    if (screen === "splash") this.tag.draw(two, splashX, splashY, seconds);
    else this.tag.draw(two && live, x, tagY, seconds);

    const recent = this.camera.time < this.until ? this.latest : null;
    const call = live && screen === "playing" ? (this.coach.advise(player, run) ?? recent) : null;
    if (call) {
      if (this.call.write(call.words)) this.call.pop();
      this.call.tint(call.bright ? TINTS.gold : TINTS.white);
    }
    const half = this.call.width / 2 + 4;
    this.call.draw(call !== null, two ? clamp(x, half, this.layout.stage.width - half) : x, calloutY, seconds);
  }

  /**
   * Sizes the labels, and gives their places. In a steered game the players need to see the way ahead, so the labels
   * are smaller and higher up. Two steering players share one field, so their labels go beside it if there is room.
   */
  private layOut(two: boolean, isSteered: boolean, topIsFree: boolean): Places {
    const { score, stage, prompt, meter } = this.layout;
    let size = two ? 0.6 : 0.82;
    let calloutY = Math.max(
      score.top + score.height + 14,
      stage.height * (0.5 - (HOME + CALLOUT_HEIGHT * this.camera.nearness) / (2 * this.camera.halfHeight)),
    );
    const isAtTop = isSteered && !two && topIsFree;
    if (isAtTop) {
      size = Math.min(0.6, meter.height / score.height);
      calloutY = meter.top + meter.height + 0.3 * score.height;
    } else if (isSteered) {
      size = 0.5;
      calloutY = score.top + score.height * 1.05;
    }
    this.score.size = size;
    this.call.size = two ? 0.7 : 0.94;

    const margin = (stage.width / 2) * (1 - FIELD.width / 2 / this.camera.halfWidth);
    const isInMargin = isSteered && two && margin >= LEAST_MARGIN;
    const fromMiddle = stage.width / 2 - margin + Math.min(margin / 2, 3 * prompt.height);
    const apartOnSplash = Math.min(stage.width / 2, Math.max(120, 3.4 * prompt.height));
    return {
      marginX: isInMargin ? Math.round(stage.width / 2 + (2 * this.player - 1) * fromMiddle) : null,
      scoreY: Math.round(isAtTop ? meter.top + meter.height / 2 : score.top + (score.height * size) / 2),
      tagY: Math.round(score.top + score.height * (size + 0.16)),
      calloutY: Math.round(calloutY),
      splashX: Math.round(stage.width / 2 + (this.player - 0.5) * apartOnSplash),
      splashY: Math.round(prompt.top + 0.8 * prompt.height),
    };
  }
}
