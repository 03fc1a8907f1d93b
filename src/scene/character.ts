import { outlined } from "./outlines";
import type { Sound } from "../audio/effects";
import type { Model, Part } from "./model";

/** What a character wears. A piece of the wardrobe takes the place of the theme's own in the same spot. */
export type Outfit = Partial<Record<Spot, Model>>;
type Spot = "head" | "face" | "neck";

/** Goals for the numbers of a pose that a character eases towards. src/scene/figures.ts says what each does. */
export type Stance = Readonly<Record<"stretch" | "wings" | "flail" | "eyes" | "wind", number>>;
export type StanceName = "standing" | "worried" | "cheering" | "rising" | "falling" | "tumbling" | "lying";

/** A character that a player can choose. It changes the look and the voice, and no rule. */
export interface Character {
  /** It stands on y = 0, faces -z, and is about 1.15 wide and 1.35 tall. */
  body: Model;
  /** Outfits are modelled on a body of that size. For each spot, how to move a piece onto this one. */
  fit: Partial<Record<Spot, { offset: readonly [x: number, y: number, z: number]; scale: number }>>;
  /** The colours that change when player 2 is the same character. */
  secondColours: Readonly<Record<string, string>>;
  /** A rising or falling character's `stretch` is the most that its speed gives. */
  stances: Record<StanceName, Stance>;
  /** How far it rocks as it stands, in radians, how quickly, and how fast it turns a somersault as it rises. */
  gait: { sway: number; tempo: number; somersault: number };
  voice: Sound;
}

/** A character in its clothes. */
export interface Look extends Pick<Character, "stances" | "gait"> {
  model: Model;
}

/** Player 2 wears this in place of any cloth. */
const SECOND_CLOTH = "#19c79a";

function fitPart(part: Part, { offset, scale }: NonNullable<Character["fit"][Spot]>): Part {
  const scaled = <Point extends readonly number[]>(point: Point, by: readonly number[] = []): Point =>
    point.map((value, axis) => value * scale + (by[axis] ?? 0)) as unknown as Point;
  return {
    ...part,
    at: scaled(part.at, offset),
    size: scaled(part.size),
    pivot: part.pivot && scaled(part.pivot, offset),
    markings: part.markings?.map((marking) => ({
      ...marking,
      at: scaled(marking.at),
      size: scaled(marking.size),
      pivot: marking.pivot && scaled(marking.pivot),
    })),
  };
}

export function dress(
  { body, fit, secondColours, stances, gait }: Character,
  outfit: Outfit,
  isSecondPlayer: boolean = false,
): Look {
  const clothes = (Object.entries(outfit) as [Spot, Model][]).flatMap(([spot, parts]) =>
    parts.map((part) => (fit[spot] ? fitPart(part, fit[spot]) : part)),
  );
  const recolour = (part: Part): Part => {
    const colour = part.joint === "cloth" || part.joint === "tail" ? SECOND_CLOTH : secondColours[part.colour];
    return isSecondPlayer && colour ? { ...part, colour } : part;
  };
  return { model: outlined([...body, ...clothes].map(recolour), "hero"), stances, gait };
}
