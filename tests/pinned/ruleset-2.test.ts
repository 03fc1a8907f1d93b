import { expect, test } from "vitest";
import { CATALOG } from "../../src/games/catalog";
import { findRecordingText } from "../../src/recording/link";
import { readRecording } from "../../src/games/recordings";
import { verify } from "../../src/games/recordings";
import { starsOf } from "../../src/simulation/level";
import { rulesetOf } from "../../src/simulation/ruleset";
import { fingerprintRun } from "./fingerprint";
import outcomes from "./link-outcomes-2.json";
import links from "./released-2/links.json";
import pinned from "./ruleset-2.json";

// Links and the boards' rows depend on ruleset 2. If one of these fails, fix the code, not the pin.

test.for(Object.keys(pinned.tuning))("its values for %s are as released", (mode) => {
  expect(rulesetOf(CATALOG[mode].rules.rulesets, 2).tuning).toMatchObject(pinned.tuning[mode]);
});

test.for(pinned.runs)("$mode run %# plays the same", ({ text, hashes }) => {
  expect(fingerprintRun(text)).toBe(hashes);
});

test.for(links.map((link, index) => ({ ...link, index })))(
  "released link $index, of $about, gives its score, length, stars, fish and the same state all the way",
  ({ link, score, ticks, index }) => {
    const text = findRecordingText(link);
    const { recording, end } = verify(readRecording(text));
    expect([recording.score, recording.ticks]).toEqual([score, ticks]);
    expect([starsOf(end), end.players[0].tally.fish ?? 0, fingerprintRun(text)]).toEqual(outcomes[index]);
  },
);
