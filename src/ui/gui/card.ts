import type { Control } from "@babylonjs/gui/2D/controls/control.pure";
import { Rectangle } from "@babylonjs/gui/2D/controls/rectangle.pure";
import type { Rect } from "../../scene/camera";
import { GOLD, INK } from "../../scene/effects";
import { measureText } from "../../scene/measure-text";
import { describeTarget, type Summary } from "../../features/results/summary";
import { fittedSize, font, placed, SMALLEST_TEXT, text } from "./text";

/** Babylon's `TextWrapping.Ellipsis`, which is a const enum and so cannot be imported. */
const ELLIPSIS = 2;
const SNOW = "#ffffff";
const ICE = "#b0e8ff";
const EDGE = "#48a8f0";
const MUTED = "#56649c";
const AMBER = "#b85c00";
const TRACK = "#dce8f8";
const BAR = "#2880e8";
/** Snow that runs down the ice: where each drip begins, and how far it hangs. The middle is left free for words. */
const DRIPS = [
  [8, 20],
  [24, 9],
  [66, 5],
  [212, 5],
  [258, 8],
  [274, 16],
] as const;

/** The results: a block of ice under deep snow, laid out 300 wide and 220 high, and scaled to the texture. */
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
  const plate = (at: Rect, background: string, radius: number): Control =>
    Object.assign(placed(new Rectangle(), at), { background, cornerRadius: radius * unit, thickness: 0 });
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

  // With no line about what to win next, the other lines are spread further apart.
  const drop = target ? 0 : 9;
  const snowLine = 163 + 3 * drop;
  const main = stars?.flatMap(({ name, isWon }, i) => [
    line("★", 70 + 80 * i, 74 + drop, 52, isWon ? "#ffb820" : TRACK),
    line(name, 70 + 80 * i, 108 + drop, 14, isWon ? AMBER : MUTED),
  ]);
  const banner = Math.min(250, 48 + measureText(title, font(19)).width);
  return [
    plate(box(8, 130, 284, 88), EDGE, 20),
    plate(box(8, 130, 284, 82), ICE, 20),
    plate(box(8, 24, 284, snowLine - 24), SNOW, 22),
    ...DRIPS.map(([x, hang]) => plate(box(x, snowLine - 24, 18, 24 + hang), SNOW, 9)),
    plate(box(150 - banner / 2, 8, banner, 32), highlighted ? GOLD : INK, 16),
    line(title, 150, 24, 19, highlighted ? INK : SNOW, 232),
    ...(main ?? [line(headline, 150, 82 + drop, Math.min(76, 480 / headline.length), INK)]),
    line(recordLine, 150, 128 + 2 * drop, 15, highlighted ? AMBER : INK),
    line(verdict, 150, 147 + 3 * drop, 13.5, MUTED),
    ...(target
      ? [
          line(describeTarget(target), 150, 183, 13.5, INK),
          plate(box(40, 195, 220, 8), SNOW, 4),
          plate(box(40, 195, 8 + (212 * target.progress) / target.target, 8), BAR, 4),
        ]
      : []),
  ];
}
