import { earlierFormsOf, findBuiltIn } from "../../games/built-in";
import { CATALOG } from "../../games/catalog";
import type { GameId } from "../../games/list";
import { BoardIds } from "../../online/boards";
import { rulesetOfLevel, type Level } from "../../simulation/level";

/** The board of one form of a level. */
export interface LevelBoard {
  id: string;
  title: string;
  isFight: boolean;
  /** A row's level, with the words and the look that are to be shown. Its poster may have given it any. */
  dress(posted: Level): Level;
}

/** A level's board. A built-in level has that of its present form first, and then those of its earlier ones. */
export function levelBoardsOf(mode: GameId, ruleset: number, chosen: Level): LevelBoard[] {
  const builtIn = findBuiltIn(mode, chosen);
  const ownId = new BoardIds(mode, ruleset).level(chosen);
  const own = { id: ownId, title: chosen.title, isFight: !!chosen.fight, dress: () => chosen };
  if (!builtIn) return [own];

  const { level } = builtIn;
  const { title, zone, fight, boss = fight?.boss } = level;
  const presentId = new BoardIds(mode, rulesetOfLevel(CATALOG[mode].rules, level)).level(level);
  const earlier = earlierFormsOf(builtIn).map(({ hash, isFight = false, ...form }) => ({
    id: new BoardIds(mode, form.ruleset).levelWithHash(hash),
    title,
    isFight,
    // The present hint may not be true of an earlier form.
    dress: (posted: Level) => ({ ...posted, title, zone, idea: undefined, boss: isFight ? undefined : boss }),
  }));
  const boards = [{ id: presentId, title, isFight: !!fight, dress: () => level }, ...earlier];
  // Under another ruleset even a built-in level has a board to itself.
  return boards.some(({ id }) => id === ownId) ? boards : [own];
}
