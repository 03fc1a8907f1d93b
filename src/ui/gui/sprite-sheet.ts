import { Constants } from "@babylonjs/core/Engines/constants";
import { AdvancedDynamicTexture } from "@babylonjs/gui/2D/advancedDynamicTexture";
import type { Control } from "@babylonjs/gui/2D/controls/control.pure";
import fragment from "../../../assets/shaders/sprite.frag?raw";
import vertex from "../../../assets/shaders/sprite.vert?raw";
import type { Rect } from "../../scene/camera";
import { quadIndices } from "../../scene/geometry";
import { DrawBatch } from "../../scene/draw-batch";
import type { Renderer } from "../../scene/renderer";
import { attributeLayout, uniformLayout } from "../../scene/shader-layout";
import type { Layout } from "../layout";

/** A corner of a quad: CSS pixels from its sprite's anchor, that sprite's index, and its place on the texture. */
const CORNER_LAYOUT = attributeLayout("CORNER_", { position: { x: 1, y: 1, slot: 1 }, uv: { u: 1, v: 1 } });
/** The anchor is in CSS pixels on the stage. */
const SPRITE_LAYOUT = uniformLayout("SPRITE_", (index) => `sprite${index}`, {
  x: 1,
  y: 1,
  scale: 1,
  opacity: 1,
  tint: 4,
});
/** The stage's size in CSS pixels, and the device pixels to each. */
const PAGE_LAYOUT = uniformLayout("PAGE_", () => "page[0]", { width: 1, height: 1, ratio: 1 });
const CORNER = CORNER_LAYOUT.at;
const SPRITE = SPRITE_LAYOUT.at;
const PAGE = PAGE_LAYOUT.at;
export const SPRITES = 32;
const QUAD_SIZE = 4 * CORNER_LAYOUT.size;
const SPRITE_SIZE = SPRITE_LAYOUT.size;
const NO_SPRITE = SPRITES;

/**
 * A small Babylon GUI texture, and quads that show pieces of it in one draw call. The texture is painted rarely.
 * The quads are grouped into sprites. Moving, scaling or fading a sprite changes only four uniform values.
 */
export class SpriteSheet {
  readonly texture: AdvancedDynamicTexture;
  private readonly batch: DrawBatch;
  private readonly quads: Float32Array;
  private readonly sprites: Float32Array;
  /** Which sprite each quad belongs to, and which sprites show. Only their quads are drawn. */
  private readonly owners: Uint8Array;
  private readonly shown: boolean[] = Array.from({ length: SPRITES + 1 }, () => false);
  private readonly triangles: Uint16Array;
  private readonly page: Float32Array = new Float32Array(PAGE_LAYOUT.size);
  /** A score that keeps its number of digits keeps its quads. */
  private haveOwnersChanged: boolean = false;

  constructor(renderer: Renderer, name: "logo" | "results" | "text", quads: number) {
    this.quads = new Float32Array(quads * QUAD_SIZE);
    this.owners = new Uint8Array(quads).fill(NO_SPRITE);
    this.triangles = quadIndices(quads);
    this.sprites = new Float32Array(SPRITES * SPRITE_SIZE);
    for (let sprite = 0; sprite < SPRITES; sprite++) this.tint(sprite, [1, 1, 1]);
    this.texture = new AdvancedDynamicTexture(name, {
      width: 1,
      height: 1,
      scene: renderer.scene,
      useStandalone: true,
      samplingMode: Constants.TEXTURE_BILINEAR_SAMPLINGMODE,
    });
    this.texture.premulAlpha = true;
    this.texture.anisotropicFilteringLevel = 1;
    this.texture.useInvalidateRectOptimization = false;
    this.batch = new DrawBatch(renderer, {
      name,
      vertex,
      fragment,
      format: CORNER_LAYOUT.format,
      uniforms: { sprites: this.sprites, page: this.page },
      defines: { ...CORNER_LAYOUT.defines, ...SPRITE_LAYOUT.defines, ...PAGE_LAYOUT.defines },
      blend: "premultiplied",
    });
    this.batch.setTexture(this.texture);
    this.batch.setData(this.quads, this.triangles);
    this.listQuads();
  }

  /** Pixels of the texture to a CSS pixel. */
  get ratio(): number {
    return this.page[PAGE.ratio]!;
  }

  /** In CSS pixels. */
  get stageWidth(): number {
    return this.page[PAGE.width]!;
  }

  /** Replaces what is on the texture. Sizes are in its pixels. */
  paint(layout: Layout, width: number, height: number, controls: readonly Control[]): void {
    this.page[PAGE.width] = layout.stage.width;
    this.page[PAGE.height] = layout.stage.height;
    this.page[PAGE.ratio] = layout.ratio;
    for (const control of this.texture.rootContainer.children.slice()) control.dispose();
    this.texture.scaleTo(Math.ceil(width), Math.ceil(height));
    for (const control of controls) this.texture.addControl(control);
    this.texture.markAsDirty();
    // A standalone texture is updated by hand, as the docs of `useStandalone` say.
    this.texture._checkUpdate(null);
  }

  /** Shows a piece of the texture, pixel for pixel, with its corner at (x, y) from a sprite's anchor. */
  setQuad(quad: number, sprite: number, piece: Rect, x: number, y: number): void {
    const size = this.texture.getSize();
    const { ratio } = this;
    this.setOwner(quad, sprite);
    for (let corner = 0; corner < 4; corner++) {
      const right = corner === 1 || corner === 2 ? piece.width : 0;
      const down = corner > 1 ? piece.height : 0;
      const at = quad * QUAD_SIZE + corner * CORNER_LAYOUT.size;
      this.quads[at + CORNER.x] = (Math.round(x) + right) / ratio;
      this.quads[at + CORNER.y] = (Math.round(y) + down) / ratio;
      this.quads[at + CORNER.slot] = sprite;
      this.quads[at + CORNER.u] = (piece.left + right) / size.width;
      this.quads[at + CORNER.v] = 1 - (piece.top + down) / size.height;
    }
  }

  clearQuads(from: number, to: number): void {
    for (let quad = from; quad < to; quad++) this.setOwner(quad, NO_SPRITE);
  }

  private setOwner(quad: number, sprite: number): void {
    this.haveOwnersChanged ||= this.owners[quad] !== sprite;
    this.owners[quad] = sprite;
  }

  uploadQuads(): void {
    this.batch.updateVertices();
    if (this.haveOwnersChanged) this.listQuads();
  }

  private listQuads(): void {
    const { owners, shown, triangles } = this;
    const { indices } = this.batch;
    let count = 0;
    this.haveOwnersChanged = false;
    for (let quad = 0; quad < owners.length; quad++) {
      if (!shown[owners[quad]!]) continue;
      for (let i = 0; i < 6; i++) indices[count++] = triangles[6 * quad + i]!;
    }
    this.batch.updateIndices(count);
  }

  /** The anchor is in CSS pixels on the stage. */
  place(sprite: number, x: number, y: number, scale: number, opacity: number): void {
    const { sprites } = this;
    const at = sprite * SPRITE_SIZE;
    sprites[at + SPRITE.x] = x;
    sprites[at + SPRITE.y] = y;
    sprites[at + SPRITE.scale] = scale;
    sprites[at + SPRITE.opacity] = opacity;
    const isShown = opacity > 0;
    if (this.shown[sprite] === isShown) return;
    this.shown[sprite] = isShown;
    this.listQuads();
  }

  tint(sprite: number, colour: readonly number[]): void {
    this.sprites.set(colour, sprite * SPRITE_SIZE + SPRITE.tint);
  }
}
