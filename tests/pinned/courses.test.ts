import { expect, test } from "vitest";
import { COURSES } from "./courses";
import courseHashes from "./course-hashes.json";
import kindHashes from "./kind-hashes.json";

// If this fails, released links and the boards' rows have changed their course: fix the code, not the pin.

test("every ruleset, level rule and kind does what it did when it was released", () => {
  expect(Object.fromEntries(Object.entries(COURSES).map(([name, hash]) => [name, hash()]))).toEqual({
    ...courseHashes,
    ...kindHashes,
  });
});
