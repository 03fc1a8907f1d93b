import type { GameId } from "../games/list";
import { countStars } from "../simulation/level";
import { progressWords } from "../words/progress";
import { mapValues, totalOf } from "./counts";
import { createSave, type Save } from "./save";
import type { Store } from "./store";

/** In fish, cheapest first. assets/characters has the look of each character. */
const PRICES = {
  penguin: 0,
  puffin: 10,
  seal: 30,
  hare: 50,
  fox: 80,
  owl: 120,
  bear: 160,
  walrus: 210,
  reindeer: 260,
  narwhal: 310,
  mammoth: 360,
  yeti: 420,
};
export type CharacterId = keyof typeof PRICES;
export const CHARACTER_IDS = Object.keys(PRICES) as CharacterId[];

interface Character {
  id: CharacterId;
  name: string;
  price: number;
}

export const CHARACTERS = mapValues(PRICES, (price, id) => ({
  id,
  price,
  get name(): string {
    return progressWords.characters[id as CharacterId];
  },
})) as Record<CharacterId, Character>;

export function owns(save: Save, id: CharacterId): boolean {
  return PRICES[id] === 0 || save.characters.includes(id);
}

export function forSale(save: Save): Character[] {
  return CHARACTER_IDS.filter((id) => !owns(save, id)).map((id) => CHARACTERS[id]);
}

/** A level's id is its game's, a hyphen and a number. */
export function starsIn(save: Save, mode: GameId): number {
  return totalOf(mapValues(save.stars, (stars, id) => (id.replace(/-\d+$/, "") === mode ? countStars(stars) : 0)));
}

function spentIn(save: Save): number {
  return CHARACTER_IDS.reduce((total, id) => total + (owns(save, id) ? PRICES[id] : 0), 0);
}

/** Two devices may have spent the same fish. Both keep what they bought, and what those fish do not cover is forgiven. */
function forgivenIn(save: Save): number {
  return Math.max(save.fish.forgiven, spentIn(save) - totalOf(save.fish.earnedAtPurchase));
}

/** The fish that are left to spend. */
export function fishOf(save: Save): number {
  // Only a damaged save, which has lost some of its earnings, can come out below 0.
  return Math.max(0, totalOf(save.fish.earned) - spentIn(save) + forgivenIn(save));
}

/** Says whether the player now owns the character. Another tab may have spent the fish, or bought it already. */
export function buy(store: Store, id: CharacterId): boolean {
  store.refresh();
  const { save } = store;
  if (!owns(save, id) && fishOf(save) >= PRICES[id])
    store.add(
      createSave({ characters: [id], fish: { earnedAtPurchase: save.fish.earned, forgiven: forgivenIn(save) } }),
    );
  return owns(store.save, id);
}
