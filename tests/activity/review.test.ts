import { expect, test } from "vitest";
import { record } from "../../scripts/record";
import { MOMENT_TICKS, reviewRun } from "../../src/features/clips/review";
import { climb } from "../../src/games/climb/rules";
import { findLevel } from "../../src/games/levels";
import { stack } from "../../src/games/stack/rules";
import { finish } from "../../src/simulation/steps";
import { lostAt } from "./play";

const review = (recording) => finish(reviewRun(recording));

function eventsIn({ replay: { timeline }, bestStart }) {
  const types = [];
  timeline.seek(bestStart);
  timeline.listener = ({ type }) => types.push(type);
  timeline.playUntil(bestStart + MOMENT_TICKS);
  return types;
}

test("the best moment is where the perfects are, though plain landings come before and after", () => {
  const play = ({ players: [{ block, canJump, tally }] }) => {
    const late = tally.blocks >= 6 && tally.blocks < 10 ? 0 : 12;
    return Number(tally.blocks < 18 && canJump && block !== null && block.age >= block.centreTap + late);
  };
  const blocks = Array.from({ length: 30 }, (_, i) => ({ side: i % 2 ? 1 : -1, speed: 4, width: 1.3 }));
  const recording = record(stack, "", () => false, { play, level: { version: 2, ruleset: 2, title: "", blocks } });
  const reviewed = review(recording);
  const perfects = eventsIn(reviewed).filter((type) => type === "perfect").length;
  expect(perfects).toBeGreaterThanOrEqual(3);
  expect(reviewed.bestStart).toBeGreaterThan(0);
  expect(reviewed.bestStart + MOMENT_TICKS).toBeLessThan(recording.ticks - 600);
});

test("a run is proudest at its last landing, and not at its fall", () => {
  const { replay, proudest } = review(lostAt(12, "two"));
  replay.timeline.seek(proudest);
  expect(replay.timeline.run.players[0]).toMatchObject({ score: replay.recording.score, state: "idle" });
});

test.for([
  ["stack-3", stack, "finish"],
  ["stack-10", stack, "bossBeaten"],
  ["climb-8", climb, "bossBeaten"],
])("the moment of a finished %s has its end", ([id, rules, event]) => {
  const recording = record(rules, "", () => false, { level: findLevel(id).level });
  const reviewed = review(recording);
  expect(eventsIn(reviewed)).toContain(event);
  expect(reviewed.proudest).toBe(recording.ticks);
});

test("a run with no score and a climb both have a moment", () => {
  expect(review(lostAt(0, "three"))).toMatchObject({ bestStart: 0, proudest: 0 });
  const climbed = review(record(climb, "four", ({ tick }) => tick > 9000));
  expect(eventsIn(climbed).some((type) => ["stomp", "splat", "jetpack", "trampoline"].includes(type))).toBe(true);
});
