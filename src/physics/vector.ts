/** The functions here change their first vector in place, because a body or a box is itself a vector. */
export interface Vector {
  x: number;
  y: number;
}

export function vector(x: number = 0, y: number = 0): Vector {
  return { x, y };
}

export function set(target: Vector, x: number, y: number): void {
  target.x = x;
  target.y = y;
}

export function addScaled(target: Vector, direction: Readonly<Vector>, amount: number): void {
  target.x += direction.x * amount;
  target.y += direction.y * amount;
}

export function dot(a: Readonly<Vector>, b: Readonly<Vector>): number {
  return a.x * b.x + a.y * b.y;
}
