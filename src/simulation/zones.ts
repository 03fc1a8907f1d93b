/** The stretches of the way up, which both games share. Each has its own look and brings its own trouble. */
export const ZONES = [
  "shore",
  "foothills",
  "summit",
  "clouds",
  "storm",
  "mist",
  "sunset",
  "night",
  "orbit",
  "space",
] as const;

export type Zone = (typeof ZONES)[number];
