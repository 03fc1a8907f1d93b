import { expect, test } from "vitest";
import { CATALOG } from "../../src/games/catalog";
import { loadGoldGhost } from "../../src/games/gold";
import { findLevel } from "../../src/games/levels";
import { verify } from "../../src/games/recordings";
import { stack } from "../../src/games/stack/rules";
import { starsIn } from "../../src/progress/characters";
import { hasGold } from "../../src/progress/gold";
import { merge } from "../../src/progress/merge";
import { readSave } from "../../src/progress/read-save";
import { createSave } from "../../src/progress/save";
import { inputOf, tickOf } from "../../src/simulation/input-log";
import { byRank, resultOf } from "../../src/simulation/ranking";
import { createSetup } from "../../src/simulation/setup";
import { setUp } from "../activity/play";
import { releasedLevel } from "../pinned/released-levels";

const FIRST = findLevel("stack-1");
const ghost = await loadGoldGhost(FIRST);
const { goldPlayersOf } = await CATALOG.stack.loadLab();

/** The taps of a run on a level that ranks above the first level's gold ghost. */
function winningLog(level) {
  const { better } = goldPlayersOf(createSetup(2, { level }));
  for (let index = 0; index < 50; index++) {
    const log = [];
    if (byRank(resultOf(stack, better(index, log)), resultOf(stack, verify(ghost).end)) < 0) return log;
  }
  throw new Error("No run beat the ghost");
}

/** Finishes an activity with these taps, and gives the save once the ghost has been loaded and compared. */
async function saveAfter(log, activity = {}, assist = null) {
  const { flow, store, progress, start, until } = setUp();
  if (assist) flow.setAssist(0, assist);
  start({ kind: "level", rules: stack, id: FIRST.id, level: FIRST.level, ...activity });
  for (const entry of log) flow.attempt.timeline.enter(tickOf(entry), 0, inputOf(entry));
  until(() => flow.screen === "over");
  expect([flow.run.outcome, !!flow.attempt.timeline.setup.assist]).toEqual(["finished", !!assist]);
  await progress.goldJudge;
  return store.save;
}

test("a run that ranks above the gold ghost earns the mark, which is no star, and a draw does not", async () => {
  const save = await saveAfter(winningLog(FIRST.level));
  expect([hasGold(save, FIRST.id), starsIn(save, "stack")]).toEqual([true, 3]);
  expect(hasGold(await saveAfter(ghost.log), FIRST.id)).toBe(false);
});

test("the same taps earn no mark with assist, or in a run that does not count for the level", async () => {
  const log = winningLog(FIRST.level);
  expect((await saveAfter(log, {}, { speed: 1, shields: 0, ring: true })).stars).toEqual({ "stack-1": 7 });
  const setup = createSetup(2, { level: FIRST.level });
  const source = { kind: "level", rules: stack, id: FIRST.id, level: FIRST.level };
  expect((await saveAfter(log, { kind: "practice", setup, start: stack.start(setup), source })).stars).toEqual({});
});

test("an earlier form of the level wins its stars, but no mark", async () => {
  const { level } = releasedLevel(FIRST.id);
  expect((await saveAfter(winningLog(level), { level })).stars).toEqual({ "stack-1": 7 });
});

test("the mark is read back, and survives a merge from either side", async () => {
  const { save, fault } = readSave(JSON.stringify(await saveAfter(winningLog(FIRST.level))));
  const other = createSave({ stars: { "stack-1": 1 } });
  expect([fault, hasGold(merge(save, other), FIRST.id), hasGold(merge(other, save), FIRST.id)]).toEqual([
    null,
    true,
    true,
  ]);
});
