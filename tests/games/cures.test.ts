import { expect, test } from "vitest";
import { CATALOG } from "../../src/games/catalog";
import { createBench, cureAll, describeCure, findCure } from "../../src/simulation/cure";
import { withFittingCount } from "../../src/simulation/feat-count";

const BLOCK = { side: 1, width: 1.5, speed: 4.2 };
const levelOf = (fields) => ({ version: 2, ruleset: 2, title: "", ...fields });
const stackLevel = (second, fields) =>
  levelOf({ perfectRange: 0.3, ...fields, blocks: [BLOCK, { ...BLOCK, ...second }, BLOCK] });
const steps = (...heights) => heights.map((y) => ({ x: 0, y, width: 1.8 }));
const climbLevel = (fields) => levelOf({ finish: 8, platforms: steps(2.5, 5), ...fields });
const fight = (boss, bigHits = 1) => ({ boss, health: [1, 1, 1], bigHits });
const benchOf = (mode, mayGoOn = () => true) => createBench(CATALOG[mode], mayGoOn);

test.for([
  ["stack", stackLevel({ speed: 9 }), /^Make block 2 slower: 9 → [\d.]+$/],
  ["stack", stackLevel({ speed: 3, fish: "back" }), /^Make block 2 faster: 3 → [\d.]+$/],
  ["stack", stackLevel({}, { feat: { landing: "perfect", count: 9 } }), /^Ask for less in the feat: 9 → 3$/],
  ["stack", stackLevel({}, { perfectRange: 0.1 }), /^Widen the perfect zone: 0\.1 → /],
  ["stack", stackLevel({}, { feat: { landing: "perfect", count: 1, on: "golden" } }), /^Make block 1 of the kind/],
  ["stack", levelOf({ fight: fight("hare"), blocks: [BLOCK] }), /^Make block 1 springy\. Give the boss more health/],
  ["climb", climbLevel({ platforms: steps(2.5, 6.5) }), /^Lower the platform: 6\.5 → 5\.8 m$/],
  ["climb", climbLevel({ finish: 9 }), /^Lower the finish: 9 → 8 m$/],
  ["climb", climbLevel({ finish: 16 }), /^Add 3 platforms, from 7\.8 m up$/],
  [
    "climb",
    climbLevel({ platforms: [...steps(2.5, 5), { x: 0, y: 12, width: 1, fish: true }] }),
    /^Move the fish at 12 m to the platform at 5 m$/,
  ],
  ["climb", climbLevel({ feat: { of: "bounces", count: 1 } }), /^Allow more in the feat: 1 → 3$/],
  ["climb", climbLevel({ fight: fight("puffin"), platforms: [] }), /^Add a ledge at 2\.7 m$/],
  ["climb", climbLevel({ fight: fight("mammoth", 9), platforms: [] }), /^Ask for less in the feat: 9 → 3$/],
])("unfair level %# gets a cure that makes it fair", ([mode, level, sentence]) => {
  const bench = benchOf(mode);
  const cure = findCure(bench, level, bench.check(level));
  expect(describeCure(bench.format, cure)).toMatch(sentence);
  expect(bench.format.check(cure.level).faults).toEqual([]);
});

test("a cure leaves the other faults alone, and curing all leaves none", () => {
  const level = levelOf({ perfectRange: 0.3, blocks: [{ ...BLOCK, speed: 9 }, BLOCK, { ...BLOCK, speed: 9 }] });
  const bench = benchOf("stack");
  const placesIn = (cured) => bench.check(cured).faults.map(({ at }) => at);
  expect([findCure(bench, level, bench.check(level)).level, cureAll(bench, level)].map(placesIn)).toEqual([[2], []]);
});

test("once the time is up, no advice is given that has not been tried", () => {
  const level = stackLevel({ speed: 9 });
  const bench = benchOf("stack", () => false);
  expect(findCure(bench, level, bench.format.check(level))).toBeNull();
});

test.for([
  ["stack", stackLevel({}, { feat: { landing: "perfect", count: 2 } }), 2],
  ["stack", stackLevel({ kind: "golden" }, { feat: { landing: "perfect", count: 3, on: "golden" } }), 1],
  ["climb", climbLevel({ feat: { of: "bounces", count: 0 } }), 4],
  ["climb", climbLevel({ feat: { of: "throws", count: 30 } }), 0],
  ["climb", climbLevel({ feat: { of: "monsters", count: 30 }, dangers: [{ kind: "monster", x: 0, y: 7 }] }), 1],
  ["climb", climbLevel({ feat: { of: "monsters", count: 30 } }), 0],
])("new feat %# starts at a count that suits it", ([mode, level, count]) => {
  expect(withFittingCount(benchOf(mode), level).feat.count).toBe(count);
});
