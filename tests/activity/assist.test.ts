import { expect, test } from "vitest";
import { record } from "../../scripts/record";
import { watchLosses } from "../../src/features/training/assist-offer";
import { climb } from "../../src/games/climb/rules";
import { findLevel } from "../../src/games/levels";
import { readRecording, verify } from "../../src/games/recordings";
import { stack } from "../../src/games/stack/rules";
import { whyNotPostable } from "../../src/online/postable";
import { openEnvelope } from "../../src/recording/envelope";
import { writeRecording } from "../../src/recording/write";
import { NO_ASSIST } from "../../src/simulation/assist";
import { createSetup } from "../../src/simulation/setup";
import { fingerprintRun } from "../pinned/fingerprint";
import pinned from "../pinned/assisted.json";
import { lostAt, setUp } from "./play";

const ALL = { speed: 0.5, shields: 3, ring: true };

function withAssist(assist, options) {
  const table = setUp(options);
  table.flow.setAssist(0, { ...NO_ASSIST, ...assist });
  return table;
}

test("half the speed plays half the ticks, and a change waits for the next run", () => {
  const { flow, start, wait, clock } = withAssist({ speed: 0.5 });
  start();
  wait(500);
  flow.setAssist(clock.now, NO_ASSIST);
  wait(500);
  expect(flow.run.tick).toBeCloseTo(60, -0.5);
  start();
  wait(1000);
  expect(flow.run.tick).toBeCloseTo(120, -0.5);
});

test.for([
  [stack, "saved"],
  [climb, "rescue"],
])("each shield forgives one loss", ([rules, event]) => {
  const { play, events } = withAssist({ shields: 3 }, { rules });
  play(0);
  expect(events.filter((type) => type === event)).toHaveLength(3);
});

test.for([{ speed: 0.9 }, { shields: 1 }, { ring: true }])(
  "with %j a run keeps a best of its own, and is for no board",
  (assist) => {
    const { flow, store, play, card, clock, progress } = withAssist(assist);
    play(3);
    const { score } = flow.run.players[0];
    expect([Object.keys(store.save.records[2]), card().recordLine]).toEqual([
      ["stack+assist"],
      "Your first record, with assist",
    ]);
    expect([flow.attempt.eligibility.isShareable, whyNotPostable(flow.attempt.recording(), false)]).toEqual([
      true,
      "runAssisted",
    ]);
    expect(Object.values(store.save.totals)).toMatchObject([{ stack: { runs: 1 } }]);
    flow.setAssist(clock.now, NO_ASSIST);
    play(1);
    expect([progress.best, store.save.records[2]["stack+assist"].best]).toEqual([1, score]);
  },
);

test("it earns a level's stars, and their fish", () => {
  const { store, start, playOn, progress } = withAssist(ALL);
  start({ kind: "level", rules: stack, level: findLevel("stack-1").level, id: "stack-1" });
  playOn([99]);
  expect([store.save.stars["stack-1"] & 1, progress.fishEarned > 0]).toEqual([1, true]);
});

test("a room's round does without it, and a race against a plain run has no winner", () => {
  const { flow, race, playOn, card, clock, wait } = withAssist(ALL);
  race(lostAt(1, "hers", { name: "Ann" }));
  playOn([3]);
  expect(card().title).toBe("No winner: other rules");
  flow.open(
    clock.now,
    { kind: "room", rules: stack, setup: createSetup(2, {}), id: null, ticks: 9999, rivals: [], slots: 0 },
    "playing",
  );
  wait(1000);
  expect([flow.run.players[0].shields, flow.run.tick > 110]).toEqual([0, true]);
});

test.for([stack, climb])("only a run with assist is written in format 3, which earlier releases refuse", (rules) => {
  const formats = [undefined, { ...ALL, ring: false }].map((assist) => {
    const text = writeRecording(record(rules, "one", ({ tick }) => tick > 600, { assist }));
    expect(verify(readRecording(text)).recording.setup.assist).toEqual(assist);
    return Number(String.fromCharCode(openEnvelope(text)[1]));
  });
  expect(formats).toEqual([2, 3]);
});

// Links depend on these. If one fails, fix the code, not the pin.
test.for(pinned)("a pinned run of $mode with assist plays the same", ({ text, hashes }) => {
  expect(fingerprintRun(text)).toBe(hashes);
});

test("the offer comes after four early losses in a row, and not to a player who has got far", () => {
  const offersIn = (...scores) => {
    const { flow, store, play, training } = setUp();
    const isTime = watchLosses(flow);
    return scores.map((score) => (play(score), isTime(store.save, training))).indexOf(true);
  };
  expect([offersIn(1, 0, 2, 1), offersIn(1, 0, 2, 12, 1), offersIn(30, 1, 1, 1, 1)]).toEqual([3, -1, -1]);
});
