import { expect, test } from "vitest";
import { record } from "../../scripts/record";
import { climb } from "../../src/games/climb/rules";
import { findLevel } from "../../src/games/levels";
import { normal } from "../../src/games/simulated-players";
import { stack } from "../../src/games/stack/rules";
import { identify } from "../../src/server/boards/check";
import { JUMP, NO_INPUT, steerTo } from "../../src/simulation/input";
import { randomFor } from "../../src/simulation/random";
import { TICK_MS } from "../../src/simulation/time";

const CROWD = 500;

/** A very exact player: their timing error is 20 ms. */
function stackRun(level, index) {
  const random = randomFor(1, index);
  const errors = level.blocks.map(() => Math.round((20 / TICK_MS) * normal(random)));
  const play = ({ players: [{ block, canJump, score }] }) =>
    block && canJump && block.age >= block.centreTap + errors[score] ? JUMP : NO_INPUT;
  return record(stack, "", () => false, { level, play });
}

/** A player who pushes a stick to one side and back, a step in each frame, at moments that differ only a little. */
function stickRun(index, pushes) {
  const random = randomFor(2, index);
  const inputs = new Map();
  for (let push = 0; push < pushes; push++) {
    const start = 60 * push + Math.floor(8 * random());
    const side = push % 2 ? -1 : 1;
    for (const [frame, step] of [2, 4, 7, 4, 2, 0].entries()) inputs.set(start + 2 * frame, steerTo(side * step));
  }
  return record(climb, "one", ({ tick }) => tick === 60 * pushes, { play: ({ tick }) => inputs.get(tick) ?? NO_INPUT });
}

function countRefused(runs) {
  const fingerprints = runs.flatMap((run) => identify(run).fingerprint ?? []);
  return { refused: fingerprints.length - new Set(fingerprints).size, protected: fingerprints.length };
}

test.for([
  [4, 0],
  [8, 0],
  [12, CROWD],
])("none of 500 honest players of a level of %i blocks is taken for a copier", ([length, kept]) => {
  const { level } = findLevel("stack-1");
  const short = { ...level, blocks: level.blocks.slice(0, length) };
  const runs = Array.from({ length: CROWD }, (_, index) => stackRun(short, index));
  expect(countRefused(runs)).toEqual({ refused: 0, protected: kept });
});

test.for([
  [3, 0],
  [13, CROWD],
])("nor is one who pushes a stick %i times, which makes many inputs of each move", ([pushes, kept]) => {
  const runs = Array.from({ length: CROWD }, (_, index) => stickRun(index, pushes));
  expect(countRefused(runs)).toEqual({ refused: 0, protected: kept });
});
