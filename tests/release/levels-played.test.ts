import { expect, test } from "vitest";
import { WORLDS } from "../../src/games/levels";
import { record } from "../../scripts/record";
import { climb } from "../../src/games/climb/rules";
import { searchUp } from "../../src/games/climb/rules/search";
import { stack } from "../../src/games/stack/rules";
import { steeringIn, THROW } from "../../src/simulation/input";
import { tickOf } from "../../src/simulation/input-log";
import { createSetup } from "../../src/simulation/setup";
import { TICK_MS } from "../../src/simulation/time";
import { savedData, TOUCH, visit } from "../browser/visit";

const KEYS = { [-7]: "ArrowLeft", 7: "ArrowRight" };

/** What to do with a finger or the keys, and in which tick. */
const PLANS = {
  stack: (player, level) => record(stack, "", () => false, { level }).log.map((entry) => [tickOf(entry), player.tap]),
  climb({ page: { keyboard } }, level) {
    let held;
    async function press(input) {
      const key = KEYS[steeringIn(input)];
      if (key !== held && key) await keyboard.down(key);
      if (key !== held && held) await keyboard.up(held);
      held = key;
      if (input & THROW) await keyboard.press("ArrowUp");
    }
    const { inputs } = searchUp(climb.start(createSetup(2, { level })), level.finish);
    return inputs.flatMap((input, tick) => (input ? [[tick, () => press(input)]] : []));
  },
};

/** Each game's first world, and its last two levels. The search for a way up cannot win a fight in Climb. */
const PLAYED = Object.values(WORLDS)
  .flatMap((worlds) => [...worlds[0].levels, ...worlds.at(-1).levels.slice(-2)])
  .filter(({ mode, level }) => mode === "stack" || !level.fight);

test.for(PLAYED)("$id is finished with real input", async ({ id, mode, level }) => {
  const player = await visit(`?level=${id}`, { device: TOUCH });
  await player.press("Play");
  let now = 0;
  for (const [tick, act] of PLANS[mode](player, level)) {
    const wait = (tick + 0.5) * TICK_MS - now;
    const frames = Math.ceil(wait / 210);
    await player.page.evaluate(`runFrames(Array(${frames}).fill(${wait / frames}), true)`);
    now += wait;
    await act();
  }
  expect(await player.lose()).toMatchObject({ level: id, outcome: "finished" });
  expect((await savedData(player)).stars[id] & 1).toBe(1);
});
