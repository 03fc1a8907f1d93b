import type { Level } from "../simulation/level";
import { words } from "../words/results";
import type { GameDefinition } from "./definition";

/** How far a run came on a level, with its unit. In a fight that is the harm done. */
export function describeDistance(definition: GameDefinition, level: Level, distance: number): string {
  return level.fight ? words.fight.harm(distance) : definition.describeDistance(distance);
}
