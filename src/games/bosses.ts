import type { Sound } from "../audio/effects";
import type { Tune } from "../audio/tune";
import type { FightSceneFactory } from "../scene/game-view";
import type { Boss, FightEventType } from "../simulation/fight";

/** How one boss looks and sounds. What it does is in its game's `rules/fight`. */
export interface BossPresentation {
  createScene: FightSceneFactory;
  sounds: Record<FightEventType, Sound>;
  tune: Tune;
}

export type GameBosses = Partial<Record<Boss, BossPresentation>>;
