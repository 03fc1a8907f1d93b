import { INK } from "../../scene/effects";
import { font } from "../../ui/gui/text";

export type Pen = CanvasRenderingContext2D;

/** A canvas in main memory. One on the GPU would have to be read back, which stalls the page. */
export function createPen(width: number, height: number): Pen {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true })!;
}

interface Lettering {
  /** The middle of the line. */
  x: number;
  y: number;
  size: number;
  /** A longer line is made smaller. */
  width: number;
  colour?: string;
}

/** Writes a line with a dark outline, which reads on any sky. */
export function write(pen: Pen, text: string, { x, y, size, width, colour = "#fff" }: Lettering): void {
  pen.font = font(size);
  const fitted = Math.min(size, (size * width) / Math.max(1, pen.measureText(text).width));
  Object.assign(pen, { font: font(fitted), textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  Object.assign(pen, { lineWidth: 4 + fitted / 8, strokeStyle: INK, fillStyle: colour });
  pen.strokeText(text, x, y + fitted / 24);
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

/** A star with five points, within a circle. */
export function drawStar(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  pen.beginPath();
  for (let corner = 0; corner < 10; corner++) {
    const [angle, reach] = [(corner * Math.PI) / 5, corner % 2 ? radius / 2 : radius];
    pen.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  pen.closePath();
  Object.assign(pen, { lineWidth: radius / 3.5, lineJoin: "round", strokeStyle: INK, fillStyle: colour });
  pen.stroke();
  pen.fill();
}
