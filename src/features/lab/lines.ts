import fragment from "../../../assets/shaders/colour.frag?raw";
import vertex from "../../../assets/shaders/line.vert?raw";
import type { Layout } from "../../ui/layout";
import { quadIndices } from "../../scene/geometry";
import { DrawBatch } from "../../scene/draw-batch";
import type { Renderer } from "../../scene/renderer";
import { attributeLayout } from "../../scene/shader-layout";

const {
  at: CORNER,
  size: STRIDE,
  format,
} = attributeLayout("", { position: { x: 1, y: 1, z: 1 }, colour: { colour: 4 } });
const CAPACITY = 512;

/** Lines on the stage, in CSS pixels and one draw call. They are listed anew on each frame. */
export class Lines {
  private readonly vertices: Float32Array = new Float32Array(CAPACITY * 4 * STRIDE);
  private readonly batch: DrawBatch;
  private count: number = 0;
  private drawn: number = CAPACITY;

  constructor(
    renderer: Renderer,
    private readonly layout: Layout,
  ) {
    this.batch = new DrawBatch(renderer, { name: "lab lines", vertex, fragment, format, blend: "straight" });
    this.batch.setData(this.vertices, quadIndices(CAPACITY));
  }

  add(x: number, y: number, toX: number, toY: number, width: number, colour: readonly number[]): void {
    if (this.count === CAPACITY) return;
    const { stage } = this.layout;
    const across = width / 2 / (Math.hypot(toX - x, toY - y) || 1);
    for (let corner = 0; corner < 4; corner++) {
      const far = corner === 1 || corner === 2;
      const side = corner < 2 ? across : -across;
      const at = (4 * this.count + corner) * STRIDE;
      this.vertices[at + CORNER.x] = ((far ? toX : x) + side * (toY - y)) / stage.width;
      this.vertices[at + CORNER.y] = ((far ? toY : y) - side * (toX - x)) / stage.height;
      this.vertices.set(colour, at + CORNER.colour);
    }
    this.count++;
  }

  flush(): void {
    if (this.count > 0) this.batch.updateVertices();
    if (this.count !== this.drawn) this.batch.drawIndices(6 * this.count);
    this.drawn = this.count;
    this.count = 0;
  }
}
