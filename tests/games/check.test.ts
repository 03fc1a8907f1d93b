import { expect, test } from "vitest";
import { CATALOG } from "../../src/games/catalog";
import { STARS, starsOf } from "../../src/simulation/level";
import { CLIMB_LEVEL } from "./levels";
import { playStack } from "./stack/play";

const BLOCK = { side: 1, width: 1.5, speed: 4.2 };
const stackLevel = (third, fields) => ({
  version: 1,
  title: "",
  perfectRange: 0.3,
  ...fields,
  blocks: [BLOCK, BLOCK, { ...BLOCK, ...third }, BLOCK],
});
const faultsOf = (mode, level) =>
  CATALOG[mode].levelFormat.check(level).faults.map(({ star, at }) => [star, Math.round(at)]);

test.for([
  [{}, {}, []],
  [{ fish: "front" }, { feat: { landing: "late", count: 4 } }, []],
  [{ speed: 9 }, {}, [["finish", 2]]],
  [{ fish: "back", width: 0.5 }, {}, [["fish", 2]]],
  [{}, { perfectRange: 0.1 }, [["feat", 3]]],
  [{}, { feat: { landing: "perfect", count: 5 } }, [["feat", 3]]],
  [{ speed: 5.2 }, { feat: { landing: "perfect", count: 3, inRow: true } }, [["feat", 3]]],
  [{ speed: 5.2 }, { rule: "perfects only" }, [["finish", 2]]],
])("Stack's check of a third block with %j, in a level with %j, finds %j", ([third, fields, faults]) => {
  expect(faultsOf("stack", stackLevel(third, fields))).toEqual(faults);
});

const withPlatforms = (...more) => ({ ...CLIMB_LEVEL, platforms: [...CLIMB_LEVEL.platforms, ...more] });

test.for([
  ["nothing wrong", withPlatforms({ x: -3, y: 6, width: 1.5, fish: true }), []],
  [
    "a missing step",
    { ...CLIMB_LEVEL, platforms: CLIMB_LEVEL.platforms.filter(({ y }) => y !== 12) },
    [["finish", 10]],
  ],
  [
    "a fish under a ledge",
    withPlatforms({ x: -3.5, y: 6, width: 1, fish: true }, { kind: "ledge", x: -3.5, y: 7, width: 2.4 }),
    [["fish", 6]],
  ],
  ["too little time", { ...CLIMB_LEVEL, feat: { of: "seconds", count: 3 } }, [["feat", 7]]],
  ["a monster too few", { ...CLIMB_LEVEL, feat: { of: "monsters", count: 1 } }, [["feat", 0]]],
  [
    "a jetpack as the only way",
    { ...CLIMB_LEVEL, platforms: [{ x: 0, y: 2, width: 2, booster: "jetpack" }], finish: 25 },
    [],
  ],
])("Climb's check of a level with %s finds where it fails", ([, level, faults]) => {
  expect(faultsOf("climb", level)).toEqual(faults);
});

test.for([
  [[0, 0, 0, 0], STARS.finish + STARS.feat],
  [[14, 0, -14, 0], STARS.finish + STARS.fish],
  [[0, 0, -14, 0], STARS.finish + STARS.fish + STARS.feat],
  [[0, 0, -14, 60], 0],
])("taps that are %j ticks late win the stars %i", ([lateness, stars]) => {
  const level = stackLevel({ fish: "front" }, { feat: { landing: "perfect", count: 2, inRow: true } });
  const { run, meet } = playStack({ ruleset: 2, level });
  for (const late of lateness) meet(late);
  expect(starsOf(run)).toBe(stars);
});
