import type { Control } from "@babylonjs/gui/2D/controls/control.pure";
import { Rectangle } from "@babylonjs/gui/2D/controls/rectangle.pure";
import type { Rect } from "../../view/camera";
import { GOLD, INK } from "../../view/effects";
import type { Summary } from "../summary";
import { placed, text } from "./text";

const FROST = "#bfe6ff";

/** The results. They are laid out on a card 300 wide and 200 high, and scaled to the texture. */
export function resultsCard({ title, score, isRecord, standing, verdict }: Summary, whole: Rect): Control[] {
  const unit = whole.width / 300;
  const box = (left: number, top: number, width: number, height: number): Rect => ({
    left: left * unit,
    top: top * unit,
    width: width * unit,
    height: height * unit,
  });
  const plate = (at: Rect, background: string, radius: number, edge?: string): Control =>
    Object.assign(placed(new Rectangle(), at), {
      background,
      cornerRadius: radius * unit,
      color: edge,
      thickness: edge ? 3 * unit : 0,
    });
  const line = (words: string, middle: number, size: number, color: string): Control =>
    text(words, box(0, middle - size, 300, 2 * size), Math.round(size * unit), { color });
  return [
    plate(box(2, 2, 296, 196), INK, 24, isRecord ? GOLD : "#9fdcff"),
    line(title, 28, 21, isRecord ? GOLD : FROST),
    line(String(score), 78, 78, "#fff"),
    line(standing, 128, 18, GOLD),
    plate(box(30, 150, 240, 34), "#2b3b80", 17),
    line(verdict, 167, 17, "#fff"),
  ];
}
