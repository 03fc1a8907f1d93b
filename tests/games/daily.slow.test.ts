import { expect, test } from "vitest";
import { CLIMB_TWISTS } from "../../src/games/climb/rules/ruleset-2/stretches";
import { searchUp } from "../../src/games/climb/rules/search";
import { STACK_TWISTS } from "../../src/games/stack/rules/ruleset-2/situations";
import { survey } from "../../src/games/stack/lab/survey";
import { dailySeed, weekdayOf } from "../../src/simulation/daily";
import { addDays, dayOf } from "../../src/simulation/days";
import { createSetup } from "../../src/simulation/setup";
import { fc } from "../seeded";
import { playClimb } from "./climb/play";
import { playStack } from "./stack/play";

const MONDAY = "2027-01-04";

test("a daily's seed gives its day of the week, and no other seed has one", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 200_000 }), (days) => {
      const time = days * 86_400_000;
      expect(weekdayOf(dailySeed(dayOf(time)))).toBe((new Date(time).getUTCDay() + 6) % 7);
    }),
  );
  expect(["daily-", "xdaily-2027-01-04", "daily-2027-00-04"].map(weekdayOf)).toEqual([null, null, null]);
});

test.for([...STACK_TWISTS.keys()])("weekday %i has its twist from the start, in both games, and is fair", (weekday) => {
  const seed = dailySeed(addDays(MONDAY, weekday));
  expect(playStack({ ruleset: 2, seed }).run.course.blockAt(4).introduces).toEqual([[STACK_TWISTS[weekday]]]);
  expect([...survey(createSetup(2, { seed }), 130)].filter(({ verdict }) => verdict !== "fair").slice(0, 2)).toEqual(
    [],
  );
  const kindsIn = (each) =>
    JSON.stringify(
      [1, 3, 5, 7].map((screen) =>
        playClimb({ ruleset: 2, seed: each })
          .run.course.screenAt(screen)
          .platforms.map(({ y }) => y),
      ),
    );
  expect(kindsIn(seed), CLIMB_TWISTS[weekday].join()).not.toBe(kindsIn("usual"));
  expect(searchUp(playClimb({ ruleset: 2, seed }).run, 500).height).toBeGreaterThanOrEqual(500);
});
