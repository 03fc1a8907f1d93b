import { signal, type Signal } from "@preact/signals";
import type { GameId } from "../../games/list";
import { PRESENTATIONS } from "../../games/presentations";
import { PLAIN_TRAINING, type Training } from "../../games/training";

const loaded: Map<GameId, Signal<Training | undefined>> = new Map();

export async function loadTraining(game: GameId): Promise<Training> {
  return (await PRESENTATIONS[game].loadTraining?.()) ?? PLAIN_TRAINING;
}

/** A game's training, or undefined until it has loaded. A component that asked is then drawn again. */
export function trainingOf(game: GameId): Training | undefined {
  if (!loaded.has(game)) {
    const training = signal<Training | undefined>();
    loaded.set(game, training);
    // If it cannot be loaded, the results are plainer and nothing is demonstrated.
    loadTraining(game).then(
      (own) => (training.value = own),
      () => (training.value = PLAIN_TRAINING),
    );
  }
  return loaded.get(game)!.value;
}
