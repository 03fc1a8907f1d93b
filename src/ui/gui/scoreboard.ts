import type { Call, Kit } from "../../games/kit";
import type { Game } from "../../play/game";
import type { Camera } from "../../view/camera";
import type { Layout } from "../layout";
import { TINTS, type Label } from "./label";
import type { Lettering } from "./lettering";

const CALL_SECONDS = 0.9;
const RECORD: Call = { words: "New record!", bright: true };
/** Calls stand this many screen units above the middle. */
const CALL_HEIGHT = 2;

/** One player's score, name and calls. */
export class Scoreboard {
  private readonly score: Label;
  private readonly tag: Label;
  private readonly call: Label;
  private latest: Call | null = null;
  private name: string = "";
  private until: number = 0;

  constructor(
    lettering: Lettering,
    private readonly player: number,
    private readonly game: Game,
    private readonly camera: Camera,
    private readonly layout: Layout,
  ) {
    this.score = lettering.label("large", ["0000000"]);
    this.tag = lettering.label("small", ["Player 0 · …"]);
    this.call = lettering.label("medium", ["000000 …", RECORD.words]);
  }

  setKit(lettering: Lettering, kit: Kit): void {
    this.name = `Player ${this.player + 1} · ${kit.keys[this.player]}`;
    lettering.teach("small", [this.name]);
    lettering.teach("medium", kit.phrases);
  }

  pop(): void {
    this.score.pop();
  }

  /** A record's call is not cut short by a lesser one. */
  say(call: Call = RECORD): void {
    if (this.latest === RECORD && this.camera.time < this.until) return;
    this.latest = call;
    this.until = this.camera.time + (call === RECORD ? 1.8 : 1) * CALL_SECONDS;
    this.call.pop();
  }

  hush(): void {
    this.until = 0;
  }

  /** `x` is the middle of the player's field, in CSS pixels. */
  draw(kit: Kit, x: number, golden: boolean, seconds: number): void {
    const { screen, run } = this.game;
    const { score, stage, prompt } = this.layout;
    const player = run.players[this.player];
    const two = run.players.length > 1;
    const live = player !== undefined && (screen === "playing" || screen === "paused");
    if (live) this.score.write(player.score);
    this.score.tint(golden ? TINTS.gold : TINTS.white);
    // Two scores share the width, and Climb's long one has to leave the view ahead clear.
    this.score.size = two || kit.mode.livesBehindSplash ? 0.6 : 1;
    this.score.draw(live, x, score.top + (score.height * this.score.size) / 2, seconds);

    if (two) this.tag.write(this.name);
    this.tag.tint(TINTS.players[this.player]!);
    const tagged = two && screen !== "over";
    this.tag.draw(
      tagged,
      screen === "splash" ? stage.width / 2 + (this.player - 0.5) * 3.4 * prompt.height : x,
      screen === "splash" ? prompt.top + 0.9 * prompt.height : score.top + score.height * 0.76,
      seconds,
    );

    const call =
      live && screen === "playing"
        ? (kit.advise(player) ?? (this.camera.time < this.until ? this.latest : null))
        : null;
    if (call) {
      if (this.call.write(call.words)) this.call.pop();
      this.call.tint(call.bright ? TINTS.gold : TINTS.white);
    }
    this.call.size = two ? 0.7 : 1;
    const y = kit.mode.livesBehindSplash
      ? score.top + score.height * 1.05
      : stage.height * (0.5 - CALL_HEIGHT / (2 * this.camera.halfHeight));
    this.call.draw(call !== null, x, y, seconds);
  }
}
