/** The bands of scenery from the ground up, which all games share. */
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
