import { Matrix, Quaternion, Vector2, Vector3 } from "@babylonjs/core/Maths/math.vector.pure";
import { clamp } from "../physics/scalar";
import { Geometry, grid, times, TURN } from "./geometry";
import { rgba } from "./paint";
import { attributeLayout } from "./shader-layout";

/** A vertex of a part. */
export const PART_LAYOUT = attributeLayout("PART_", {
  position: { point: 3 },
  facing: { normal: 3 },
  /** The index of its figure's pose, the z at which that figure hides and is hidden, and the opacity that smooths an edge. `line` is 0, or the `layer` of an outline. */
  figure: { slot: 1, depth: 1, opacity: 1, line: 1 },
  /** The point about which it moves, and the index in `JOINTS` of the way in which it does. */
  joint: { pivot: 3, joint: 1 },
  colour: { colour: 3, glow: 1 },
});
const PART = PART_LAYOUT.at;

/** The ways in which assets/shaders/figure.vert can move a part. */
export const JOINTS = [
  "rigid",
  "wing",
  "foot",
  "eye",
  "tail",
  "cloth",
  "spin",
  "sweat",
  "mouth",
  "joy",
  "impact",
  "daze",
] as const;

type Triple = readonly [x: number, y: number, z: number];

interface Piece {
  colour: string;
  /** From 0 to 1: how far it ignores the light. */
  glow?: number;
  joint?: (typeof JOINTS)[number];
  /** It has a twin on the other side: a part on that of the model, and a marking on that of its part. */
  paired?: boolean;
}

/**
 * An oval painted on the front of a part, placed from the part's centre. Later ones cover earlier ones.
 * One with no joint of its own moves with the part.
 */
export interface Marking extends Piece {
  at: readonly [x: number, y: number];
  size: readonly [x: number, y: number];
  /** Radians, anticlockwise. */
  roll?: number;
  /** The marking that it blinks with, if not by itself. */
  pivot?: readonly [x: number, y: number];
}

/** A band around a figure. */
export interface Line {
  colour: string;
  /** How far it reaches from the figure. */
  width: number;
  /** It lies behind the lines of lower layers. The line of layer 1 turns pale at night. */
  layer: number;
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
  /** The ring lies on a body, which hides its inner half. */
  isWorn?: boolean;
  sides?: number;
  /** Radians about z and about x. */
  roll?: number;
  pitch?: number;
  pivot?: Triple;
  markings?: readonly Marking[];
  /** Only this line around it is drawn: see `outlined`. */
  line?: Line;
}

export type Model = readonly Part[];

function signedPower(value: number, power: number): number {
  return Math.sign(value) * Math.abs(value) ** power;
}

/** The radius and height of the unit part's profile, with `along` from 0 at the bottom to 1 at the top. */
function profile({ taper = 0, boxy = 0, tube }: Part, along: number): [radius: number, y: number] {
  if (tube) return [1 - tube + tube * Math.sin(TURN * along), -Math.cos(TURN * along)];
  const y = signedPower(-Math.cos(Math.PI * along), 1 - boxy);
  return [signedPower(Math.sin(Math.PI * along), 1 - boxy) * (1 - taper * y), y];
}

/** The point on the unit ball's front that is seen at (x, y) from the part's centre. */
function onFront(part: Part, x: number, y: number, lift: number): Vector3 {
  const height = clamp(y / part.size[1], -1, 1);
  const [radius] = profile(part, Math.acos(-signedPower(height, 1 / (1 - (part.boxy ?? 0)))) / Math.PI);
  const across = clamp(x / part.size[0], -radius, radius);
  return new Vector3(across, height, -Math.sqrt(radius * radius - across * across)).scale(1 + lift);
}

/** At right angles to the surface, judging by the four neighbours. */
function normalAt(rings: readonly Vector3[][], row: number, index: number): Vector3 {
  const ring = rings[row]!;
  const around = ring[(index + 1) % ring.length]!.subtract(ring.at(index - 1)!);
  const along = (rings[row + 1] ?? ring)[index]!.subtract((rings[row - 1] ?? ring)[index]!);
  return Vector3.Cross(along, around).normalize();
}

/** How far up a point of a figure is drawn for each unit of its depth. */
export const SEEN_FROM_ABOVE = 0.11;

/** No figure turns far enough to show a triangle that faces away by this much. */
const NEVER_SEEN = 0.52;

function canBeSeen([a, b, c]: readonly Vector3[]): boolean {
  const [first, second] = [c!.subtract(a!), b!.subtract(a!)];
  const normal = Vector3.Cross(first, second);
  // Half of the triangles at a pole have no width.
  return normal.length() > 5e-4 * Math.max(first.length(), second.length()) && normal.normalize().z < NEVER_SEEN;
}

const DIRECTIONS = 40;
/** A line begins this far under its part. */
const LINE_OVERLAP = 0.05;

/** The rings of a flat band around some points as they are seen, from the inside out. The last is `feather` wide. */
function bandAround(points: readonly Vector3[], z: number, width: number, feather: number): Vector3[][] {
  const seen = points.map((point) => new Vector3(point.x, point.y + SEEN_FROM_ABOVE * (point.z - z), z));
  // Each corner of their convex hull, with the directions in which it is the outermost point.
  const corners = new Map<Vector3, Vector3[]>();
  for (let i = 0; i < DIRECTIONS; i++) {
    const direction = new Vector3(Math.cos((-TURN * i) / DIRECTIONS), Math.sin((-TURN * i) / DIRECTIONS), 0);
    const corner = seen.reduce((best, point) => (point.dot(direction) > best.dot(direction) + 1e-4 ? point : best));
    corners.set(corner, [...(corners.get(corner) ?? []), direction]);
  }
  return [-LINE_OVERLAP, width - feather / 2, ...(feather ? [width + feather / 2] : [])].map((reach) =>
    [...corners].map(([corner, directions]) => {
      // A sharp corner reaches further, so that the band keeps its width.
      const stretch = reach > 0 ? 1 / Math.max(0.8, Math.cos((Math.PI * directions.length) / DIRECTIONS)) : 1;
      const outwards = directions.reduce((sum, each) => sum.add(each)).normalizeToNew();
      return corner.add(outwards.scale(reach * stretch));
    }),
  );
}

/** Makes a part's triangles, with a slot and a depth of zero. The edge of a marking or a line fades out over the distance `feather`. */
export function buildPart(part: Part, feather: number): Geometry {
  const geometry = new Geometry();
  const centre = new Vector3(...part.at);

  function add(piece: Piece, rings: Vector3[][], pivot: Vector3, isMarking: boolean): void {
    const vertex = new Float32Array(PART_LAYOUT.size);
    vertex.set(rgba(piece.colour).slice(0, 3), PART.colour);
    vertex[PART.glow] = piece.glow ?? 0;
    vertex[PART.joint] = JOINTS.indexOf(piece.joint ?? "rigid");
    vertex[PART.line] = part.line?.layer ?? 0;
    const vertices = rings.flatMap((ring, row) => {
      const opacity = (isMarking || part.line) && feather && row === rings.length - 1 ? 0 : 1;
      // A line takes no light. In place of a normal it has the way from its part's centre, which the shader needs.
      return ring.map((point, i) => ({
        point,
        opacity,
        normal: part.line ? point.subtract(centre) : normalAt(rings, row, i),
      }));
    });
    const all = grid(rings.length, rings[0]!.length, true);
    const surface = times(all.length / 3, (i) => all.slice(3 * i, 3 * i + 3))
      .filter((corners) => canBeSeen(corners.map((corner) => vertices[corner]!.point)))
      .flat();
    const middle = part.paired ? 0 : part.at[0];
    for (const side of piece.paired || part.paired ? [1, -1] : [1]) {
      const xOf = ({ x }: Vector3): number => middle + (x - middle) * side;
      const triangles = surface.slice();
      // Where twin markings overlap, the second lies in front, or the first one's clear edge would show as a line.
      const nearer = isMarking && side < 0 ? 0.006 : 0;
      vertex.set([xOf(pivot), pivot.y, pivot.z], PART.pivot);
      geometry.addTriangles(side > 0 ? triangles : triangles.reverse());
      for (const { point, opacity, normal } of vertices) {
        vertex.set([xOf(point), point.y, point.z - nearer], PART.point);
        vertex.set([normal.x * side, normal.y, normal.z], PART.normal);
        vertex[PART.opacity] = opacity;
        geometry.addVertex(vertex);
      }
    }
  }

  const turned = Quaternion.RotationAxis(Vector3.Forward(), part.roll ?? 0).multiply(
    Quaternion.RotationAxis(Vector3.Right(), part.pitch ?? 0),
  );
  const matrix = Matrix.Compose(new Vector3(...part.size), turned, centre);
  const place = (point: Vector3): Vector3 => Vector3.TransformCoordinates(point, matrix);
  const around = (count: number, at: (cos: number, sin: number) => Vector3): Vector3[] =>
    times(count, (i) => place(at(Math.cos((TURN * i) / count), Math.sin((TURN * i) / count))));

  const sides = part.sides ?? Math.round(4.6 + 24 * Math.max(part.size[0], part.size[2]));
  // A drum's ends are flat, so its width asks for no more rings.
  const curved = (part.boxy ?? 0) >= 0.8 ? part.size[1] : Math.max(part.size[1], part.size[0] / 2);
  const steps = part.tube ? 4 : Math.round(3 + 13 * curved);
  const rings = times(part.isWorn ? 3 : steps + 1, (step) => {
    // The poles are left a pinhole wide, so that their normals are not of empty triangles.
    const [radius, y] = profile(part, clamp(step / steps, 1e-9, 1 - 1e-9));
    return around(sides, (cos, sin) => new Vector3(radius * cos, y, radius * sin));
  });
  const pivot = new Vector3(...(part.pivot ?? part.at));
  if (part.line) {
    const { colour, width } = part.line;
    add({ ...part, colour }, bandAround(rings.flat(), centre.z, width, feather), pivot, false);
    return geometry;
  }
  add(part, rings, pivot, false);

  part.markings?.forEach((marking, order) => {
    const { at, size, roll = 0 } = marking;
    const lift = 0.02 + 0.008 * order;
    const count = Math.ceil(7 * Math.max(...size));
    const ovals = times(count + (feather ? 2 : 1), (ring) => {
      const share = clamp(ring / count, 1e-6, 1);
      const [width, height] = size.map((radius) => (radius - feather / 2) * share + (ring > count ? feather : 0)) as [
        number,
        number,
      ];
      return around(Math.round(7 + 30 * Math.max(...size)), (cos, sin) => {
        const { x, y } = new Vector2(width * cos, -height * sin).rotate(roll);
        return onFront(part, at[0] + x, at[1] + y, lift);
      });
    });
    if (marking.joint) add(marking, ovals, place(onFront(part, ...(marking.pivot ?? at), lift)), true);
    else add({ ...marking, joint: part.joint }, ovals, pivot, true);
  });
  return geometry;
}

const mirrors = new WeakMap<Model, Model>();

/** The same model, facing the other way. It is kept, so that its triangles are built only once. */
export function mirrored(model: Model): Model {
  if (!mirrors.has(model)) mirrors.set(model, model.map(mirroredPart));
  return mirrors.get(model)!;
}

function mirroredPart(part: Part): Part {
  return {
    ...part,
    at: [-part.at[0], part.at[1], part.at[2]],
    roll: -(part.roll ?? 0),
    markings: part.markings?.map((marking) =>
      marking.paired ? marking : { ...marking, at: [-marking.at[0], marking.at[1]] },
    ),
  };
}
