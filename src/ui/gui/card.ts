import type { Control } from "@babylonjs/gui/2D/controls/control.pure";
import { Rectangle } from "@babylonjs/gui/2D/controls/rectangle.pure";
import type { Rect } from "../../scene/camera";
import { GOLD, INK } from "../../scene/effects";
import { describeTarget, type Summary } from "../summary";
import { fittedSize, placed, SMALLEST_TEXT, text } from "./text";

/** Babylon's `TextWrapping.Ellipsis`, which is a const enum and so cannot be imported. */
const ELLIPSIS = 2;
const FROST = "#bfe6ff";
const PANEL_COLOUR = "#2b3b80";
const NO_STAR = "#3c4c94";
const BAR_COLOUR = "#2a6c9c";
/** The left edge, width and length of each drip of the snow on the card. */
const DRIPS = [
  [2, 28, 30],
  [24, 22, 21],
  [42, 11, 33],
  [50, 40, 19],
  [84, 24, 22],
  [104, 52, 17],
  [150, 30, 19],
  [176, 40, 16],
  [212, 10, 27],
  [218, 36, 20],
  [250, 22, 25],
  [270, 28, 35],
] as const;

/** The results: a slab of dark ice under snow, laid out 300 wide and 220 high, and scaled to the texture. */
export function resultsCard(
  { title, headline, recordLine, highlighted, verdict, stars, target }: Summary,
  whole: Rect,
  ratio: number,
): Control[] {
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
  // Words shrink to fit, and what would then be too small to read is cut short.
  const line = (words: string, x: number, y: number, size: number, color: string, width: number = 276): Control => {
    const pixels = Math.max(
      Math.ceil(SMALLEST_TEXT * ratio),
      fittedSize(words, Math.round(size * unit), (width - 2) * unit),
    );
    return text(words, box(x - width / 2, y - size, width, 2 * size), pixels, {
      color,
      textWrapping: ELLIPSIS,
    });
  };

  // Without a target the rest has room to spread.
  const drop = target ? 0 : 9;
  const main = stars?.flatMap(({ name, isWon }, i) => [
    line("★", 66 + 84 * i, 76 + drop, 52, isWon ? GOLD : NO_STAR),
    line(name, 66 + 84 * i, 112 + drop, 14, isWon ? GOLD : FROST),
  ]);
  return [
    plate(box(3, 5, 294, 213), INK, 24, highlighted ? GOLD : "#7fd0ff"),
    plate(box(8, 1, 284, 13), "#ffffff", 6.5),
    ...DRIPS.map(([left, width, length]) => plate(box(left, 2, width, length), "#ffffff", Math.min(width, length) / 2)),
    line(title, 150, 39 + drop / 2, 21, highlighted ? GOLD : FROST, 232),
    ...(main ?? [line(headline, 150, 86 + drop, Math.min(72, 500 / headline.length), highlighted ? GOLD : "#ffffff")]),
    line(recordLine, 150, 135 + 2 * drop, 15, GOLD),
    line(verdict, 150, 158 + 3 * drop, 15, "#ffffff"),
    ...(target
      ? [
          plate(box(16, 176, 268, 30), PANEL_COLOUR, 15),
          plate(box(16, 176, 30 + (238 * target.progress) / target.target, 30), BAR_COLOUR, 15),
          line(describeTarget(target), 150, 191, 15, "#ffffff", 262),
        ]
      : []),
  ];
}
