import { expect, test } from "vitest";
import { climb } from "../../../src/games/climb/rules";
import { INPUT_LIMIT } from "../../../src/simulation/input";
import { fc } from "../../seeded";
import { emptyWorld, playClimb } from "./play";

/** Two players on the floor, of whom only `chosen` is under whatever a test puts at x = 0. */
function apart(chosen) {
  const flow = emptyWorld({ players: 2 });
  const [one, other] = chosen === 0 ? flow.run.players : flow.run.players.toReversed();
  other.body.x = 4;
  return { ...flow, one, other };
}

test("swapping the inputs swaps the result", () => {
  const presses = fc.array(fc.tuple(fc.nat(2500), fc.nat(1), fc.nat(INPUT_LIMIT - 1)), { maxLength: 150, size: "max" });
  let decided = 0;
  fc.assert(
    fc.property(fc.string(), fc.nat(60), presses, (seed, from, list) => {
      const [straight, swapped] = [0, 1].map(() => playClimb({ seed, from, players: 2, tuning: { boosterChance: 1 } }));
      const held = [0, 0];
      while (straight.run.tick < 2500 && !climb.isStill(straight.run)) {
        const { tick } = straight.run;
        const inputs = [0, 1].map((player) => {
          const press = list.find(([at, whose]) => at === tick && whose === player);
          if (press) held[player] = tick + 50;
          return press?.[2] ?? (tick < held[player] ? 0 : climb.bot(straight.run, player));
        });
        straight.step(...inputs);
        swapped.step(...inputs.toReversed());
      }
      const essence = (run) => run.players.map((player) => ({ ...player, contact: null }));
      expect(essence(swapped.run).toReversed()).toEqual(essence(straight.run));
      if (straight.run.outcome !== "playing") decided++;
    }),
    { numRuns: 80 },
  );
  expect(decided).toBeGreaterThan(15);
});

test.for([0, 1])("what player %i has used up is still there for the other", (chosen) => {
  const { one, other, until, platform, events } = apart(chosen);
  platform("breaking", 0, 1);
  platform("vanishing", 0, 2, { booster: "feather" });
  until(() => one.tally.platforms === 1);
  until(() => one.body.y < 0.5);
  [one.body.x, other.body.x] = [4, 0];
  until(() => other.tally.platforms === 1);
  until(() => other.body.y < 0.5);
  expect([one.feather, other.feather]).toEqual([true, true]);
  expect(events.filter(({ type }) => type === "break").map(({ player }) => player)).toEqual([chosen, 1 - chosen]);
});

const eachPlayer = (kinds) =>
  kinds.flatMap((kind) => [
    [kind, 0],
    [kind, 1],
  ]);

test.for(eachPlayer(["spring", "feather", "trampoline", "jetpack"]))(
  "a %s for player %i alone does not end the round",
  ([booster, chosen]) => {
    const { run, one, other, until, platform, events, count } = apart(chosen);
    platform("plain", 0, 1, { booster });
    const flies = booster === "trampoline" || booster === "jetpack";
    until(() => count(booster));
    const taken = run.tick;
    until(() => (flies ? count("arrive") === 2 : run.tick > taken + 240));
    expect(events.find(({ type }) => type === booster).player).toBe(chosen);
    expect([run.outcome !== "playing", count("balloon"), other.feather]).toEqual([false, flies ? 1 : 0, false]);
    expect(one.peak - other.peak).toBeLessThan(flies ? 4 : 7);
  },
);

test.for(eachPlayer(["monster", "ufo", "hole"]))(
  "a %s that catches player %i gives the round to the other",
  ([kind, chosen]) => {
    const { run, one, other, until, danger } = apart(chosen);
    danger(kind, 0, 3);
    until(() => climb.isStill(run));
    expect([one.ending, other.ending, climb.winner(run)]).toEqual([kind, null, 1 - chosen]);
  },
);

test.for([0, 1])("the line follows the leader, and player %i loses by being left behind", (chosen) => {
  const { run, player, step } = playClimb({ players: 2 });
  while (run.outcome === "playing") step(...[0, 1].map((index) => (index === chosen ? 0 : climb.bot(run, index))));
  expect([run.players[chosen].state, run.players[1 - chosen].ending, player.peak > 0]).toEqual(["out", null, true]);
});
