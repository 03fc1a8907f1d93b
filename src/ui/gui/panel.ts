import type { Control } from "@babylonjs/gui/2D/controls/control.pure";
import type { Rect } from "../../scene/camera";
import { approach, settle } from "../../scene/easing";
import type { Renderer } from "../../scene/renderer";
import type { Layout } from "../layout";
import { SpriteSheet } from "./sprite-sheet";

/** A picture made of Babylon GUI controls, in a box of the stage. It costs a draw call only while it shows. */
export class Panel {
  opacity: number = 0;
  private readonly sheet: SpriteSheet;
  private box: Rect | null = null;

  constructor(renderer: Renderer) {
    this.sheet = new SpriteSheet(renderer, "logo", 1);
  }

  /** `fill` is given the whole texture as a box, in its pixels. */
  paint(layout: Layout, box: Rect, fill: (whole: Rect) => Control[]): void {
    const whole = {
      left: 0,
      top: 0,
      width: Math.ceil(box.width * layout.ratio),
      height: Math.ceil(box.height * layout.ratio),
    };
    this.box = box;
    this.sheet.paint(layout, whole.width, whole.height, fill(whole));
    this.sheet.setQuad(0, 0, whole, 0, 0);
    this.sheet.uploadQuads();
  }

  /** It fades in from `slide` pixels higher up. */
  draw(shown: boolean, slide: number, seconds: number): void {
    if (!this.box || (!shown && this.opacity === 0)) return;
    this.opacity = settle(this.opacity, shown ? 1 : 0, approach(shown ? 11 : 24, seconds));
    this.sheet.place(0, this.box.left, this.box.top - slide * (1 - this.opacity), 1, this.opacity);
  }
}
