import type { Control } from "@babylonjs/gui/2D/controls/control.pure";
import { INK } from "../../scene/effects";
import { measureText } from "../../scene/measure-text";
import type { Renderer } from "../../scene/renderer";
import type { Layout } from "../layout";
import { Label, splitIntoGlyphs, type Face } from "./label";
import { SpriteSheet, SPRITES } from "./sprite-sheet";
import { font, text } from "./text";

const QUADS = 260;

export type FaceName = "large" | "medium" | "small";

/** Font sizes in CSS pixels. */
export function fontSizes({ score, prompt, textScale }: Layout): Record<FaceName, number> {
  return {
    large: score.height * 0.95,
    medium: Math.max(19, prompt.height * 0.52) * textScale,
    small: Math.max(14, score.height * 0.15) * textScale,
  };
}

/** Digits and phrases, painted once by Babylon GUI, white on a dark outline that reads on any sky. */
export class GlyphAtlas {
  /** Some words are not on the sheet yet. */
  isStale: boolean = true;
  private readonly sheet: SpriteSheet;
  private readonly faces: Record<FaceName, Face> = {
    large: this.createFace(),
    medium: this.createFace(),
    small: this.createFace(),
  };
  private readonly phrases: Record<FaceName, Set<string>> = { large: new Set(), medium: new Set(), small: new Set() };
  private readonly labels: Label[] = [];
  private names: readonly string[] = [];
  private quads: number = 0;

  constructor(renderer: Renderer) {
    this.sheet = new SpriteSheet(renderer, "text", QUADS);
  }

  /** `samples` are painted ahead, and "Best 000" leaves room for three digits. Other words are painted when written. */
  label(face: FaceName, samples: readonly string[], align: number = 0.5): Label {
    const pieces = samples.map(splitIntoGlyphs);
    this.preload(face, samples);
    const quads = { first: this.quads, count: Math.max(...pieces.map(({ length }) => length)) };
    this.quads += quads.count;
    if (this.quads > QUADS || this.labels.length === SPRITES) throw new Error("The atlas is full");
    const label = new Label(this.sheet, this.faces[face], this.labels.length, quads, align);
    this.labels.push(label);
    return label;
  }

  /** Paints words ahead, so that showing them in a run uploads nothing. */
  preload(face: FaceName, samples: readonly string[]): void {
    const known = this.phrases[face];
    const { size } = known;
    for (const piece of samples.flatMap(splitIntoGlyphs))
      for (const glyph of /\d/.test(piece) ? "0123456789" : [piece]) known.add(glyph);
    this.isStale ||= known.size > size;
  }

  /** Paints names ahead, in the small face. They take the place of the last ones. */
  setNames(names: readonly string[]): void {
    this.names = names;
    this.isStale ||= names.some((name) => !this.faces.small.glyphs.has(name));
  }

  private createFace(): Face {
    return { glyphs: new Map(), onMissing: () => (this.isStale = true) };
  }

  paint(layout: Layout): void {
    this.isStale = false;
    const sizes = fontSizes(layout);
    let sheetWidth = Math.ceil(Math.max(sizes.large * 4.5, sizes.medium * 14) * layout.ratio);
    const controls: Control[] = [];
    let [left, top, rowHeight] = [0, 0, 0];
    for (const name of Object.keys(sizes) as FaceName[]) {
      const size = Math.round(sizes[name] * layout.ratio);
      const outline = Math.max(3 * layout.ratio, size * (name === "large" ? 0.035 : 0.13));
      const drop = Math.round(size * 0.045);
      const margin = Math.ceil(outline / 2) + 2;
      const face = this.faces[name];
      const written = this.labels.flatMap((label) => (label.face === face ? label.pieces : []));
      face.glyphs.clear();
      for (const phrase of new Set([...this.phrases[name], ...written, ...(name === "small" ? this.names : [])])) {
        const ink = measureText(phrase, font(size));
        const advance = Math.ceil(ink.width + outline * (phrase.endsWith(" ") ? 0.7 : 0.2));
        const [width, height] = [
          advance + 2 * margin,
          2 * Math.ceil(size * (name === "large" ? 0.5 : 0.64) + margin + drop),
        ];
        sheetWidth = Math.max(sheetWidth, width);
        if (left + width > sheetWidth) [left, top, rowHeight] = [0, top + rowHeight, 0];
        const box = { left, top, width, height };
        // Its quad spans only the rows that have ink: each pixel of text costs a weak GPU as much as ten of sky.
        const baseline = (height + ink.fontBoundingBoxAscent - ink.fontBoundingBoxDescent) / 2;
        const first = Math.max(0, Math.floor(baseline - ink.actualBoundingBoxAscent - margin));
        const last = Math.min(height, Math.ceil(baseline + ink.actualBoundingBoxDescent + margin + drop));
        face.glyphs.set(phrase, {
          left,
          width,
          top: top + first,
          height: last - first,
          advance,
          rise: height / 2 - first,
        });
        const edge = { outlineColor: INK, outlineWidth: outline };
        controls.push(
          text(phrase, { ...box, top: top + drop }, size, { ...edge, color: INK }),
          text(phrase, box, size, { ...edge, color: "#fff" }),
        );
        left += width;
        rowHeight = Math.max(rowHeight, height);
      }
    }
    this.sheet.paint(layout, sheetWidth, top + rowHeight, controls);
    for (const label of this.labels) label.typeset();
  }
}
