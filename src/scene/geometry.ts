/** The attributes of a vertex, in order, each with its number of floats. */
export type Format = Readonly<Record<string, number>>;

export function strideOf(format: Format): number {
  return Object.values(format).reduce((sum, size) => sum + size, 0);
}

export function offsetOf(format: Format, attribute: string): number {
  return strideOf(Object.fromEntries(Object.entries(format).slice(0, Object.keys(format).indexOf(attribute))));
}

/** Interleaved vertices and the triangles between them, while they are being put together. */
export class Geometry {
  readonly indices: number[] = [];
  count: number = 0;
  private data: Float32Array = new Float32Array(256);
  private length: number = 0;

  get vertices(): Float32Array {
    return this.data.subarray(0, this.length);
  }

  /** Adds the vertices, and triangles whose indices count from the first of them. */
  add(vertices: readonly (readonly number[])[], triangles: readonly number[]): void {
    this.addTriangles(triangles);
    for (const vertex of vertices) this.addVertex(vertex);
  }

  /** Their indices count from the next vertex to be added. */
  addTriangles(triangles: readonly number[]): void {
    for (let i = 0; i < triangles.length; i++) this.indices.push(this.count + triangles[i]!);
  }

  addVertex(vertex: ArrayLike<number>): void {
    if (this.length + vertex.length > this.data.length) {
      const data = new Float32Array(2 * this.data.length);
      data.set(this.data);
      this.data = data;
    }
    this.data.set(vertex, this.length);
    this.length += vertex.length;
    this.count++;
  }
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = 0; index + 1 <= count; index++) items.push(make(index));
  return items;
}

/** Triangles from the first vertex to each pair of its neighbours. */
export function fan(count: number): number[] {
  const triangles: number[] = [];
  for (let i = 1; i < count - 1; i++) triangles.push(0, i, i + 1);
  return triangles;
}

/** Triangles across a convex outline, from its first vertex to the opposite one. They are shorter than a fan's. */
export function zigzag(count: number): number[] {
  return times(3 * (count - 2), (corner) => {
    const i = Math.floor(corner / 3) + (corner % 3);
    return i % 2 ? (i + 1) / 2 : (count - i / 2) % count;
  });
}

/** Two triangles for every four vertices. */
export function quadIndices(quads: number): Uint16Array {
  return Uint16Array.from(times(quads, (quad) => fan(4).map((corner) => 4 * quad + corner)).flat());
}

/** Triangles over rows of vertices. A `closed` row's end joins its start. */
export function grid(rows: number, columns: number, closed: boolean = false): number[] {
  const triangles: number[] = [];
  for (let row = 0; row < rows - 1; row++) {
    for (let column = 0; column < columns - (closed ? 0 : 1); column++) {
      const here = row * columns + column;
      const next = row * columns + ((column + 1) % columns);
      triangles.push(here, next, next + columns, here, next + columns, here + columns);
    }
  }
  return triangles;
}

export const TURN = 2 * Math.PI;
