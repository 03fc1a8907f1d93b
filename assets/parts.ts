import type { Marking, Model, Part } from "../src/scene/model";

// Pieces that several themes build their models from.

/** A pair of eyes with pupils, as markings on a part's front. */
export function eyes(x: number, y: number, size: number, white: string = "#ffffff"): Marking[] {
  const pivot = [x, y] as const;
  return [
    { at: pivot, size: [size, size * 1.1], colour: white, glow: 0.8, joint: "eye", paired: true },
    {
      at: [x - size * 0.2, y - size * 0.15],
      size: [size * 0.5, size * 0.6],
      pivot,
      colour: "#14122a",
      glow: 1,
      joint: "eye",
      paired: true,
    },
  ];
}

/** Frowning brows, whose inner ends are at (x, y, z). */
export function brows(x: number, y: number, z: number, colour: string): Part {
  return { at: [x + 0.1, y + 0.04, z], size: [0.035, 0.15, 0.04], roll: -1.15, colour, paired: true };
}

/** The same for a small face whose middle is at x. */
export function smallBrows(x: number, y: number, z: number): Part[] {
  return [-1, 1].map((side) => {
    return {
      at: [x + side * 0.125, y, z],
      size: [0.038, 0.125, 0.03],
      roll: -1.08 * side,
      sides: 4,
      colour: "#140a28",
      glow: 1,
    };
  });
}

/** A coil between two plates. */
export function spring(coil: string, plate: string): Model {
  return [
    ...[0.08, 0.2, 0.32].map((y, i): Part => ({
      at: [0, y, 0],
      size: [0.24, 0.04, 0.24],
      tube: 0.18,
      roll: i % 2 ? 0.16 : -0.16,
      colour: coil,
    })),
    { at: [0, 0.44, 0], size: [0.38, 0.07, 0.34], boxy: 0.6, colour: plate, glow: 0.3 },
  ];
}

/** A skin in a rim, on legs. */
export function trampoline(rim: string, skin: string, legs: string): Model {
  return [
    { at: [0.45, 0.12, -0.1], size: [0.05, 0.14, 0.05], boxy: 0.7, colour: legs, paired: true },
    { at: [0, 0.3, 0], size: [0.58, 0.03, 0.42], pitch: -0.35, colour: skin },
    { at: [0, 0.3, 0], size: [0.7, 0.08, 0.52], tube: 0.14, pitch: -0.35, colour: rim, glow: 0.3 },
  ];
}

export function feather(vane: string, tip: string): Model {
  return [
    {
      at: [0, 0.55, 0],
      size: [0.19, 0.43, 0.04],
      taper: 0.25,
      colour: vane,
      glow: 0.5,
      markings: [{ at: [0, 0.22], size: [0.1, 0.16], colour: tip, glow: 0.7 }],
    },
    { at: [0, 0.35, -0.06], size: [0.02, 0.38, 0.02], colour: "#fff6dc", glow: 0.6 },
  ];
}

/** Arms that whirl around a dark middle. */
export function vortex(middle: string, arms: readonly string[]): Model {
  const pivot = [0, 0.5, 0] as const;
  const whirl = Array.from({ length: 12 }, (_, i): Part => {
    const [angle, reach] = [(i * Math.PI) / 3 + (i < 6 ? 0 : 0.5), i < 6 ? 0.62 : 0.46];
    const at = [reach * Math.cos(angle), 0.5 + reach * Math.sin(angle), i < 6 ? 0.1 : 0] as const;
    return {
      at,
      size: [0.1, 0.33, 0.03],
      taper: 0.7,
      roll: angle - 0.5,
      sides: 8,
      colour: arms[i < 6 ? 0 : 1]!,
      glow: 0.85,
      joint: "spin",
      pivot,
    };
  });
  return [...whirl, { at: [0, 0.5, -0.1], size: [0.43, 0.43, 0.05], colour: middle, glow: 1 }];
}

/** A spiked ball that scowls as it rolls. It is centred on y = 0.62, and about 1 across. */
export function rollingBall(colour: string, spikeColour: string): Model {
  const spikes = Array.from({ length: 8 }, (_, i): Part => {
    const roll = (i * Math.PI) / 4;
    const at = [-0.41 * Math.sin(roll), 0.62 + 0.41 * Math.cos(roll), 0] as const;
    return { at, size: [0.085, 0.14, 0.06], taper: 0.95, roll, sides: 4, colour: spikeColour, glow: 0.5 };
  });
  return [
    ...spikes,
    {
      at: [0, 0.62, 0],
      size: [0.39, 0.39, 0.39],
      sides: 14,
      colour,
      glow: 0.15,
      markings: eyes(0.14, 0, 0.1, "#fff3b0"),
    },
    ...smallBrows(0, 0.73, -0.46),
  ];
}

/** The body of a low creature that heads right. With a head it is about 1.3 long. */
export function lowBody(coat: string, belly: string): Part {
  return {
    at: [-0.1, 0.27, 0],
    size: [0.5, 0.27, 0.28],
    sides: 12,
    colour: coat,
    markings: [{ at: [0.02, -0.15], size: [0.3, 0.1], colour: belly }],
  };
}
