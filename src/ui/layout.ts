import type { Rect } from "../scene/camera";
import { byId } from "./dom";

const EMPTY: Rect = { left: 0, top: 0, width: 1, height: 1 };

/** Where CSS has put things on the stage, in CSS pixels. The canvas draws its GUI into these boxes. */
export class Layout {
  stage: Rect = EMPTY;
  logo: Rect = EMPTY;
  meter: Rect = EMPTY;
  score: Rect = EMPTY;
  prompt: Rect = EMPTY;
  tower: Rect = EMPTY;
  /** The highest place for the record's star, clear of the buttons. */
  starTop: number = 0;
  /** Device pixels to a CSS pixel at full quality. */
  ratio: number = 1;
  /** How many times larger than usual the player wants text. */
  textScale: number = 1;

  measure(): void {
    const stage = byId("stage").getBoundingClientRect();
    const box = (id: string): Rect => {
      const { left, top, width, height } = byId(id).getBoundingClientRect();
      return { left: left - stage.left, top: top - stage.top, width: Math.max(1, width), height: Math.max(1, height) };
    };
    this.stage = box("stage");
    this.logo = box("logo");
    this.meter = box("meter-slot");
    this.score = box("score-slot");
    this.prompt = box("prompt-slot");
    this.tower = box("tower-slot");
    this.starTop = this.meter.top + this.meter.height + 0.3 * this.score.height;
    this.ratio = Math.min(devicePixelRatio, 2);
  }
}
