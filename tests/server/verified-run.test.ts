import { expect, test } from "vitest";
import { record } from "../../scripts/record";
import { stack } from "../../src/games/stack/rules";
import { InputStream } from "../../src/online/input-stream";
import { VerifiedRun } from "../../src/server/rooms/verified-run";
import { entry, tickOf } from "../../src/simulation/input-log";

const { setup, log, score } = record(stack, "one", (run) => run.tick === 2400);
const plan = { rules: stack, setup, ticks: 2400 };
const upTo = (tick) => [tick, 0, ...log.filter((each) => tickOf(each) < tick)];

function runAt(tick, inherited) {
  const run = new VerifiedRun(plan, new InputStream(), inherited, inherited ? tick : 0);
  run.receive(upTo(tick), tick);
  run.advance(tick);
  return run;
}

test("inputs that are 5 s late count, and after a longer cut the score so far stands", () => {
  const run = new VerifiedRun(plan, new InputStream(), undefined, 0);
  for (let tick = 30; tick < 2500; tick += 30) {
    run.advance(tick + 600);
    run.receive(upTo(tick), tick + 600);
  }
  expect(run.result).toMatchObject({ score, end: "survived" });

  const cut = runAt(1000);
  cut.advance(1000 + 720);
  cut.receive(upTo(1700), 1730);
  expect(cut.result).toMatchObject({
    score: record(stack, "one", ({ tick }) => tick === 1000).score,
    ticks: 1000,
    end: "cut",
  });
});

test("a run is never played ahead of the clock", () => {
  const run = new VerifiedRun(plan, new InputStream(), undefined, 0);
  run.receive(upTo(2500), 100);
  run.advance(100);
  expect([run.result, run.checkpoint.result.ticks]).toEqual([null, 100]);
});

const length = upTo(1000).length - 2;
test.for([
  ["changes the past", [1010, 1, log[1] + entry(1, 0, 0)]],
  ["takes back the past", [1010, 0]],
  ["leaves a gap", [1010, length + 1]],
  ["is out of order", [1010, length, entry(1005, 0, 1), entry(1004, 0, 1)]],
  ["is for a second player", [1010, length, entry(1005, 1, 1)]],
  ["is ahead of its own tick", [1010, length, entry(1200, 0, 1)]],
  [
    "has more inputs than hands can make",
    [2400, length, ...Array.from({ length: 1000 }, (_, i) => entry(1001 + i, 0, 1))],
  ],
])("an update that %s ends the run where it stood", ([, update]) => {
  const run = runAt(1000);
  run.receive(update, 1010);
  expect(run.result).toMatchObject({ end: "cut", ticks: 1000 });
});

test("another node takes up a run with the same past, and keeps the score of one with another", () => {
  const { checkpoint } = runAt(1000);
  const same = runAt(1300, checkpoint);
  expect([same.result, same.checkpoint.result.ticks]).toEqual([null, 1252]);
  const other = new VerifiedRun(plan, new InputStream(), checkpoint, 1300);
  other.receive([1300, 0, ...upTo(1300).slice(3)], 1300);
  expect(other.result).toEqual(checkpoint.result);
});
