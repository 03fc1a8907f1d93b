import { expect, test } from "vitest";
import { WORLDS } from "../../src/games/levels";
import { savedData, TOUCH, visit } from "../browser/visit";
import { planFor, playPlan } from "./real-input";

/** Each game's first world, and its last level before a boss. bosses.test.ts plays the fights. */
const PLAYED = Object.values(WORLDS).flatMap((worlds) => [
  ...worlds[0].levels.slice(0, -1),
  worlds.at(-1).levels.at(-2),
]);

test.for(PLAYED)("$id is finished with real input", async ({ id, mode, level }) => {
  const player = await visit(`?level=${id}`, { device: TOUCH });
  await player.press("Play");
  await playPlan(player, await planFor(player, mode, level, mode === "stack" ? "touch" : "keys"));
  expect(await player.lose()).toMatchObject({ level: id, outcome: "finished" });
  expect((await savedData(player)).stars[id] & 1).toBe(1);
});
