import type { Sound } from "../audio/effects";
import type { Excitement } from "../audio/tune";
import type { CameraRig } from "../scene/camera";
import type { FightEventType } from "../simulation/fight";
import type { Run } from "../simulation/run";
import { ZONES } from "../simulation/zones";
import type { BossPresentation } from "./bosses";
import type { GameDefinition } from "./definition";

// How a run sounds, in the game and in a clip.

const FULL_STREAK = 8;
/** Each phase of a fight brings in another instrument, as height does. */
const PHASE_HEIGHTS = [0.2, 0.5, 0.9];

export function soundOf(type: string, { sounds }: GameDefinition, boss?: BossPresentation): Sound | undefined {
  return sounds[type] ?? boss?.sounds[type as FightEventType];
}

export function excitementOf({ players }: Run, { streakOf }: GameDefinition, { zoneWanted }: CameraRig): Excitement {
  const { fight } = players[0]!;
  const height = fight ? PHASE_HEIGHTS[fight.phase - 1]! : zoneWanted / (ZONES.length - 1);
  return { height, streak: Math.min(1, Math.max(...players.map(streakOf)) / FULL_STREAK) };
}
