import { expect, test } from "vitest";
import { isAway } from "../../../src/games/climb/rules/entities";
import { steerTo, THROW } from "../../../src/simulation/input";
import { emptyWorld } from "./play";

const world = () => emptyWorld({ ruleset: 2 });

test("a ledge stops the head from below and the body from the side, and bears from above", () => {
  const below = world();
  const ceiling = below.platform("ledge", 0, 3);
  below.until(() => below.count("bump"));
  expect(below.player.body.y + below.player.body.height).toBeCloseTo(ceiling.y);

  const beside = world();
  beside.platform("ledge", 2.5, 4, { y: 0.1, height: 6 });
  beside.step(steerTo(7));
  beside.until(() => beside.count("bump"));
  expect(beside.player.body.x).toBeCloseTo(2.5 - 0.75 - 0.35);

  const above = world();
  above.platform("ledge", 0, 1);
  above.player.body.y = 3;
  above.until(() => above.player.tally.platforms === 1);
  expect(above.player.body.y).toBeCloseTo(1);
});

test.for([0, 0.6])("a blinking platform at phase %d bears only while it is there", (phase) => {
  const { run, player, platform, until } = world();
  const blinker = platform("blinking", 0, 2, { phase });
  player.body.y = 5;
  until(() => player.body.bounce.y > 0);
  expect([player.body.y > 1, isAway(blinker, run.tick, run.tuning)]).toEqual([phase === 0, phase !== 0]);
});

test.for([
  [null, "splat", "stomp"],
  ["chaser", "splat", "stomp"],
  ["shielded", "blocked", "stomp"],
  ["spiky", "splat", "monsterEnding"],
])("a monster that is %s answers a snowball with %s, and feet with %s", ([trait, thrown, stomped]) => {
  const throwing = world();
  throwing.danger("monster", 0, 8).trait = trait;
  throwing.step(THROW);
  throwing.until(() => throwing.player.snowballs.length === 0);
  const stomping = world();
  stomping.danger("monster", 0, 1).trait = trait;
  stomping.player.body.y = 4;
  stomping.until(() => stomping.player.body.bounce.y > 0 || stomping.player.state === "out");
  expect([throwing.count(thrown), stomping.count(stomped)]).toEqual([1, 1]);
});

test("a chaser comes over a climber who is near, and stays put for one who is far", () => {
  const { run, danger, until } = world();
  const chasers = [6, 14].map((y) => Object.assign(danger("monster", 3, y), { trait: "chaser" }));
  until(() => run.tick === 300);
  expect(chasers.map(({ x }) => x)).toEqual([0, 3]);
});

test("each skipped platform is worth more than the last, until a bounce gains no height", () => {
  const { player, platform, until, events } = world();
  for (let y = 1.5; y <= 9; y += 1.5) platform("plain", y % 3 ? 3 : 0, y, { onPath: true });
  until(() => player.combo === 3);
  expect(events.filter(({ type }) => type === "combo").map(({ amount }) => amount)).toEqual([1, 2, 3]);
  expect(player.bonus).toBe(3 * 10 + (10 + 20 + 30));
  until(() => player.combo === 0, 200);
});
