import { expect, test } from "vitest";
import { record } from "../../scripts/record";
import { CATALOG } from "../../src/games/catalog";
import { releasedLevel } from "../pinned/released-levels";
import { verify } from "../../src/games/recordings";
import { levelPoints, readLevelPoints } from "../../src/online/boards";
import { MAX_TICKS } from "../../src/recording/recording";
import { byRank, resultOf } from "../../src/simulation/ranking";
import { fc } from "../seeded";

/** Mostly small or at the limit, so that runs often tie in one measure and the next one has to decide. */
const between = (min, max) => fc.oneof(fc.constantFrom(min, min + 1, max), fc.integer({ min, max }));
const finishedRun = (perfects) =>
  fc.record({
    score: fc.nat(),
    distance: fc.nat(),
    isFinished: fc.constant(true),
    stars: between(1, 3),
    fish: between(0, 4095),
    perfects,
    ticks: between(1, MAX_TICKS),
  });

test.for([
  ["stack", between(0, 10_000)],
  ["climb", fc.constant(null)],
])("a board of %s orders finished runs as byRank does, and its points can be read back", ([, perfects]) => {
  fc.assert(
    fc.property(finishedRun(perfects), finishedRun(perfects), (a, b) => {
      expect(Math.sign(levelPoints(b) - levelPoints(a))).toBe(Math.sign(byRank(a, b)));
      const ticks = a.perfects === null ? a.ticks : null;
      expect(readLevelPoints(levelPoints(a))).toEqual({
        stars: a.stars,
        fish: a.fish,
        perfects: a.perfects,
        ticks,
      });
    }),
    { numRuns: 1000 },
  );
});

// Stored rows are compared with new ones, so these are what the released server gave the bot's runs.
test.for([
  ["stack-1", 8589934606],
  ["climb-1", 12893285740],
])("a run on %s keeps its points", ([id, points]) => {
  const { mode, level } = releasedLevel(id);
  const { rules } = CATALOG[mode];
  const { end } = verify(record(rules, "", () => false, { level }));
  expect(levelPoints(resultOf(rules, end))).toBe(points);
});
