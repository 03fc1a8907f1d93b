import { expect, test } from "vitest";
import { COURSES } from "./courses";
import pinned from "./course-hashes.json";

// If this fails, released links and the boards' rows have changed their course: fix the code, not the pin.

test("every ruleset and level rule gives the courses and values that were released", () => {
  expect(Object.fromEntries(Object.entries(COURSES).map(([name, hash]) => [name, hash()]))).toEqual(pinned);
});
