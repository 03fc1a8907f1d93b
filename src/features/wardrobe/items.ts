import type { Prize } from "../../../assets/wardrobe";
import { PRESENTATIONS } from "../../games/presentations";
import { CHARACTER_IDS, CHARACTERS, fishOf, owns, type CharacterId } from "../../progress/characters";
import { goalsOf } from "../../progress/goals";
import type { Save } from "../../progress/save";
import { words } from "../../words/wardrobe";
import { PREVIEWS } from "../picker/themes";

/** The kinds of item. Each is also the name of the setting that holds the chosen one. */
export type ItemKind = "character" | "outfit" | "theme";

/** What it takes to get something that the player does not have. */
interface Lock {
  /** For the tile, and for the line under the tiles. */
  note: string;
  explanation: string;
  /** How near the player is, from 0 to 1. */
  progress: number;
  /** The character, if there are enough fish to buy it. */
  affordable?: CharacterId;
}

export interface Item {
  id: string;
  name: string;
  lock: Lock | null;
}

export function outfitName(prize: string): string {
  return words.outfits[prize as Prize];
}

function outfitsOf(save: Save): Item[] {
  const prizes = goalsOf(save, PRESENTATIONS).map(({ prize, task, target, progress }): Item => {
    const lock = { note: `${progress}/${target}`, explanation: words.toWin(task), progress: progress / target };
    return { id: prize, name: outfitName(prize), lock: progress < target ? lock : null };
  });
  return [{ id: "", name: words.noOutfit, lock: null }, ...prizes];
}

function charactersOf(save: Save): Item[] {
  const fish = fishOf(save);
  return CHARACTER_IDS.map((id) => {
    const { name, price } = CHARACTERS[id];
    const lock: Lock =
      fish >= price
        ? { note: words.fish(price), explanation: words.buy(price), progress: 1, affordable: id }
        : { note: words.fish(price), explanation: words.fishToGo(price - fish), progress: fish / price };
    return { id, name, lock: owns(save, id) ? null : lock };
  });
}

export function itemsOf(kind: ItemKind, save: Save): Item[] {
  if (kind === "theme") return Object.entries(PREVIEWS).map(([id, { name }]) => ({ id, name, lock: null }));
  return kind === "outfit" ? outfitsOf(save) : charactersOf(save);
}
