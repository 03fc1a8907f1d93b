import { expect, test } from "vitest";
import { simulateClimb } from "../../src/games/climb/lab/simulated-players";
import { findLevel, LEVELS } from "../../src/games/levels";
import { median } from "../../src/games/simulated-players";
import { simulate } from "../../src/games/stack/lab/simulated-players";
import { createSetup } from "../../src/simulation/setup";
import { TICK } from "../../src/simulation/time";

/** How well a good and a middling player play: a timing error in Stack, and a clumsiness in Climb. */
const SKILLS = { stack: [simulate, 30, 80], climb: [simulateClimb, 0.1, 0.7] };

test.for(LEVELS.filter(({ level }) => level.fight))(
  "a won fight of $id typically lasts 40 to 80 s, and is shorter for a better player",
  async ({ mode, level }, { annotate }) => {
    const [play, ...skills] = SKILLS[mode];
    const results = skills.map((skill) => {
      const runs = Array.from({ length: 80 }, (_, i) => play(createSetup(2, { level }), i, skill));
      const seconds = runs.filter(({ outcome }) => outcome === "finished").map(({ tick }) => tick * TICK);
      return {
        won: seconds.length / runs.length,
        median: median(seconds),
        mean: seconds.reduce((a, b) => a + b) / seconds.length,
      };
    });
    await annotate(JSON.stringify(results));
    for (const result of results) expect(result.median).toSatisfy((seconds) => seconds >= 40 && seconds <= 80);
    expect(results[0].mean).toBeLessThan(results[1].mean);
  },
);

test("with no assist, a 120 ms player beats the Walrus in one go within five tries, as a median", async ({
  annotate,
}) => {
  const setup = createSetup(2, { level: findLevel("stack-10").level });
  const tries = Array.from({ length: 100 }, (_, player) => {
    let count = 1;
    while (count < 20 && simulate(setup, 20 * player + count, 120).outcome !== "finished") count++;
    return count;
  });
  await annotate(`median ${median(tries)}, most ${Math.max(...tries)}`);
  expect(median(tries)).toBeLessThanOrEqual(5);
});
