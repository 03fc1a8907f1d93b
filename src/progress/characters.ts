import { countStars } from "../simulation/level";
import { GAME_IDS, type GameId } from "../games/list";
import { MISSION_REWARD } from "./missions";
import { totalsOf } from "./records";
import { createSave, type Save } from "./save";
import type { Store } from "./store";

/** Cheapest first, with their prices in fish. assets/characters has the look of each. */
export const CHARACTERS = {
  penguin: { name: "Penguin", price: 0 },
  puffin: { name: "Puffin", price: 10 },
  seal: { name: "Seal pup", price: 30 },
  hare: { name: "Arctic hare", price: 50 },
  fox: { name: "Arctic fox", price: 80 },
  owl: { name: "Snowy owl", price: 120 },
  bear: { name: "Polar bear", price: 160 },
  walrus: { name: "Walrus", price: 210 },
  reindeer: { name: "Reindeer", price: 260 },
  narwhal: { name: "Narwhal", price: 310 },
  mammoth: { name: "Mammoth", price: 360 },
  yeti: { name: "Yeti", price: 420 },
};
export type CharacterId = keyof typeof CHARACTERS;
export const CHARACTER_IDS = Object.keys(CHARACTERS) as CharacterId[];

const STAR_REWARD = 2;

export function owns(save: Save, id: CharacterId): boolean {
  return CHARACTERS[id].price === 0 || save.characters.includes(id);
}

export function forSale(save: Save): { name: string; price: number }[] {
  return CHARACTER_IDS.filter((id) => !owns(save, id)).map((id) => CHARACTERS[id]);
}

export function starsIn(save: Save, mode: GameId): number {
  return Object.entries(save.stars).reduce(
    (sum, [id, stars]) => sum + (id.startsWith(mode) ? countStars(stars) : 0),
    0,
  );
}

/** What has been earned, less what has been spent. Two devices may have spent the same fish: both keep what they bought. */
export function fishOf(save: Save): number {
  const amounts = [
    ...GAME_IDS.map((mode) => (totalsOf(save, mode).fish ?? 0) + STAR_REWARD * starsIn(save, mode)),
    ...Object.values(save.missions).map(({ done }) => MISSION_REWARD * done),
    ...CHARACTER_IDS.map((id) => (owns(save, id) ? -CHARACTERS[id].price : 0)),
  ];
  return Math.max(
    0,
    amounts.reduce((sum, amount) => sum + amount),
  );
}

/** Says whether the player now owns the character. Another tab may have spent the fish, or bought it already. */
export function buy(store: Store, id: CharacterId): boolean {
  store.refresh();
  if (!owns(store.save, id) && fishOf(store.save) >= CHARACTERS[id].price) store.add(createSave({ characters: [id] }));
  return owns(store.save, id);
}
