import { expect, test } from "vitest";
import { createClimbCoach } from "../../../src/games/climb/coach";
import { climb } from "../../../src/games/climb/rules";
import { createSetup } from "../../../src/simulation/setup";

const devices = { deviceOf: () => "touch" };

test.for([1, 2])("each of %i players is warned as the mist begins to rise, and not before", (players) => {
  const level = { version: 1, title: "", finish: 50, platforms: [] };
  const run = climb.start(createSetup(2, { players, level }));
  const coach = createClimbCoach(devices, players, null);
  const said = () => run.players.map((player) => coach.advise(player, run)?.words);
  const before = new Set();
  while (run.tick < 5000 && !run.events.some(({ type }) => type === "mist")) {
    for (const words of said()) before.add(words);
    climb.step(run, [0, 0]);
  }
  expect([...before]).toEqual([undefined]);
  expect(said()).toEqual(Array(players).fill("The mist is rising!"));
});
