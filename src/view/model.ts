import { Matrix, Quaternion, Vector3 } from "@babylonjs/core/Maths/math.vector.pure";
import { grid, times, TURN, type Geometry } from "./geometry";
import { rgba } from "./paint";

export const FIGURE_FORMAT = { position: 3, normal: 4, joint: 4, colour: 4 };

/** The ways in which assets/shaders/figure.vert can move a part. */
export const JOINTS = ["rigid", "wing", "foot", "eye", "tail", "cloth", "sweat"] as const;

type Triple = readonly [x: number, y: number, z: number];

interface Piece {
  colour: string;
  /** From 0 to 1: how far it ignores the light. */
  glow?: number;
  joint?: (typeof JOINTS)[number];
  /** It has a twin on the other side. */
  paired?: boolean;
}

/** An oval painted on the front of a part, placed from the part's centre. Later ones cover earlier ones. */
export interface Marking extends Piece {
  at: readonly [x: number, y: number];
  size: readonly [x: number, y: number];
  /** The marking that it blinks with, if not by itself. */
  pivot?: readonly [x: number, y: number];
}

/** A ball, until told otherwise. Sizes are radii; the model stands on y = 0 and faces -z. */
export interface Part extends Piece {
  at: Triple;
  size: Triple;
  /** Narrows the top: 0.15 makes an egg, 1 a drop or, of a drum, a cone. */
  taper?: number;
  /** From 0 for a ball to nearly 1 for a drum. */
  boxy?: number;
  /** Makes it a ring whose tube has this share of its radius. */
  tube?: number;
  sides?: number;
  /** Radians about z and about x. */
  roll?: number;
  pitch?: number;
  pivot?: Triple;
  markings?: readonly Marking[];
}

export type Model = readonly Part[];

function signedPower(value: number, power: number): number {
  return Math.sign(value) * Math.abs(value) ** power;
}

/** The radius and height of the unit part's outline, with `along` from 0 at the bottom to 1 at the top. */
function outline({ taper = 0, boxy = 0, tube }: Part, along: number): [radius: number, y: number] {
  if (tube) return [1 - tube + tube * Math.sin(TURN * along), -Math.cos(TURN * along)];
  const y = signedPower(-Math.cos(Math.PI * along), 1 - boxy);
  return [signedPower(Math.sin(Math.PI * along), 1 - boxy) * (1 - taper * y), y];
}

/** The point on the unit ball's front that is seen at (x, y) from the part's centre. */
function onFront(part: Part, x: number, y: number, lift: number): Vector3 {
  const height = Math.max(-1, Math.min(1, y / part.size[1]));
  const [radius] = outline(part, Math.acos(-signedPower(height, 1 / (1 - (part.boxy ?? 0)))) / Math.PI);
  const across = Math.max(-radius, Math.min(radius, x / part.size[0]));
  return new Vector3(across, height, -Math.sqrt(radius * radius - across * across)).scale(1 + lift);
}

/** At right angles to the surface, judging by the four neighbours. */
function normalAt(rings: readonly Vector3[][], row: number, index: number): Vector3 {
  const ring = rings[row]!;
  const around = ring[(index + 1) % ring.length]!.subtract(ring.at(index - 1)!);
  const along = (rings[row + 1] ?? ring)[index]!.subtract((rings[row - 1] ?? ring)[index]!);
  return Vector3.Cross(along, around).normalize();
}

/** Adds a model's triangles to the figures' mesh, for the figure in `slot` to pose. */
export function buildModel(geometry: Geometry, model: Model, slot: number): void {
  function add(piece: Piece, rings: Vector3[][], pivot: Vector3): void {
    const [red, green, blue] = rgba(piece.colour) as [number, number, number];
    const joint = JOINTS.indexOf(piece.joint ?? "rigid");
    const vertices = rings.flatMap((ring, row) => ring.map((point, i) => ({ point, normal: normalAt(rings, row, i) })));
    for (const side of piece.paired ? [1, -1] : [1]) {
      const triangles = grid(rings.length, rings[0]!.length, true);
      const rest = [slot, pivot.x * side, pivot.y, pivot.z, joint, red, green, blue, piece.glow ?? 0];
      geometry.add(
        vertices.map(({ point, normal }) =>
          [point.x * side, point.y, point.z, normal.x * side, normal.y, normal.z].concat(rest),
        ),
        side > 0 ? triangles : triangles.reverse(),
      );
    }
  }

  for (const part of model) {
    const turned = Quaternion.RotationAxis(Vector3.Forward(), part.roll ?? 0).multiply(
      Quaternion.RotationAxis(Vector3.Right(), part.pitch ?? 0),
    );
    const matrix = Matrix.Compose(new Vector3(...part.size), turned, new Vector3(...part.at));
    const place = (point: Vector3): Vector3 => Vector3.TransformCoordinates(point, matrix);
    const sides = part.sides ?? Math.round(7 + 32 * Math.max(part.size[0], part.size[2]));
    const steps = part.tube ? 7 : Math.round(5 + 17 * Math.max(...part.size));
    const around = (count: number, at: (cos: number, sin: number) => Vector3): Vector3[] =>
      times(count, (i) => place(at(Math.cos((TURN * i) / count), Math.sin((TURN * i) / count))));

    const rings = times(steps + 1, (step) => {
      // The poles are left a pinhole wide, so that their normals are not of empty triangles.
      const [radius, y] = outline(part, Math.min(Math.max(step / steps, 1e-9), 1 - 1e-9));
      return around(sides, (cos, sin) => new Vector3(radius * cos, y, radius * sin));
    });
    add(part, rings, new Vector3(...(part.pivot ?? part.at)));

    part.markings?.forEach((marking, order) => {
      const { at, size } = marking;
      const lift = 0.012 + 0.007 * order;
      const count = Math.ceil(12 * Math.max(...size));
      const ovals = times(count + 1, (ring) => {
        const share = Math.max(ring / count, 1e-3);
        return around(8 + 4 * count, (cos, sin) =>
          onFront(part, at[0] + size[0] * share * cos, at[1] - size[1] * share * sin, lift),
        );
      });
      add(marking, ovals, place(onFront(part, ...(marking.pivot ?? at), lift)));
    });
  }
}
