import { CATALOG } from "../../games/catalog";
import type { GameId } from "../../games/list";
import type { GameLab } from "../../simulation/lab";

/** A game that gives the lab nothing has an empty one. */
export async function loadGameLab(game: GameId): Promise<GameLab> {
  return (await CATALOG[game].loadLab?.()) ?? {};
}
