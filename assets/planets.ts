import { clamp } from "../src/physics/scalar";
import { smoothstep } from "../src/scene/easing";
import { grid, times, TURN } from "../src/scene/geometry";
import { WORLD_RADIUS, worldLight } from "../src/scene/scenery/limb";
import type { Point } from "../src/scene/scenery/painter";
import { halo } from "./clouds";
import { arc, globe, glowing, graded, oval, placed, ribbon, type Picture } from "./cutouts";

// Pictures of what is above the air.

/** Wraps a map around the world as it is seen from orbit. About -5 to 5 shows across a phone, and -5 to 5 up. */
export function onWorld(map: Picture): Picture {
  return map.map((shape) => ({
    ...shape,
    points: shape.points.map(([east, north, own]): Point => {
      const [longitude, latitude] = [0.1 * east, 0.8 + 0.1 * north];
      const across = WORLD_RADIUS * Math.sin(longitude);
      const up = WORLD_RADIUS * Math.cos(longitude) * Math.sin(latitude);
      return [across, up - WORLD_RADIUS, { ...own, light: worldLight(across, up) * (shape.light ?? 1) }];
    }),
  }));
}

/** The side of a ball of radius 1 that is turned from the sun fades into the sky. */
function halfLit(picture: Picture, depth: number): Picture {
  return graded(picture, (x, y) => ({ haze: depth * smoothstep(-0.7, 0.9, 0.85 * x - 0.5 * y) }));
}

/** Of radius 1, in `rings` of these colours from the inside out, whose far side fades into the sky. */
export function planet(bands: readonly string[], rings: readonly string[], taper: number = 0): Picture {
  const half = (from: number): Picture =>
    graded(
      rings.map((colour, i) => arc(colour, 1.3 + 0.24 * i, i % 3 === 1 ? 0.18 : 0.245, from, from + 0.5, 0.21)),
      (x, y) => ({ glow: 0.5, haze: clamp(0.28 + 0.6 * y + 0.04 * x * x, 0, 0.85) }),
    );
  return placed(
    [...half(0), ...placed(halfLit(globe(bands, taper), 0.7), 0, 0, 1 - taper, 1 + taper), ...half(0.5)],
    0,
    0,
    1,
    1,
    0.04,
  );
}

/** `depth` is how far its dark side fades. */
export function moon(colour: string, depth: number): Picture {
  const craters = times(11, (i) => {
    const [angle, out, size] = [2.4 * i + 2, 0.26 * Math.sqrt(i + 1), 0.035 + 0.11 * ((0.618 * i + 0.9) % 1) ** 2];
    const hollow = [oval(colour, 0, 0, 0.5, 0.5, 0.5), oval(colour, -0.07, 0.05, 0.42, 0.42, 0.75)];
    // One near the edge is seen from the side.
    return placed(
      hollow,
      out * Math.cos(angle),
      out * Math.sin(angle),
      2 * size * Math.sqrt(1 - out * out),
      2 * size,
      angle / TURN,
    );
  });
  return halfLit([...globe([colour]), ...craters.flat()], depth);
}

/** Of radius 1, on the ground. */
export function crater(colour: string): Picture {
  return placed([oval(colour, 0, 0, 0.5, 0.13, 1), oval(colour, -0.04, 0.012, 0.42, 0.1, 0)], 0, 0, 2);
}

/** Of radius 1, with four arms that wind out from a bright middle. */
export function galaxy(colours: readonly [string, string]): Picture {
  const arms = times(4, (arm) => {
    const spine = times(8, (i) => {
      const [angle, radius] = [(TURN * arm) / 4 + 0.68 * i, 0.12 + 0.125 * i];
      return [
        radius * Math.cos(angle),
        radius * Math.sin(angle),
        (arm % 2 ? 0.06 : 0.1) * Math.sin((Math.PI * (i + 2)) / 9),
      ];
    });
    return ribbon(colours[arm % 2]!, spine.flat());
  });
  const faded = graded(arms, (x, y) => ({ haze: 0.75 * Math.hypot(x, y) }));
  return glowing(
    ...placed(
      [...halo(colours[1], 0), ...faded, oval(colours[0], 0, 0, 0.24), oval("#ffffff", 0, 0, 0.14)],
      0,
      0,
      1,
      0.55,
      -0.06,
    ),
  );
}

/** A stream of glowing gas that slopes across any screen. */
export function nebula(colours: readonly [string, string]): Picture {
  const rows = times(41, (i) => {
    const x = 0.9 * (i - 20);
    const [middle, half] = [-0.6 * x + 0.4 * Math.sin(0.7 * x), 1.6 + 0.35 * Math.sin(1.1 * x)];
    return [-1, -0.35, 0, 0.35, 1].map((share): Point => [
      x,
      middle + share * half,
      { haze: 0.62 + 0.38 * Math.sqrt(Math.abs(share)), colour: colours[share ? 1 : 0] },
    ]);
  });
  return [{ glow: 1, points: rows.flat(), triangles: grid(41, 5) }];
}
