import { expect, test } from "vitest";
import { CATALOG } from "../../src/games/catalog";
import { CLIMB_BOSSES } from "../../src/games/climb/rules/fight/state";
import { parseLevel } from "../../src/games/level-file";
import { STACK_BOSSES } from "../../src/games/stack/rules/fight/state";
import { createBench, describeCure, findCure } from "../../src/simulation/cure";
import { fc } from "../seeded";

/** `CURES=50` tries that many unfair levels of each kind. */
const COUNT = Number(process.env.CURES ?? 5);
/** A limit that does not depend on the machine's speed. */
const MOST_CHECKS = 300;

const tenths = (min, max) => fc.integer({ min: 10 * min, max: 10 * max }).map((n) => n / 10);
const rarely = (...values) => fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, fc.constantFrom(...values));
const listOf = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength });
const count = (max) => fc.integer({ min: 1, max });
const fightOf = (bosses) =>
  fc.record({ boss: fc.constantFrom(...bosses), health: fc.tuple(count(3), count(3), count(4)), bigHits: count(4) });

const block = (speed, phase) =>
  fc.record({
    kind: rarely("golden", "narrow", "hesitant", "speeder", "slippery", "springy", "pincer"),
    side: fc.constantFrom(-1, 1),
    width: tenths(0.6, 2.5),
    speed,
    fish: rarely("front", "back"),
    before: rarely(["seal"], ["snowball"], ["decoy"]),
    wind: rarely("tail", "head"),
    volley: rarely(true, undefined),
    phase,
  });
const platform = (y) =>
  fc.record({
    kind: rarely("moving", "breaking", "vanishing", "ledge", "blinking"),
    x: tenths(-4, 4),
    y,
    width: tenths(0.6, 3),
    fish: rarely(true),
  });
const danger = (y) => fc.record({ kind: fc.constantFrom("monster", "hole", "ufo"), x: tenths(-4, 4), y });

const KINDS = {
  "Stack levels": [
    "stack",
    fc.record({
      rule: rarely("underwater", "double speed", "perfects only", "wobbly"),
      perfectRange: tenths(0.1, 0.5),
      feat: fc.record({ landing: fc.constantFrom("perfect", "early", "late"), count: count(5), inRow: rarely(true) }),
      blocks: listOf(block(tenths(2, 8), fc.constant(undefined)), 2, 6),
    }),
  ],
  "Stack fights": [
    "stack",
    fc.record({
      perfectRange: tenths(0.2, 0.4),
      fight: fightOf(STACK_BOSSES),
      blocks: listOf(block(tenths(3, 6), fc.constantFrom(1, 2, 3)), 1, 4),
    }),
  ],
  "Climb levels": [
    "climb",
    fc.record({
      rule: rarely("low gravity", "icy", "flood", "hurry"),
      feat: fc.record({ of: fc.constantFrom("seconds", "bounces", "throws", "monsters"), count: count(8) }),
      finish: tenths(8, 18),
      platforms: listOf(platform(tenths(1, 15)), 4, 9),
      dangers: listOf(danger(tenths(4, 15)), 0, 2),
    }),
  ],
  "Climb fights": [
    "climb",
    fc.record({
      fight: fightOf(CLIMB_BOSSES),
      finish: fc.constant(10),
      platforms: listOf(platform(tenths(1, 7)), 0, 4),
      dangers: listOf(danger(tenths(4, 8)), 0, 1),
    }),
  ],
};

/** A feat is one fault wherever it fails, and so is a phase. */
const nameOf = ({ star, at, code, values }) =>
  star === "feat" ? star : `${star} ${code === "noOpening" ? `phase ${values.phase}` : at}`;

test.for(Object.keys(KINDS))(
  "most unfair %s get a cure, which removes the first fault and adds none",
  { timeout: COUNT * 60_000 },
  (kind) => {
    const [mode, levels] = KINDS[kind];
    const format = CATALOG[mode].levelFormat;
    const results = [];
    for (const fields of fc.sample(levels, { numRuns: 5 * COUNT, unbiased: true })) {
      if (results.length === COUNT) break;
      const level = parseLevel(mode, JSON.parse(JSON.stringify({ version: 2, ruleset: 2, title: "", ...fields })));
      const text = JSON.stringify(level);
      const verdict = format.check(level);
      if (verdict.faults.length === 0) continue;
      let checks = 0;
      const start = process.cpuUsage();
      const cure = findCure(
        createBench(CATALOG[mode], () => checks++ < MOST_CHECKS),
        level,
        verdict,
      );
      results.push({ isCured: !!cure, seconds: process.cpuUsage(start).user / 1e6 });
      expect(JSON.stringify(level)).toBe(text);
      if (!cure) continue;
      const [first, ...rest] = verdict.faults.map(nameOf);
      const left = format.check(parseLevel(mode, cure.level)).faults.map(nameOf);
      expect(
        left.filter((name) => name === first || !rest.includes(name)),
        text,
      ).toEqual([]);
      expect(describeCure(format, cure), text).toMatch(/^[A-Z](?!.*(undefined|NaN|\.\d{3}))/);
    }
    const cured = results.filter(({ isCured }) => isCured).length;
    const late = results.filter(({ isCured, seconds }) => isCured && seconds > 20).length;
    const seconds = results.map((result) => result.seconds.toFixed(1)).sort((a, b) => a - b);
    console.log(
      `${kind}: ${cured} of ${COUNT} cured, ${late} of them after 20 s. Median ${seconds[COUNT >> 1]} s, longest ${seconds.at(-1)} s.`,
    );
    expect(results).toHaveLength(COUNT);
    expect(cured / COUNT).toBeGreaterThanOrEqual(0.8);
  },
);
