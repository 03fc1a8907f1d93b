import { expect, test } from "vitest";
import { CATALOG } from "../../src/games/catalog";
import { rulesetOf } from "../../src/simulation/ruleset";
import { MODE_NAMES } from "../../src/simulation/setup";
import { fingerprintCourses, fingerprintRun } from "./fingerprint";
import pinned from "./ruleset-2.json";

// Links and the boards' rows depend on ruleset 2. If one of these fails, fix the code, not the pin.

test.for(MODE_NAMES)("its values and its courses for %s are as released", (mode) => {
  expect(rulesetOf(CATALOG[mode].rules.rulesets, 2).tuning).toMatchObject(pinned.tuning[mode]);
  expect(fingerprintCourses(mode, 2)).toBe(pinned.courses[mode]);
});

test.for(pinned.runs)("$mode run %# plays the same", ({ text, hashes }) => {
  expect(fingerprintRun(text)).toBe(hashes);
});
