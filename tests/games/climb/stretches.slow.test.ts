import { expect, test } from "vitest";
import { climb } from "../../../src/games/climb/rules";
import { takeOff } from "../../../src/games/climb/rules/flight";
import { introductionOf, STRETCH_NAMES, stretchAt } from "../../../src/games/climb/rules/ruleset-2/generator";
import { searchUp } from "../../../src/games/climb/rules/search";
import { median } from "../../../src/games/simulated-players";
import { hashText } from "../../../src/simulation/random";
import { playClimb } from "./play";

// Ruleset 2's course.

const { tuning: TUNING } = climb.rulesets[1];
const TOP = 2400;
const seeds = (count) => Array.from({ length: count }, (_, i) => `seed ${i}`);
const start = (seed, setup) => playClimb({ ruleset: 2, seed, ...setup });

/** Plays until the run ends or is at the top, and gives its player. */
function playWith(seed, choose) {
  const { run, player } = start(seed);
  while (run.outcome === "playing" && player.peak < TOP) climb.step(run, [choose(run)]);
  return player;
}

test("there are at least 24 stretches, each has a screen of its own, and the last comes at about 2,000 m", () => {
  const screens = STRETCH_NAMES.map((_, i) => introductionOf(i, TUNING));
  expect(screens.length).toBeGreaterThanOrEqual(24);
  expect(screens.map((screen) => stretchAt(hashText("any"), screen, TUNING))).toEqual(STRETCH_NAMES);
  expect((screens.at(-1) + 1) * TUNING.screenHeight).toBeGreaterThan(1950);
});

test("a search with a human's reactions finds a way up through the dangers, with no booster but the springs", () => {
  const stuck = seeds(12).filter((seed) => searchUp(start(seed).run, TOP).height < TOP);
  expect(stuck).toEqual([]);
});

test("the keys that it finds lead that high in an ordinary run", () => {
  const { inputs } = searchUp(start("any").run, 500);
  const { player, step } = start("any");
  for (const input of inputs) step(input);
  expect([player.body.y >= 500, player.ending]).toEqual([true, null]);
});

test("two players get up together, on one way or with the bot on a way of its own", () => {
  expect(searchUp(start("both", { players: 2 }).run, TOP).height).toBeGreaterThanOrEqual(TOP);
  const stuck = STRETCH_NAMES.filter((_, i) => {
    const from = introductionOf(i, TUNING);
    const goal = TUNING.screenHeight * (from + 1);
    return searchUp(start("both", { players: 2, from }).run, goal, { rival: climb.bot }).height < goal;
  });
  expect(stuck).toEqual([]);
});

test("only its spring gets a climber out of the well", () => {
  const from = introductionOf(STRETCH_NAMES.indexOf("well"), TUNING);
  const reach = (tuning) => searchUp(start("any", { from, tuning }).run, 12 * from + 9).height - 12 * from;
  expect([reach({}) >= 9, reach({ springSpeed: TUNING.bounceSpeed }) < 3]).toEqual([true, true]);
});

test("who ignores dangers dies of them, and who deals with them gets much higher", async ({ annotate }) => {
  const blind = seeds(41).map((seed) => playWith(seed, (run) => climb.bot({ ...run, dangers: [] }, 0)));
  const seeing = seeds(41).map((seed) => playWith(seed, (run) => climb.bot(run, 0)));
  const [low, high] = [blind, seeing].map((players) => median(players.map(({ peak }) => Math.floor(peak))));
  const killed = blind.filter(({ ending }) => ending && ending !== "fall").length;
  await annotate(`${killed} of 41 died of a danger, at a median of ${low} m; the others' is ${high} m`);
  expect(killed).toBeGreaterThan(35);
  expect(high).toBeGreaterThan(5 * low);
});

test("idling ends a run within a minute, at any height", () => {
  const seconds = seeds(60).map((seed, i) => {
    const { run, until } = start(seed, { from: 3 * i });
    until(() => run.outcome !== "playing", 20_000);
    return run.tick / 120;
  });
  expect(Math.max(...seconds)).toBeLessThan(60);
});

test("a flight ends clear of every danger", () => {
  for (const [i, seed] of seeds(150).entries()) {
    const { run, player, until, count } = start(seed, { from: i });
    takeOff(run, player, "jetpack", player.body.y + 20);
    until(() => count("arrive"));
    until(() => player.body.bounce.y > 0 || player.state === "out");
    until(() => player.state !== "jumping" && player.body.bounce.y === 0);
    expect([seed, player.state, count("stomp")]).toEqual([seed, "falling", 0]);
  }
});
