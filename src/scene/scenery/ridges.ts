import { Color3 } from "@babylonjs/core/Maths/math.color.pure";
import { clamp, lerp } from "../../physics/scalar";
import type { Random } from "../../simulation/random";
import { smoothstep } from "../easing";
import { times } from "../geometry";
import { heap } from "./cloud";
import { stamp, type Cutout } from "./cutouts";
import type { Motion, Painter, Point, Style } from "./painter";
import { heightAt } from "./visibility";

/** A row of mountains, dunes, hills or clouds, on ground that reaches the bottom of any screen. */
export interface Ridge extends Motion, Pick<Style, "glow"> {
  shape: keyof typeof SHAPES;
  /** The height of its troughs. */
  base: number;
  height: number;
  spacing: number;
  colour: string;
  /** The colour of the summits, if that differs. */
  cap?: string;
  /** The share of haze at the summits, and at the foot. */
  haze: readonly [top: number, foot: number];
  /** The haze that its ground thickens to, where mist lies in front of it. */
  mist?: number;
  /** It has no ground, because its foot is lost in haze or in nearer layers. */
  floats?: boolean;
  /** It is left out on a wide screen, where the rows are so close that it would hardly show. */
  needsHeight?: boolean;
  /** What stands on its slopes. */
  trees?: { shapes: readonly Cutout[]; spacing: number; size: number };
}

/** One summit. Its `toneAt` gives a point's style from its height and its share of the sun. */
interface Summit {
  x: number;
  base: number;
  tall: number;
  wide: number;
  random: Random;
  toneAt(y: number, light: number): Style;
}

/** The share of the sun at the foot of each shape. */
const FOOT_LIGHT = { peak: 0.35, dune: 0.5, mesa: 0.4, hill: 0.45, cloud: 0.4 };

/** A share of a summit's height, and shares of its half width. */
type Row = readonly [share: number, left: number, middle: number, right: number];

function outlineOf(rows: readonly Row[]): (readonly [number, number])[] {
  return [
    ...rows.toReversed().map(([share, left]) => [left, share] as const),
    ...rows.filter((row) => row[3] > 0).map(([share, , , right]) => [right, share] as const),
  ];
}

/** Two faces that meet in a line down from the summit: each a pile of level strips out to its slope. */
function faces(painter: Painter, summit: Summit, rows: readonly Row[], style: Style, shade: number = 0): void {
  const { x, base, tall, wide, toneAt } = summit;
  for (const side of [1, 3] as const) {
    const sun = side === 1 ? 1 : shade;
    const strips = rows.map((row): Point[] => {
      const y = base + tall * row[0];
      return [
        [x + wide * row[2], y, toneAt(y, sun)],
        [x + wide * row[side], y, toneAt(y, sun)],
      ];
    });
    painter.sheet(strips, style);
  }
}

/** Each paints one summit, and gives its outline as shares of its half width and its height. */
const SHAPES = {
  peak(painter: Painter, summit: Summit, style: Style, cap?: string): (readonly [number, number])[] {
    const { x, base, tall, wide, random, toneAt } = summit;
    const rough = (): number => lerp(0.8, 1.15, random());
    const rows = [1, 0.85, 0.7, 0.38, 0].map((share, i) => {
      const reach = (1 - share) ** 1.15;
      return [
        share,
        -reach * (share ? rough() : 1),
        i && (i % 2 ? -0.04 : 0.1) * rough() + 0.12 * reach,
        reach * (share ? rough() : 1),
      ] as const;
    });
    faces(painter, summit, rows.slice(cap ? 2 : 0), style);
    if (cap) {
      faces(painter, summit, rows.slice(0, 3), { ...style, colour: cap });
      const [share, left, middle, right] = rows[2]!;
      const at = (across: number, drop: number, light: number): Point => [
        x + wide * across,
        base + tall * (share - drop),
        toneAt(base + tall * (share - drop), light),
      ];
      for (const [edge, light] of [
        [left, 1],
        [right, 0],
      ] as const)
        for (const [from, to] of [
          [0, 0.45],
          [0.45, 1],
        ] as const) {
          const across = (along: number): number => lerp(middle, edge, along);
          painter.polygon(
            [
              at(across(from), 0, light),
              at(across(to), 0, light),
              at(across((from + to) / 2 + 0.2), 0.08 * rough() + 0.05 * (1 - to), light),
            ],
            { ...style, colour: cap },
          );
        }
    }
    return outlineOf(rows);
  },
  /** A sharp crest, with a winding edge between sun and shade. */
  dune(painter: Painter, summit: Summit, style: Style): (readonly [number, number])[] {
    const rows = times(
      7,
      (i) => [(1 - i / 6) ** 1.45, -i / 6, 0.3 * (i / 6) * Math.sin(i * 0.92 - 0.4), i / 6] as const,
    );
    faces(painter, summit, rows, style);
    return outlineOf(rows);
  },
  /** A flat top on cliffs, above a slope of rubble. */
  mesa(painter: Painter, summit: Summit, style: Style, cap?: string): (readonly [number, number])[] {
    const top = 0.16 + 0.14 * summit.random();
    const rows = [
      [1, 0],
      [0.94, 0.03],
      [0.7, 0.04],
      [0.66, 0.09],
      [0.42, 0.12],
      [0.25, 0.3],
      [0, 0.7],
    ].map(([share, out], i) => [share!, -top - out!, (top + out!) * (i % 2 ? 0.1 : 0.3), top + out!] as const);
    for (let i = 1; i < rows.length; i++)
      faces(painter, summit, rows.slice(i - 1, i + 1), cap && (i === 1 || i === 3) ? { ...style, colour: cap } : style);
    return outlineOf(rows);
  },
  /** The sun lies along its left slope. */
  hill(painter: Painter, summit: Summit, style: Style): (readonly [number, number])[] {
    const steps = Math.abs(summit.tall) < 0.8 ? 5 : 8;
    const rows = times(steps + 1, (i) => i / steps).map(
      (out) => [1 - smoothstep(0, 1, out), -out, -out + 0.55 * out * (1 - out), out] as const,
    );
    faces(painter, summit, rows, style, 0.62);
    return outlineOf(rows);
  },
  cloud(
    painter: Painter,
    { x, base, tall, wide, random, toneAt }: Summit,
    style: Style,
    cap?: string,
  ): (readonly [number, number])[] {
    const { outline, shapes } = heap(0.85 * wide, 0.75 * tall, tall > 0.7 ? 7 : 5, random, (y) => ({
      ...toneAt(base + y, 1),
      light: lerp(FOOT_LIGHT.cloud, 1, clamp(y / tall, 0, 1)),
      colour:
        cap &&
        Color3.Lerp(
          Color3.FromHexString(style.colour!),
          Color3.FromHexString(cap),
          clamp(y / tall, 0, 1),
        ).toHexString(),
    }));
    for (const { points, triangles } of shapes) painter.add(points, triangles, style, { x, y: base });
    return outline.map(([across, up]) => [across / wide, up / tall]);
  },
};

export function ridge(
  painter: Painter,
  { shape, base, height, spacing, cap, haze, mist = haze[1], floats, needsHeight, trees, ...style }: Ridge,
): void {
  if (needsHeight && painter.spread > 1.5) return;
  const hazeAt = (y: number): number => lerp(haze[1], haze[0], clamp((y - base) / height, 0, 1) ** 0.8);
  const toneAt = (y: number, light: number): Style => ({
    haze: hazeAt(y),
    light: lerp(FOOT_LIGHT[shape], light, smoothstep(0, 0.45, (y - base) / height)),
  });
  const outlines: Point[][] = [];

  function paintSummit(x: number, random: Random, size: number): void {
    const [tall, wide] = [height * size, spacing * lerp(0.95, 1.15, random())];
    // The outline is known only after the summit is painted, but it must not hide the summit's own triangles.
    const outline: Point[] = [];
    if (!floats) painter.occlude(outline, style);
    for (const [across, up] of SHAPES[shape](painter, { x, base, tall, wide, random, toneAt }, style, cap))
      outline.push([x + wide * across, base + tall * up]);
    outlines.push(outline);
  }

  painter.scatter(spacing, spacing, (x, random, index) =>
    paintSummit(x, random, index & 1 ? lerp(0.45, 0.7, random()) : lerp(0.75, 1, random())),
  );
  const groundAt = (below: number): Style => ({
    haze: lerp(haze[1], mist, smoothstep(0, 3, below)),
    light: FOOT_LIGHT[shape] * Math.exp(-0.3 * below),
  });
  if (!floats) painter.ground(base, groundAt, style);
  if (!trees) return;
  painter.scatter(trees.spacing, 1, (x, random) => {
    const y =
      Math.max(
        base,
        ...outlines
          .filter((outline) => outline[0]![0] < x && x < outline.at(-1)![0])
          .map((outline) => heightAt(outline, x)),
      ) -
      trees.size * (0.1 + 0.4 * random());
    if (random() < 0.75)
      stamp(painter, trees.shapes, [x, y, trees.size * lerp(0.65, 1.1, random())], {
        ...style,
        haze: hazeAt(y + trees.size) * 0.9,
      });
  });
}
