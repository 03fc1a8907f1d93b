import { expect, test } from "vitest";
import { levelBoardsOf } from "../../src/features/boards/level-boards";
import { findBuiltIn } from "../../src/games/built-in";
import { playedPartOf } from "../../src/games/level-file";
import { findLevel } from "../../src/games/levels";
import { BoardIds } from "../../src/online/boards";
import { RELEASED_LEVELS, releasedLevel } from "../pinned/released-levels";
import { STACK_LEVEL } from "./levels";

const boardOf = ({ mode, level }, ruleset = 2) => new BoardIds(mode, ruleset).level(level);
const boardsFrom = ({ mode, level }, ruleset = 2) => levelBoardsOf(mode, ruleset, level).map(({ id }) => id);

test("each released level is still known by its id: `npm run keep-level` comes before a change to one", () => {
  expect(RELEASED_LEVELS).toHaveLength(84);
  expect(RELEASED_LEVELS.map(({ mode, level }) => findBuiltIn(mode, level)?.id)).toEqual(
    RELEASED_LEVELS.map(({ id }) => id),
  );
});

test("a level's released board is listed after its present one, from whichever form it is opened", () => {
  for (const released of RELEASED_LEVELS) {
    const present = findLevel(released.id);
    const boards = [boardOf(present), boardOf(released)];
    expect([boardsFrom(present), boardsFrom(released)], released.id).toEqual([boards, boards]);
  }
});

test("a player's own level has one board, as has a built-in one under another ruleset", () => {
  const own = { mode: "stack", level: STACK_LEVEL };
  expect(boardsFrom(own)).toEqual([boardOf(own)]);
  expect(boardsFrom(findLevel("stack-1"), 1)).toEqual([boardOf(findLevel("stack-1"), 1)]);
});

test("a row of an earlier board plays the earlier level, without its poster's words", () => {
  const { level } = releasedLevel("stack-10");
  const [present, earlier] = levelBoardsOf("stack", 2, findLevel("stack-10").level);
  const shown = earlier.dress({ ...level, title: "Rude", idea: "Rude", zone: "space", boss: "fox" });
  expect(playedPartOf("stack", shown)).toBe(playedPartOf("stack", level));
  expect(shown).toMatchObject({ title: "The Walrus", idea: undefined, zone: "shore", boss: "walrus" });
  expect([present.isFight, earlier.isFight]).toEqual([true, false]);
});
