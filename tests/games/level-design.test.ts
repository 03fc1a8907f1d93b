import { describe, expect, test } from "vitest";
import { CATALOG } from "../../src/games/catalog";
import { describeFeat } from "../../src/games/feats";
import { LEVELS, WORLDS } from "../../src/games/levels";
import { median } from "../../src/games/simulated-players";
import { RELEASED_LEVELS } from "../pinned/released-levels";

// What the built-in levels promise as a set, as far as their data shows it. The first two checks are also given the levels of the
// last release, which they have to fault.

const isCourse = ({ level }) => !level.fight && !level.boss;
const coursesOf = (levels, game) => levels.filter((each) => each.mode === game && isCourse(each));
const listed = (...names) => names.flat().filter(Boolean);

/** For each thing of a level, the names of all that is special about it. */
const FEATURES = {
  stack: ({ blocks }) =>
    blocks.map(({ kind, before, wind, fog, volley, fish }) =>
      listed(kind, before, wind, fog && "fog", volley && "volley", fish && "fish"),
    ),
  climb: ({ platforms, dangers = [] }) =>
    [...platforms, ...dangers].map(({ kind, booster, trait, fish }) => listed(kind, booster, trait, fish && "fish")),
};

/** The widths as they are written, which a narrow block then takes a share of. Climb's fish are off the way up. */
const WIDTHS = {
  stack: ({ blocks }) => blocks.map(({ width }) => width),
  climb: ({ platforms }) =>
    platforms.filter(({ kind, fish }) => !fish && kind !== "ledge" && kind !== "breaking").map(({ width }) => width),
};

/** The levels that have a thing or a rule that no earlier one has, and a median or least width under the last level's. */
function newAndNarrower(courses) {
  const seen = new Set();
  return courses.flatMap(({ id, mode, level }, i) => {
    const known = seen.size;
    for (const idea of listed(level.rule, ...FEATURES[mode](level))) seen.add(idea);
    if (i === 0 || seen.size === known) return [];
    const [now, before] = [level, courses[i - 1].level].map(WIDTHS[mode]);
    return median(now) < median(before) || Math.min(...now) < Math.min(...before) ? [id] : [];
  });
}

const varies = (values, ratio) => Math.max(...values) >= ratio * Math.min(...values);
const everyPair = (things, holds) => things.slice(1).every((thing, i) => holds(things[i], thing));

/** The patterns that a player can see in a level, as true or false. */
const PATTERNS = {
  stack: ({ blocks }) => [
    everyPair(blocks, (a, b) => a.side === b.side),
    everyPair(blocks, (a, b) => a.side !== b.side),
    blocks.some((block, i) => block.volley && block.side !== blocks[i - 1].side),
    blocks.some((block, i) => block.kind && block.kind === blocks[i - 1]?.kind),
    blocks.some(({ fish }) => fish === "back"),
    varies(
      blocks.map(({ width }) => width),
      1.6,
    ),
    varies(
      blocks.map(({ speed }) => speed),
      1.3,
    ),
    varies(
      blocks.map(({ wait = 500 }) => wait),
      5,
    ),
  ],
  // Whether the way up leads round the back.
  climb: ({ platforms }) => [
    !everyPair(
      platforms.filter(({ fish }) => !fish),
      (a, b) => Math.abs(a.x - b.x) < 6,
    ),
  ],
};

/** A level with its numbers and its feat taken out: its rule, its patterns, and which special things it has. */
function withoutNumbers({ mode, level }) {
  const things = new Set(FEATURES[mode](level).map((names) => [...new Set(names)].join(" ")));
  return JSON.stringify([level.rule, PATTERNS[mode](level), [...things].sort()]);
}

/** The levels that are like an earlier one in all of that. */
const repeated = (courses) =>
  courses
    .filter((each, i) => courses.slice(0, i).map(withoutNumbers).includes(withoutNumbers(each)))
    .map(({ id }) => id);

describe.for(["stack", "climb"])("in %s", (mode) => {
  const [courses, released] = [coursesOf(LEVELS, mode), coursesOf(RELEASED_LEVELS, mode)];

  test("no level brings a new idea and narrower footing at once", () => {
    expect(newAndNarrower(courses)).toEqual([]);
    expect(newAndNarrower(released)).not.toEqual([]);
  });

  test("no two levels differ only in numbers", () => {
    expect(repeated(courses)).toEqual([]);
    expect(repeated(released)).not.toEqual([]);
  });
});

describe("in stack", () => {
  const courses = coursesOf(LEVELS, "stack").map(({ level }) => level);

  test("at most 15 feats count perfects, even if all six fights are among them", () => {
    const counting = courses.filter(({ feat }) => ["perfect", "bullseye"].includes(feat.landing));
    expect(counting.length + 6).toBeLessThanOrEqual(15);
  });

  test("no world has the same feat twice", () => {
    for (const { levels } of WORLDS.stack) {
      const feats = levels.map(({ level }) => describeFeat(CATALOG.stack, level).replace(/\d+/, ""));
      expect([...new Set(feats)]).toEqual(feats);
    }
  });

  test("no one width of block has more than a quarter of the fish", () => {
    const widths = courses.flatMap(({ blocks }) => blocks.filter(({ fish }) => fish).map(({ width }) => width));
    const most = Math.max(...widths.map((width) => widths.filter((other) => other === width).length));
    expect(most / widths.length).toBeLessThanOrEqual(0.25);
  });
});
