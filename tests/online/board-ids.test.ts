import { expect, test } from "vitest";
import { LEVELS } from "../../src/games/levels";
import { releasedLevel } from "../pinned/released-levels";
import { record } from "../../scripts/record";
import { CATALOG } from "../../src/games/catalog";
import { playedPartOf } from "../../src/games/level-file";
import { BoardIds, levelPoints } from "../../src/online/boards";
import { resultOf } from "../../src/simulation/ranking";
import { verify } from "../../src/games/recordings";

const idOf = ({ mode, level }) => new BoardIds(mode, 2).level(level);

/** The same level with other words and another look, and every default written out. */
function reworded({ mode, level }) {
  const spelled =
    mode === "stack"
      ? {
          pace: 1,
          ...level,
          feat: { inRow: false, ...(level.feat ?? { count: 1, landing: "perfect" }) },
          blocks: level.blocks.map((each) => ({
            volley: false,
            fog: false,
            before: [],
            wait: 500,
            kind: "plain",
            ...each,
          })),
        }
      : {
          dangers: [],
          feat: { of: "throws", count: 0 },
          ...level,
          platforms: level.platforms.map((each) => ({ phase: 0, fish: false, booster: null, kind: "plain", ...each })),
        };
  return { mode, level: { ...spelled, title: "Other", idea: "Other", zone: "space", boss: "fox" } };
}

// Stored rows are found by these. A change needs a migration.
test.for([
  ["stack-1", "stack/2/level/a25156dfa4af8c1f001c12bc0ecd20ba"],
  ["climb-1", "climb/2/level/9c9b9056996bae3a7db6b77a2752589d"],
])("the released board of %s keeps its id", ([level, id]) => expect(idOf(releasedLevel(level))).toBe(id));

test("each built-in level has a board of its own, whatever its words, its look and its spelled-out defaults", () => {
  expect(new Set(LEVELS.map(idOf)).size).toBe(LEVELS.length);
  expect(LEVELS.map(reworded).map(idOf)).toEqual(LEVELS.map(idOf));
});

test("levels that share a board play the same", () => {
  for (const each of LEVELS) {
    const run = record(CATALOG[each.mode].rules, "", ({ tick }) => tick === 7200, { level: each.level });
    const outcomeOn = (level) => {
      const { end } = verify({ ...run, setup: { ...run.setup, level } });
      return [
        end.tick,
        end.players[0].score,
        end.players[0].tally,
        levelPoints(resultOf(CATALOG[each.mode].rules, end)),
      ];
    };
    const bare = JSON.parse(playedPartOf(each.mode, each.level));
    expect([outcomeOn(reworded(each).level), outcomeOn(bare)], each.id).toEqual(Array(2).fill(outcomeOn(each.level)));
  }
});
