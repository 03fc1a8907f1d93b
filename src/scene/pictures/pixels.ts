/** Four bytes for each pixel: red, green, blue and opacity. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

/** A rectangle of pixels, from the top left. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A pixel below this opacity, out of 255, counts as empty. Privacy settings add a little noise to what a page reads back. */
const FAINTEST = 12;

/**
 * Turns what WebGL drew into an image that is `factor` times smaller each way. Averaging the pixels smooths the edges.
 * WebGL's rows run upwards and its colours are multiplied by their opacity; the result's are neither.
 * It yields after each row, so that a caller can spread the work.
 */
export function* shrink(drawn: Pixels, factor: number): Generator<void, Pixels> {
  const [width, height] = [drawn.width / factor, drawn.height / factor];
  const image = { width, height, data: new Uint8ClampedArray(4 * width * height) };
  for (let y = 0; y < height; y++) yield shrinkRow(drawn, image, y);
  return image;
}

function shrinkRow(drawn: Pixels, { width, height, data }: Pixels, y: number): void {
  const factor = drawn.width / width;
  const firstRow = (height - 1 - y) * factor;
  for (let x = 0; x < width; x++) {
    let red = 0;
    let green = 0;
    let blue = 0;
    let opacity = 0;
    for (let row = firstRow; row < firstRow + factor; row++) {
      const first = 4 * (row * drawn.width + x * factor);
      for (let at = first; at < first + 4 * factor; at += 4) {
        red += drawn.data[at]!;
        green += drawn.data[at + 1]!;
        blue += drawn.data[at + 2]!;
        opacity += drawn.data[at + 3]!;
      }
    }
    if (opacity < FAINTEST * factor * factor) continue;
    const at = 4 * (y * width + x);
    data[at] = (255 * red) / opacity;
    data[at + 1] = (255 * green) / opacity;
    data[at + 2] = (255 * blue) / opacity;
    data[at + 3] = opacity / (factor * factor);
  }
}

/** The smallest box around all that shows in an image from `shrink`. An empty image gives one pixel. */
export function contentOf({ width, height, data }: Pixels): Box {
  let [left, right, top, bottom] = [width, 0, height, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[4 * (y * width + x) + 3] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  if (right === 0) return { left: 0, top: 0, width: 1, height: 1 };
  return { left, top, width: right - left, height: bottom - top };
}

/** Makes a PNG file of an image, or of a part of it. */
export function encode(image: Pixels, box: Box = { ...image, left: 0, top: 0 }): Promise<Blob> {
  const canvas = Object.assign(document.createElement("canvas"), { width: box.width, height: box.height });
  // This keeps the canvas in main memory. One on the GPU would have to be read back, which stalls the page.
  const pen = canvas.getContext("2d", { willReadFrequently: true })!;
  pen.putImageData(new ImageData(image.data, image.width), -box.left, -box.top);
  return toPng(canvas);
}

export function toPng(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The browser could not encode a picture.")))),
  );
}
