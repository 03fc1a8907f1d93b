import { expect, test } from "vitest";
import { findLevel, LEVELS } from "../../src/games/levels";
import { savedData, SMALL, resultsText, TOUCH, visit } from "../browser/visit";
import { planFor, playPlan } from "./real-input";

const FIGHTS = LEVELS.filter(({ level }) => level.fight);

test.for(FIGHTS.map((fight, i) => ({ ...fight, input: i % 2 ? "touch" : "keys" })))(
  "the boss of $id is beaten by $input",
  async ({ id, mode, level, input }) => {
    const player = await visit(`?level=${id}`, { device: input === "touch" ? TOUCH : SMALL });
    await player.press("Play");
    const fullHealth = level.fight.health.reduce((a, b) => a + b);
    expect((await player.snapshot()).boss).toEqual({
      name: level.fight.boss,
      health: fullHealth,
      fullHealth,
      phase: 1,
    });
    await playPlan(player, await planFor(player, mode, level, input));
    expect(await player.lose()).toMatchObject({ outcome: "finished", boss: { health: 0, phase: 3 } });
    expect(await resultsText(player)).toContain("Victory!");
    expect((await savedData(player)).stars[id] & 1).toBe(1);
  },
);

test("after a loss the player goes on from that phase, or from the start, and wears the trophy in the end", async () => {
  const { mode, level } = findLevel("stack-10");
  const player = await visit("?level=stack-10", { device: TOUCH });
  await player.press("Play");
  await playPlan(player, (await planFor(player, mode, level, "touch")).slice(0, 3));
  expect((await player.lose()).boss.phase).toBe(2);
  await player.press("Go on");
  expect((await player.snapshot()).boss).toMatchObject({ phase: 2, health: 15 });
  await player.when("document.querySelector('#boss[aria-label=\"The Walrus: 15 of 18\"]')");
  await player.lose();
  await player.press("The miss");
  await player.wait(500);
  await player.press("From the start");
  await playPlan(player, await planFor(player, mode, level, "touch"));
  await player.lose();
  await player.press("Map");
  await player.wait(500);
  await player.press("Done");
  await player.wait(500);
  await player.wear("Outfits", "Walrus tusks");
  expect((await savedData(player)).settings.outfit).toBe("walrus");
});

test.for([FIGHTS[0], FIGHTS.at(-1)])(
  "the first hit on the boss of $id is demonstrated once, even to one who has its level's stars",
  async ({ id }) => {
    const player = await visit(`?level=${id}`, {
      save: { taught: 3, stars: { [id]: 7 }, settings: { demonstrations: true } },
    });
    await player.press("Play");
    await player.when("document.querySelector('#boss')");
    await player.page.waitForLoadState("networkidle");
    const { boss } = await player.until(({ screen }) => screen === "paused");
    const label = () => player.page.locator("#boss").getAttribute("aria-label");
    while (await player.page.locator("#demonstration:not(.done)").count()) await player.wait(200, 100);
    expect(await label()).not.toContain(`${boss.fullHealth} of`);
    expect((await player.until(({ screen }) => screen === "playing", 200)).boss).toEqual(boss);
    expect((await savedData(player)).met.join()).toContain(boss.name);
  },
);
