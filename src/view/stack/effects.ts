import { GOLD, INK, spray } from "../effects";
import type { Particle } from "../particles";
import { gem, GLOW, rings, SPARKLE, veil } from "../shapes";

const CHEVRON = gem(
  [
    [0, 0.75],
    [1, -0.25],
    [0.62, -0.62],
    [0, -0.02],
    [-0.62, -0.62],
    [-1, -0.25],
  ],
  0,
);

function jumpToken(colour: string, size: number): Particle[] {
  return [
    { shape: CHEVRON, colour: INK, size: [size * 1.3, size * 1.3], at: [0, -size * 0.16] },
    { shape: CHEVRON, colour, size: [size, size] },
  ];
}

/** Above the penguin's head: bright while it has its jump, small and grey once that is spent. */
export const JUMP_READY = jumpToken(GOLD, 0.24);
export const JUMP_SPENT = jumpToken("#aab6cf", 0.16);

/** A sheet of shimmering air whose inner face is at x = 0. */
export const WALL: Particle[] = [
  {
    shape: veil(
      [
        [0, 1],
        [0.035, 1],
        [0.04, 0.36],
        [0.4, 0],
      ],
      [
        [-1.2, 0],
        [0, 1],
        [2, 0.8],
        [7.5, 0],
      ],
    ),
    colour: "#e6f8ff70",
    size: [1, 1],
    depth: 0.6,
  },
];

/** Gathers at the wall where the next block is about to come through, moving towards +x. */
export const GATE: Particle[] = [
  { shape: GLOW, colour: "#d8fbffb0", size: [0.9, 1.05] },
  ...spray(6, (between) => ({
    shape: SPARKLE,
    colour: "#ffffff",
    size: [0.17, 0.05],
    life: -0.5,
    delay: between(0, 0.5),
    at: [0, between(-0.4, 0.4)],
    velocity: [between(2, 4), 0],
  })),
];

/** Behind a block that moves towards +x, from its trailing edge. */
export const WAKE: Particle[] = [
  {
    shape: veil(
      [
        [-1.5, 0],
        [0.2, 1],
      ],
      [
        [-0.42, 0],
        [-0.25, 1],
        [0.25, 1],
        [0.42, 0],
      ],
    ),
    colour: "#e8fbff70",
    size: [1, 1],
    depth: 0.4,
  },
  ...spray(3, (between, _, i) => ({
    shape: veil(
      [
        [-1, 0],
        [0, 1],
      ],
      [
        [-0.016, 1],
        [0.016, 1],
      ],
    ),
    colour: "#ffffffe0",
    size: [between(0.7, 1), between(1, 1.4)],
    at: [0, (i - 1) * 0.24],
    depth: 0.3,
  })),
];

/** Closes in on the penguin as the moment to tap comes near. */
export const HINT_RING: Particle[] = [
  {
    shape: rings(40, [
      [0.93, 0],
      [0.945, 1],
      [1, 1],
      [1.015, 0],
    ]),
    colour: GOLD,
    size: [1, 1],
  },
];
export const HINT_MARK: Particle[] = [
  {
    shape: rings(40, [
      [0.9, 0],
      [0.92, 1],
      [1, 1],
      [1.02, 0],
    ]),
    colour: "#ffffffb0",
    size: [1, 1],
    depth: -0.8,
  },
];
