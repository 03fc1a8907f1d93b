import type { Rect } from "../../scene/camera";
import { approach, settle, wobble } from "../../scene/easing";
import { GOLD } from "../../scene/effects";
import { rgba } from "../../scene/paint";
import type { SpriteSheet } from "./sprite-sheet";

export const TINTS = { white: rgba("#ffffff"), gold: rgba(GOLD), players: [rgba("#ffb3b8"), rgba("#8ff5d4")] };

const SIDE_MARGIN = 4;

/** A digit or a phrase on the sheet. `advance` is its width without the margin that holds its outline. */
interface Glyph extends Rect {
  advance: number;
  /** How far its top is above the middle of the line. */
  rise: number;
}

/** The glyphs of one font size. */
export interface Face {
  glyphs: Map<string, Glyph>;
  /** Called when a label needs one that has not been painted. */
  onMissing(): void;
}

/** Text is set from single digits and the whole phrases between them. */
export function splitIntoGlyphs(words: string): string[] {
  return words.match(/\d|\D+/g) ?? [];
}

/** A line of text set from ready-drawn pieces: changing a number uploads no texture. It fades in, and shrinks away, by itself. */
export class Label {
  /** The label's scale, where 1 is the font size of its face. */
  size: number = 1;
  /** Its width in CSS pixels, as it was last set. */
  width: number = 0;
  /** The glyphs that it is set from. */
  pieces: string[] = [];
  private name: string = "";
  private words: string | number = "";
  /** The scale that fits the text into the stage. It is 1 unless the text is too wide. */
  private fit: number = 1;
  private opacity: number = 0;
  private poppedAgo: number = 1;
  private colour: readonly number[] | null = null;

  constructor(
    private readonly sheet: SpriteSheet,
    readonly face: Face,
    private readonly sprite: number,
    private readonly quads: { first: number; count: number },
    /** The share of its width that is left of its anchor. */
    private readonly align: number,
  ) {}

  get isVisible(): boolean {
    return this.opacity > 0;
  }

  /** Says whether the words are new. `name` goes before them in one piece, so that any script keeps its order. */
  write(words: string | number, name: string = ""): boolean {
    if (words === this.words && name === this.name) return false;
    this.words = words;
    this.name = name;
    const pieces = [...(name ? [name, " "] : []), ...splitIntoGlyphs(String(words))];
    // A label has a fixed number of quads, so the last one shows all the rest of the text.
    const rest = pieces.splice(this.quads.count - 1).join("");
    this.pieces = rest ? [...pieces, rest] : pieces;
    this.typeset();
    return true;
  }

  typeset(): void {
    const { sheet, quads, face } = this;
    const glyphs = this.pieces.flatMap((piece) => face.glyphs.get(piece) ?? []);
    if (glyphs.length < this.pieces.length) return face.onMissing();
    const width = glyphs.reduce((sum, glyph) => sum + glyph.advance, 0);
    let x = -this.align * width;
    this.fit = Math.min(1, (sheet.stageWidth - 2 * SIDE_MARGIN) / ((width * this.size) / sheet.ratio));
    this.width = (width * this.size * this.fit) / sheet.ratio;
    sheet.clearQuads(quads.first + glyphs.length, quads.first + quads.count);
    glyphs.forEach((glyph, i) => {
      sheet.setQuad(quads.first + i, this.sprite, glyph, x - (glyph.width - glyph.advance) / 2, -glyph.rise);
      x += glyph.advance;
    });
    sheet.uploadQuads();
  }

  tint(colour: readonly number[]): void {
    if (colour !== this.colour) this.sheet.tint(this.sprite, colour);
    this.colour = colour;
  }

  pop(): void {
    this.poppedAgo = 0;
  }

  draw(shown: boolean, x: number, y: number, seconds: number): void {
    if (!shown && this.opacity === 0) return;
    const goal = shown ? 1 : 0;
    this.opacity = settle(this.opacity, goal, approach(20, seconds));
    this.poppedAgo += seconds;
    const swell = 1 + 0.28 * wobble(this.poppedAgo);
    this.sheet.place(this.sprite, x, y, this.size * this.fit * swell * (shown ? 1 : this.opacity), this.opacity);
  }
}
