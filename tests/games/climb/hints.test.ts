import { expect, test } from "vitest";
import { createClimbCoach } from "../../../src/games/climb/coach";
import { mistAge } from "../../../src/games/climb/rules/step";
import { emptyRecords } from "../../../src/progress/save";
import { JUMP, steerTo, THROW } from "../../../src/simulation/input";
import { emptyWorld } from "./play";

// Each hint is followed by a player who does just what it says.

const devices = { deviceOf: () => "touch", steersByTilt: () => false, keyFor: () => "", keysFor: () => [] };

function newClimber() {
  const game = emptyWorld({ ruleset: 2 });
  const coach = createClimbCoach(devices, 1, emptyRecords());
  return { ...game, hint: () => coach.advise(game.player, game.run)?.words };
}

test.for([
  [undefined, 1],
  ["spiky", 1],
  ["shielded", 0],
])("a throw is asked for only if it can beat the monster, whose trait is %s", ([trait, beaten]) => {
  const { run, player, danger, step, hint } = newClimber();
  danger("monster", 0, 6.5);
  run.dangers[0].trait = trait;
  let asked = 0;
  while (run.tick < 400) {
    const isAsked = hint() === "Tap the snowball";
    asked += Number(isAsked);
    step(isAsked ? THROW : 0);
  }
  expect([player.tally.monsters, Math.sign(asked)]).toEqual([beaten, beaten]);
});

test("no throw is asked for at a monster that has a shielded one in front of it", () => {
  const { run, danger, hint, step } = newClimber();
  danger("monster", 0, 5.5);
  danger("monster", 0, 7.5);
  run.dangers[0].trait = "shielded";
  step();
  expect(hint()).toBe("Hold a side to steer");
});

test("the feather's hint gives a jump in the air", () => {
  const { player, step, until, hint, count } = newClimber();
  player.feather = true;
  until(() => player.body.velocity.y < 0 && player.body.y > 1);
  expect(hint()).toBe("Tap the arrows to jump");
  step(JUMP);
  expect([count("flap"), player.body.velocity.y > 0]).toEqual([1, true]);
});

test("the sides do join up", () => {
  const { player, step, until } = newClimber();
  step(steerTo(7));
  until(() => player.body.x > 4);
  until(() => player.body.x < 0, 60);
  expect(player.state).not.toBe("out");
});

test("the mist's warning takes the place of any hint", () => {
  const { run, player, until, hint } = newClimber();
  player.feather = true;
  expect(hint()).toBe("Tap the arrows to jump");
  until(() => mistAge(run) > 0);
  expect(hint()).toBe("The mist is rising!");
});
