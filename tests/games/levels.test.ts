import * as v from "valibot";
import { expect, test } from "vitest";
import { record } from "../../scripts/record";
import { climb } from "../../src/games/climb/rules";
import { takeOff } from "../../src/games/climb/rules/flight";
import { ClimbLevelSchema } from "../../src/games/climb/rules/level-schema";
import { searchUp } from "../../src/games/climb/rules/search";
import { stack } from "../../src/games/stack/rules";
import { readRecording } from "../../src/games/recordings";
import { verify } from "../../src/games/recordings";
import { writeRecording } from "../../src/recording/write";
import { evenly, fc } from "../seeded";
import { playClimb } from "./climb/play";
import { CLIMB_LEVEL, STACK_LEVEL } from "./levels";
import { playStack } from "./stack/play";

const botPlays = (rules, level, options) => record(rules, "", (run) => run.tick === 20_000, { level, ...options });

test.for([
  [stack, STACK_LEVEL],
  [climb, CLIMB_LEVEL],
])("level %# is only data: the bot finishes it, and it travels whole in its recording", ([rules, level]) => {
  const played = botPlays(rules, level);
  const { recording, end, timeline } = verify(readRecording(writeRecording(played)));
  expect(recording).toEqual(played);
  expect(end).toMatchObject({ outcome: "finished", endedAt: played.ticks - 1, players: [{ finished: true }] });
  expect(end.events.filter(({ type }) => type === "finish")).toHaveLength(1);
  timeline.seek(played.ticks + 1000);
  expect([rules.isStill(timeline.run), timeline.run.outcome, timeline.run.players[0].score]).toEqual([
    true,
    "finished",
    played.score,
  ]);
});

test("a level of Stack gives its own blocks, and can be lost", () => {
  const { player, meet, until, run } = playStack({ level: STACK_LEVEL });
  const plans = [0, 1].map(() => [player.plan, meet()][0]);
  expect(plans).toMatchObject([
    { kind: "plain", side: -1, speed: 4.5 },
    { kind: "narrow", side: 1, wait: 36, introduces: [["narrow"]] },
  ]);
  until(() => run.outcome !== "playing");
  expect([run.outcome, player.score]).toEqual(["lost", 2]);
});

test("no boost skips any of a level", () => {
  const level = { ...STACK_LEVEL, blocks: Array(12).fill(STACK_LEVEL.blocks[0]) };
  const { end } = verify(botPlays(stack, level));
  expect(end).toMatchObject({ outcome: "finished", players: [{ score: 12, tally: { perfects: 12, boosts: 0 } }] });
});

test("of two climbers, the first to finish wins", () => {
  const play = (run, player) => (player === 0 ? 0 : climb.bot(run, player));
  const { end } = verify(botPlays(climb, { ...CLIMB_LEVEL, finish: 9 }, { players: 2, play }));
  expect([end.outcome, climb.winner(end)]).toEqual(["finished", 1]);
});

test("Climb's search finds the way through a level, and none where a step is missing", () => {
  const reach = (platforms) =>
    searchUp(playClimb({ level: { ...CLIMB_LEVEL, platforms } }).run, CLIMB_LEVEL.finish).height;
  expect(reach(CLIMB_LEVEL.platforms)).toBeGreaterThanOrEqual(30);
  expect(reach(CLIMB_LEVEL.platforms.filter(({ y }) => y !== 12))).toBeLessThan(12);
});

test("wherever a level puts its dangers, a flight ends clear of them", () => {
  fc.assert(
    fc.property(
      fc.array(evenly(5, 60), { maxLength: 12 }),
      fc.constantFrom("monster", "ufo", "hole"),
      (heights, kind) => {
        const dangers = heights.map((y) => ({ kind, x: 0, y, phase: 0 }));
        const { run, player, until, count } = playClimb({
          level: { ...CLIMB_LEVEL, finish: 500, platforms: [], dangers },
        });
        takeOff(run, player, "jetpack", 20);
        until(() => count("vanish") || player.state === "out");
        until(() => player.state !== "jumping" && player.body.bounce.y === 0);
        expect([player.state, count("stomp")]).toEqual(["falling", 0]);
      },
    ),
  );
});

test("a level with too much in one place is refused", () => {
  const fits = (count) =>
    v.is(ClimbLevelSchema, { ...CLIMB_LEVEL, dangers: [], platforms: Array(count).fill(CLIMB_LEVEL.platforms[0]) });
  expect([fits(48), fits(49)]).toEqual([true, false]);
});
