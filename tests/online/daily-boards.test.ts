import { expect, test } from "vitest";
import { BoardIds, openDayOf } from "../../src/online/boards";
import { dailySeed } from "../../src/simulation/daily";
import { addDays, dayOf } from "../../src/simulation/days";
import { createSetup } from "../../src/simulation/setup";
import { fc } from "../seeded";

const dailyOf = (day) => createSetup(2, { seed: dailySeed(day) });

test("in every time zone, the player's own day and the seven before it are open", () => {
  const time = fc.integer({ min: Date.parse("2027-01-01"), max: Date.parse("2037-01-01") });
  const quarterHours = fc.integer({ min: -12 * 4, max: 14 * 4 });
  fc.assert(
    fc.property(time, quarterHours, fc.nat(7), (now, offset, daysAgo) => {
      const day = addDays(dayOf(now + offset * 900_000), -daysAgo);
      expect(openDayOf(dailyOf(day), now)).toBe(day);
    }),
  );
});

test("a board opens when its day begins at UTC+14, and closes a week after it ends at UTC-12", () => {
  const [opens, closes] = ["2027-01-04T00:00+14:00", "2027-01-12T00:00-12:00"].map(Date.parse);
  const days = [opens - 1, opens, closes - 1, closes].map((now) => openDayOf(dailyOf("2027-01-04"), now));
  expect(days).toEqual([null, "2027-01-04", "2027-01-04", null]);
});

test("a run counts for the week of its own day, whatever day it is by UTC", () => {
  const weekOf = (day, time) => new BoardIds("stack", 2).week(openDayOf(dailyOf(day), Date.parse(time)));
  expect(weekOf("2027-01-04", "2027-01-04T08:00+13:00")).toBe("stack/2/week/2027-01-04");
  expect(weekOf("2027-01-03", "2027-01-03T20:00-08:00")).toBe("stack/2/week/2026-12-28");
});

test("a level is no daily, whatever its seed", () => {
  expect(openDayOf({ ...dailyOf("2027-01-04"), level: {} }, Date.parse("2027-01-04"))).toBeNull();
});
