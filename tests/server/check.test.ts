import { expect, test } from "vitest";
import { record } from "../../scripts/record";
import { CATALOG } from "../../src/games/catalog";
import { releasedLevel } from "../pinned/released-levels";
import { verify } from "../../src/games/recordings";
import { writeRecording } from "../../src/recording/write";
import { checkRun, identify } from "../../src/server/boards/check";
import checkText from "../../src/server/boards/check.worker";
import { entry } from "../../src/simulation/input-log";
import { fc } from "../seeded";

// Copies of stored runs are recognised by these. A change needs a migration.
test.for([
  ["stack-1", "BmBgQiW5N4IERBRCuRAF5wKt9Tu"],
  ["climb-1", "sQQYJisPoZSlDHGuN4L0fKUkTBz"],
])("the bot's run on %s keeps its fingerprint", ([id, fingerprint]) => {
  const { mode, level } = releasedLevel(id);
  const run = record(CATALOG[mode].rules, "", () => false, { level });
  expect([identify(run).fingerprint, checkRun(run, 0).fingerprint]).toEqual([fingerprint, fingerprint]);
});

test.for(Object.keys(CATALOG))("whatever the inputs, the server finds the score of %s that the page finds", (mode) => {
  const honest = record(CATALOG[mode].rules, "one", ({ tick }) => tick === 1200);
  const stray = fc.tuple(fc.integer({ min: 500, max: honest.ticks - 1 }), fc.nat(63));
  fc.assert(
    fc.property(fc.uniqueArray(stray, { selector: ([tick]) => tick }), (strays) => {
      const kept = honest.log.filter((packed) => packed < entry(500, 0, 0));
      const log = [...kept, ...strays.map(([tick, input]) => entry(tick, 0, input))].sort((a, b) => a - b);
      const { recording } = verify({ ...honest, log });
      const checked = checkRun({ ...honest, log, score: recording.score }, 0);
      expect(checked).toMatchObject({ points: recording.score, recording: writeRecording(recording) });
    }),
    { numRuns: 30 },
  );
});

test("a run of a game that this build does not have is refused", async () => {
  const text = writeRecording({ ...record(CATALOG.stack.rules, "one", ({ tick }) => tick === 600), mode: "gone" });
  expect((await checkText({ purpose: "post", text, now: 0, maxTicks: Infinity })).refusal.code).toBe("runOfOtherGame");
});
