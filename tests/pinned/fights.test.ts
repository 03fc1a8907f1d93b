import { expect, test } from "vitest";
import { readRecording, verify } from "../../src/games/recordings";
import { BOSSES } from "../../src/simulation/fight";
import { starsOf } from "../../src/simulation/level";
import pinned from "./fights.json";
import { fingerprintRun } from "./fingerprint";

// Links and the boards' rows depend on the bosses' rules. If one of these fails, fix the code, not the pin.

test("each boss has pinned runs", () => {
  expect(new Set(pinned.map(({ boss }) => boss))).toEqual(new Set(BOSSES));
});

test.for(pinned)("run %# against the $boss plays the same", ({ text, health, stars, hashes }) => {
  const { end } = verify(readRecording(text));
  expect([end.players[0].fight.health, starsOf(end), fingerprintRun(text)]).toEqual([health, stars, hashes]);
});
