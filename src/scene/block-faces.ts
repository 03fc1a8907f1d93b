import { Constants } from "@babylonjs/core/Engines/constants";
import { DynamicTexture } from "@babylonjs/core/Materials/Textures/dynamicTexture.pure";
import type { Scene } from "@babylonjs/core/scene.pure";
import { MARKS, type Mark } from "./block-marks";
import { band, FACE, type Patch } from "./block-textures";

/** The number of faces that a theme can have. Each block shows one of them. */
export const FACES = 4;
const MARK_PICTURES: readonly Patch[][] = Object.values(MARKS).flat();
/** The rows of the texture. Each face takes two, without its emblems and with them. Then each mark follows, on the first face. */
export const ROWS = 2 * FACES + MARK_PICTURES.length;
/** A shadow along its base sets a block off from the one below, and from snow. */
const BASE_SHADOW = band("#20104858", FACE.height - 4, 4);

export interface BlockFace {
  /** The colours at its top and at its base. What is near white takes no tint, and would hide a mark. */
  ground: readonly [string, string];
  /** A block's top takes the colour of their upper edge. */
  patches: readonly Patch[];
  /** Drawn around the origin. They take turns in the cells, and show only where a block has room and no mark. */
  emblems: readonly (readonly Patch[])[];
}

/** The row of a mark's first picture, or 0 if it has none. */
export function rowOf(mark: Mark): number {
  return mark === "none" ? 0 : 2 * FACES + MARK_PICTURES.indexOf(MARKS[mark][0]!);
}

/** The texture of each theme's faces, which is painted once. */
export class FaceTextures {
  private readonly painted: Map<readonly BlockFace[], DynamicTexture> = new Map();

  constructor(private readonly scene: Scene) {}

  /** It yields after each row, so that a caller can spread them over frames. */
  *paint(faces: readonly BlockFace[]): Generator<void, DynamicTexture> {
    if (this.painted.has(faces)) return this.painted.get(faces)!;
    const canvas = this.scene.getEngine().createCanvas(FACE.width, ROWS * FACE.height);
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    for (let row = 0; row < ROWS; row++) {
      paintRow(pen, faces, row);
      // A canvas puts its drawing off until it is read.
      yield void pen.getImageData(0, 0, 1, 1);
    }
    const texture = new DynamicTexture(
      "block faces",
      canvas,
      this.scene,
      false,
      Constants.TEXTURE_BILINEAR_SAMPLINGMODE,
    );
    texture.wrapU = Constants.TEXTURE_WRAP_ADDRESSMODE;
    texture.anisotropicFilteringLevel = 1;
    texture.update();
    this.painted.set(faces, texture);
    return texture;
  }
}

function paintRow(pen: CanvasRenderingContext2D, faces: readonly BlockFace[], row: number): void {
  const mark = MARK_PICTURES[row - 2 * FACES];
  const { ground, patches, emblems } = faces[mark ? 0 : (row >> 1) % faces.length]!;
  pen.setTransform(1, 0, 0, 1, 0, row * FACE.height);
  const gradient = pen.createLinearGradient(0, 0, 0, FACE.height);
  ground.forEach((colour, stop) => gradient.addColorStop(stop, colour));
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, FACE.width, FACE.height);
  paintPatches(pen, [...patches, ...(mark ?? []), BASE_SHADOW]);
  if (mark || row % 2 === 0) return;
  pen.translate(0, FACE.emblemY);
  // The first cell is cut in two by the texture's edge.
  const cells = FACE.width / FACE.cell;
  for (let cell = 0; cell <= cells; cell++) {
    paintPatches(pen, emblems[(cell % cells) % emblems.length] ?? []);
    pen.translate(FACE.cell, 0);
  }
}

function paintPatches(pen: CanvasRenderingContext2D, patches: readonly Patch[]): void {
  pen.lineCap = pen.lineJoin = "round";
  for (const [colour, path, width] of patches) {
    pen.fillStyle = pen.strokeStyle = colour;
    pen.lineWidth = width ?? 1;
    pen[width ? "stroke" : "fill"](new Path2D(path));
  }
}
