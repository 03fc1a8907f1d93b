import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CATALOG } from "../../src/games/catalog";
import { findRecordingText } from "../../src/recording/link";
import { readRecording } from "../../src/games/recordings";
import { verify } from "../../src/games/recordings";
import { rulesetOf } from "../../src/simulation/ruleset";
import { GAME_IDS } from "../../src/games/list";
import { findTuningFaults, rowsOf } from "../../src/simulation/tuning";
import { fingerprintRun } from "./fingerprint";

// Ruleset 1 is released. If one of these fails, links in the wild have changed their score: fix the code, not the pin.

const read = (name) => JSON.parse(readFileSync(`tests/pinned/${name}.json`, "utf8"));
const pinned = read("ruleset-1");
const links = read("released-1/links");

test.for(GAME_IDS)("its values for %s are as released, and the table still allows all that it did", (mode) => {
  const { rules, table } = CATALOG[mode];
  // A later mechanic may add a value. The hashes show whether it is neutral here.
  expect(rulesetOf(rules.rulesets, 1).tuning).toMatchObject(pinned.tuning[mode]);
  const ends = [0, 1].map((end) =>
    Object.fromEntries(Object.entries(pinned.ranges[mode]).map(([key, range]) => [key, range[end]])),
  );
  expect(ends.flatMap((values) => findTuningFaults(values, rowsOf(table)))).toEqual([]);
});

test.for(links.map((link, index) => ({ ...link, index })))(
  "released link $index gives its scores, its length and the same state all the way",
  ({ link, scores, ticks, index }) => {
    const text = findRecordingText(link);
    const recording = readRecording(text);
    const { run } = verify(recording).timeline;
    expect([run.players.map(({ score }) => score), run.tick]).toEqual([scores, ticks]);
    expect(fingerprintRun(text)).toBe(pinned.links[index]);
  },
);

test.for(pinned.runs)("unsteady $mode run %#, on a tuning of its own, plays the same", ({ text, changes, hashes }) => {
  expect(fingerprintRun(text, changes)).toBe(hashes);
});
