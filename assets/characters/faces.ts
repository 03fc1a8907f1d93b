import type { Marking } from "../../src/scene/model";

const DARK = "#10142e";

/** Markings for three faces that take the place of a character's eyes, the right one of which is at (x, y). */
export function faces(x: number, y: number): Marking[] {
  const shared = { pivot: [x, y], glow: 1, paired: true } as const;
  const stroke = (joint: "joy" | "daze", across: number, length: number, roll: number): Marking => {
    return { ...shared, joint, at: [x + across, y], size: [length, 0.03], roll, colour: DARK };
  };
  const disc = (radius: number, colour: string): Marking => {
    return { ...shared, joint: "impact", at: [x, y], size: [radius, 1.15 * radius], colour };
  };
  return [
    // Two arches.
    stroke("joy", -0.043, 0.085, 0.85),
    stroke("joy", 0.043, 0.085, -0.85),
    // Wide open, with small pupils.
    disc(0.135, DARK),
    disc(0.11, "#ffffff"),
    disc(0.035, DARK),
    // Two crosses.
    stroke("daze", 0, 0.135, 0.8),
    stroke("daze", 0, 0.135, -0.8),
  ];
}
