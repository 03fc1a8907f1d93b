import { DANGER, INK } from "./effects";
import type { Line, Model, Part } from "./model";

/** The outermost line comes first. */
const OUTLINES = {
  hero: [{ colour: INK, width: 0.03, layer: 1 }],
  danger: [
    { colour: "#140a28", width: 0.125, layer: 3 },
    { colour: DANGER, width: 0.075, layer: 2 },
  ],
  /** The same for a figure that is drawn at twice its size. */
  boss: [
    { colour: "#140a28", width: 0.065, layer: 3 },
    { colour: DANGER, width: 0.04, layer: 2 },
  ],
} satisfies Record<string, Line[]>;

/** What is nearer than this, such as a beak, lies on the body and is no part of its edge. */
const FRONT = -0.39;

/** They are kept, so that their triangles are built only once. */
const made = new Map<Line, WeakMap<Part, Part>>(
  Object.values(OUTLINES).flatMap((lines) => lines.map((line) => [line, new WeakMap()] as const)),
);

function lineAround(part: Part, line: Line): Part {
  const known = made.get(line)!;
  if (!known.has(part)) known.set(part, { ...part, line });
  return known.get(part)!;
}

/** A model with a line around it: a thin one that smooths a character's edge, or the heavy one of all that harms. */
export function outlined(model: Model, look: keyof typeof OUTLINES): Model {
  // A line could not follow the waves of a tail.
  const edge = model.filter(({ at, joint }) => at[2] > FRONT && joint !== "sweat" && joint !== "tail");
  return [...OUTLINES[look].flatMap((line) => edge.map((part) => lineAround(part, line))), ...model];
}
