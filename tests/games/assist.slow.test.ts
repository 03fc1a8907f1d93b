import { expect, test } from "vitest";
import { simulateClimb } from "../../src/games/climb/lab/simulated-players";
import { WORLDS } from "../../src/games/levels";
import { failingShare } from "../../src/games/simulated-players";
import { simulate } from "../../src/games/stack/lab/simulated-players";
import { createSetup } from "../../src/simulation/setup";

const assist = { speed: 0.5, shields: 3, ring: true };

/** The share of tries that finish each level. `play` is given a setup and the number of a try. */
function finishing(worlds, tries, play) {
  const shares = worlds
    .flatMap(({ levels }) => levels)
    .map(({ id, level }) => [id, 1 - failingShare({ size: tries, play }, createSetup(2, { level, assist }))]);
  console.log(shares.map(([id, share]) => `${id} ${Math.round(100 * share)}%`).join(", "));
  return shares;
}

test("with all of assist, a 160 ms player finishes each level of Stack's first four worlds in half of their tries", () => {
  // The ring is taken to be of no help.
  const shares = finishing(WORLDS.stack.slice(0, 4), 200, (setup, i) => simulate(setup, i, 160));
  expect(shares).toHaveLength(40);
  expect(shares.filter(([, share]) => share < 0.5)).toEqual([]);
});

test("with all of assist, a clumsy climber finishes each level of Climb's first two worlds in half of their tries", () => {
  const shares = finishing(WORLDS.climb.slice(0, 2), 60, (setup, i) => simulateClimb(setup, i, 1));
  expect(shares).toHaveLength(16);
  expect(shares.filter(([, share]) => share < 0.5)).toEqual([]);
});
