import type { Control } from "@babylonjs/gui/2D/controls/control.pure";
import { Rectangle } from "@babylonjs/gui/2D/controls/rectangle.pure";
import type { Tap } from "../../games/stack/rules/state";
import { clamp } from "../../physics/scalar";
import type { Rect } from "../../scene/camera";
import { GOLD, INK } from "../../scene/effects";
import { ticksIn } from "../../simulation/time";
import type { Summary } from "../summary";
import { fittedSize, placed, SMALLEST_TEXT, text } from "./text";

/** Babylon's `TextWrapping.Ellipsis`, which is a const enum and so cannot be imported. */
const ELLIPSIS = 2;
const FROST = "#bfe6ff";
const PANEL_COLOUR = "#2b3b80";
const DOTS = { perfect: GOLD, landed: "#8fe3ff", missed: "#ff7b86" };
/** The plot reaches this far early and late. */
const PLOT_RANGE = ticksIn(250);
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
  { title, headline, recordLine, highlighted, stats, verdict, taps }: Summary,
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

  /** Each tap is a dot, above the line if it was early and below if late. */
  function plot(all: readonly Tap[]): Control[] {
    const gap = Math.min(30, 216 / all.length);
    const size = clamp(gap - 1, 5, 9);
    const dots = all.map(({ error, outcome }, i) => {
      const y = 156 + 19 * clamp(error / PLOT_RANGE, -1, 1);
      return plate(box(60 + gap * (i + 0.5) - size / 2, y - size / 2, size, size), DOTS[outcome], size / 2);
    });
    const frame = [plate(box(16, 131, 268, 50), PANEL_COLOUR, 12), plate(box(58, 155.25, 220, 1.5), "#6f8fd0", 0)];
    return [...frame, line("early", 38, 142, 12, FROST), line("late", 38, 170, 12, FROST), ...dots];
  }

  // Without a plot the rest has room to spread.
  const drop = taps ? 0 : 14;
  return [
    plate(box(3, 5, 294, 213), INK, 24, highlighted ? GOLD : "#7fd0ff"),
    plate(box(8, 1, 284, 13), "#ffffff", 6.5),
    ...DRIPS.map(([left, width, length]) => plate(box(left, 2, width, length), "#ffffff", Math.min(width, length) / 2)),
    line(title, 150, 36 + drop / 2, 20, highlighted ? GOLD : FROST, 232),
    line(headline, 150, 76 + drop, Math.min(66, (stats ? 235 : 500) / headline.length), highlighted ? GOLD : "#ffffff"),
    ...(stats ?? []).flatMap(([name, value], i) => [
      line(String(value), 52 + 196 * i, 72 + drop, 25, "#ffffff"),
      line(name, 52 + 196 * i, 93 + drop, 12.5, FROST),
    ]),
    line(recordLine, 150, 117 + 2 * drop, 15, GOLD),
    ...(taps ? plot(taps) : []),
    line(verdict ?? "", 150, 198 - drop, 16, "#ffffff"),
  ];
}
