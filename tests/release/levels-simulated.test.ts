import { describe, expect, test } from "vitest";
import { CATALOG } from "../../src/games/catalog";
import { goForFish, simulateClimb } from "../../src/games/climb/lab/simulated-players";
import { WORLDS } from "../../src/games/levels";
import { failingShare } from "../../src/games/simulated-players";
import { simulate, STRATEGIES } from "../../src/games/stack/lab/simulated-players";
import { createSetup } from "../../src/simulation/setup";

// How simulated players fare on the levels that are not fights, with no assist.

const coursesIn = ({ levels }) => levels.filter(({ level }) => !level.fight);
const setupOf = ({ level }) => createSetup(2, { level });
/** The levels were fitted to players of lower indexes. */
const FIRST_PLAYER = 5000;
const failing = (tries, play) => failingShare({ size: tries, play: (_, i) => play(FIRST_PLAYER + i) });

const BEGINNERS = {
  stack: (setup, index) => simulate(setup, index, 120),
  climb: (setup, index) => simulateClimb(setup, index, 1),
};

describe.for(["stack", "climb"])("in %s", (mode) => {
  test("a beginner finishes the first level in 90% of tries, and the rest of its world in half", () => {
    const shares = coursesIn(WORLDS[mode][0]).map((each) => 1 - failing(400, (i) => BEGINNERS[mode](setupOf(each), i)));
    console.log(mode, shares.map((share) => `${Math.round(100 * share)}%`).join(" "));
    expect(shares[0]).toBeGreaterThanOrEqual(0.9);
    expect(Math.min(...shares)).toBeGreaterThanOrEqual(0.5);
  });

  test("difficulty rises through each world and on into the next, with no spike", { timeout: 600_000 }, async () => {
    const { crowd } = await CATALOG[mode].loadLab();
    const worlds = WORLDS[mode].map((world) => coursesIn(world).map((each) => failingShare(crowd, setupOf(each))));
    const stepsOf = (shares) => shares.slice(1).map((share, i) => share - shares[i]);
    console.log(worlds.map((shares) => shares.map((share) => share.toFixed(3)).join(" ")).join("\n"));
    for (const [i, shares] of worlds.entries()) {
      // Climb's first world has less room to rise in, since its clumsiest player has to finish half of the time.
      expect(shares.at(-1) - shares[0]).toBeGreaterThan(mode === "climb" && i === 0 ? 0.06 : 0.08);
      expect(Math.min(...stepsOf(shares))).toBeGreaterThan(-0.025);
    }
    expect(Math.max(...stepsOf(worlds.flat()))).toBeLessThan(0.085);
    expect(Math.min(...stepsOf(worlds.map(([first]) => first)))).toBeGreaterThan(0.05);
  });
});

const withFish = (mode) =>
  WORLDS[mode].flatMap(coursesIn).filter(({ level }) => JSON.stringify(level).includes('"fish"'));

test.for(withFish("stack"))("in $id, a player who aims for the fish is hit more often", (each) => {
  const hitsOf = (strategy) =>
    Array.from({ length: 80 }, (_, i) => simulate(setupOf(each), FIRST_PLAYER + i, 55, strategy))
      .map(({ players: [player] }) => player.tally.saves + Number(!player.finished))
      .reduce((sum, hits) => sum + hits);
  expect(hitsOf(STRATEGIES.greedy)).toBeGreaterThan(1.2 * hitsOf(STRATEGIES.safe));
});

test.for(withFish("climb"))("in $id, the quickest way up passes no fish, and a detour takes them all", (each) => {
  const [straight, fishing] = [undefined, goForFish].map((way) => simulateClimb(setupOf(each), 0, 0, way));
  const outcomes = [straight, fishing].map(({ outcome, players }) => [outcome, players[0].tally.fish ?? 0]);
  expect(outcomes).toEqual([
    ["finished", 0],
    ["finished", fishing.course.goals.fish],
  ]);
});
