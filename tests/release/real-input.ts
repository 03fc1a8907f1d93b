import { record } from "../../scripts/record";
import { climb } from "../../src/games/climb/rules";
import { searchFight } from "../../src/games/climb/rules/fight/search";
import { KEY_TICKS, searchUp } from "../../src/games/climb/rules/search";
import { stack } from "../../src/games/stack/rules";
import { steeringIn, THROW } from "../../src/simulation/input";
import { tickOf } from "../../src/simulation/input-log";
import { createSetup } from "../../src/simulation/setup";
import { TICK_MS } from "../../src/simulation/time";
import { boxOf, fingerOn } from "../browser/visit";

const KEYS = { [-7]: "ArrowLeft", 7: "ArrowRight" };

function steerByKeys({ page: { keyboard } }) {
  let held;
  return async (input) => {
    const key = KEYS[steeringIn(input)];
    if (key !== held && key) await keyboard.down(key);
    if (key !== held && held) await keyboard.up(held);
    held = key;
    if (input & THROW) await keyboard.press("ArrowUp");
  };
}

async function steerByTouch(player) {
  const touch = await fingerOn(player);
  const { width, height } = player.page.viewportSize();
  const button = await boxOf(player, "[aria-label^=Throw]");
  let held = 0;
  const thumb = () => (held ? [width / 2 + (Math.sign(held) * width) / 3, height / 2] : null);
  return async (input) => {
    if (steeringIn(input) !== held) {
      if (held) await touch("touchEnd");
      held = steeringIn(input);
      if (held) await touch("touchStart", thumb());
    }
    if (!(input & THROW)) return;
    const place = [button.x + button.width / 2, button.y + button.height / 2];
    await touch("touchStart", thumb(), place);
    await touch("touchEnd", null, place);
  };
}

/** What to do to finish a level by "touch" or by "keys", and in which tick. */
export async function planFor(player, mode, level, input) {
  if (mode === "stack") {
    const tap = input === "touch" ? player.tap : () => player.page.keyboard.press("Space");
    return record(stack, "", () => false, { level }).log.map((entry) => [tickOf(entry), tap]);
  }
  const press = input === "touch" ? await steerByTouch(player) : steerByKeys(player);
  const run = climb.start(createSetup(2, { level }));
  if (level.fight) return searchFight(run, false).presses.map((each, i) => [i * KEY_TICKS, () => press(each)]);
  return searchUp(run, level.finish).inputs.flatMap((each, tick) => (each ? [[tick, () => press(each)]] : []));
}

/** Call it in a run's first tick. */
export async function playPlan(player, plan) {
  let now = 0;
  for (const [tick, act] of plan) {
    const wait = (tick + 0.5) * TICK_MS - now;
    const frames = Math.ceil(wait / 210);
    await player.page.evaluate(`runFrames(Array(${frames}).fill(${wait / frames}), true)`);
    now += wait;
    await act();
  }
}
