import { expect, test } from "vitest";
import { findLevel } from "../../src/games/levels";
import { countOf, pixels, resultsText, savedData, SMALL, TOUCH, url, visit } from "./visit";

const isDanger = ([red, green, blue]) => red > 240 && green < 30 && blue > 90 && blue < 125;

test("after four early losses assist is offered once; its run is slower, shielded, and shared as what it is", async () => {
  const player = await visit("?seed=one", { device: TOUCH, save: { taught: 3, settings: { name: "Ann" } } });
  const { page } = player;
  for (let i = 0; i < 4; i++) {
    await player.tap();
    await player.lose();
  }
  await player.when("document.querySelector('#notices').textContent.includes('gentler')");
  await player.press("Assist");
  await player.wait(500, 250);
  await player.press("All on");
  await player.press("Done");
  await player.wait(500, 250);
  expect((await savedData(player)).settings).toMatchObject({ offeredAssist: true, speed: 0.5, shields: 3, ring: true });
  await player.press("Play again");
  expect(await player.wait(1000)).toMatchObject({ tick: expect.closeTo(60, -0.5), assist: { speed: 0.5, shields: 3 } });
  await player.lose();
  expect(await resultsText(player)).toContain("with assist");
  await player.press("Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();

  const friend = await visit();
  await friend.page.goto(url + new URL(link).hash);
  await friend.when("/Ann.*assist/s.test(document.querySelector('dialog[open]')?.textContent)");
});

test("the results have four buttons with icons, and lead through the miss to practice, which a tap repeats", async () => {
  const player = await visit("?seed=one", { device: TOUCH });
  await player.tap();
  await player.land(6, 90);
  await player.lose();
  const saved = await savedData(player);
  expect(await player.page.locator("#menu button:visible:has(svg)").allTextContents()).toEqual([
    "Play again",
    "The miss",
    "Share",
    "Menu",
  ]);
  expect(await resultsText(player)).toContain("You tend to be late");
  await player.when("document.querySelectorAll('#results image[href]').length === 2");
  await player.press("Practise");
  for (let i = 0; i < 2; i++) {
    const { players } = await player.until(({ screen }) => screen === "playing");
    expect(players[0].score).toBeGreaterThan(2);
    await player.land(7 - players[0].score + 2 * i, 60);
    await player.lose();
    expect(await resultsText(player)).toContain("Practice earns nothing");
    await player.tap();
  }
  expect(await savedData(player)).toEqual(saved);
});

test("the card waits for the fall", async () => {
  const player = await visit("?from=97");
  await player.tap();
  await player.lose();
  await player.tap();
  expect((await player.until(({ screen }) => screen === "over", 20)).players[0].y).toBeGreaterThan(10);
  expect(await player.page.locator("#results").count()).toBe(0);
  while ((await player.page.locator("#results").count()) === 0) await player.wait(50);
  expect((await player.snapshot()).players[0].y).toBeLessThan(0.5);
});

test("the first seal is shown by a hand while the run waits, and never again", async () => {
  const save = { taught: 3, settings: { demonstrations: true } };
  const player = await visit("?level=stack-4", { device: TOUCH, save });
  const hand = () => player.page.evaluate("document.querySelector('#demonstration')?.className");
  const plainBlocks = findLevel("stack-4").level.blocks.findIndex(({ before }) => before);
  await player.tap();
  await player.when("document.querySelector('#goals')");
  await player.land(plainBlocks, 70);
  await player.when("document.querySelector('#demonstration')");
  const { tick } = await player.snapshot();
  const seen = new Set();
  for (; await hand(); await player.wait(50)) seen.add(await hand());
  expect([...seen]).toEqual(["resting", "tapping", "done"]);
  expect(await player.snapshot()).toMatchObject({ screen: "paused", tick });
  await player.lose();
  await player.tap();
  await player.land(plainBlocks, 70);
  expect([(await player.wait(300)).screen, (await savedData(player)).met]).toEqual(["playing", ["stack seal"]]);
});

test("a level counts its fish and its feat as it is played", async () => {
  const player = await visit("?level=stack-1");
  await player.tap();
  await player.when("document.querySelector('#goals')");
  await player.land(2);
  expect(await player.page.locator("#goals li").allTextContents()).toEqual(["0/3", "2/3"]);
});

test("endless play starts at a zone that was reached, and at no other", async () => {
  const player = await visit("", { save: { taught: 3, best: { stack: 60 } } });
  await player.press("Start at a zone");
  await player.press("Summit");
  expect((await player.when("icejump.snapshot().screen === 'playing'")).players[0].score).toBe(50);
  await player.land(1);
  expect(await player.lose()).toMatchObject({ best: 60, players: [{ score: 51 }] });
  expect(await resultsText(player)).toContain("sets no record");
  await player.press("Menu");
  await player.wait(500, 250);
  await player.press("Start at a zone");
  expect(await player.page.getByRole("button", { name: /Clouds/ }).isDisabled()).toBe(true);
});

test.for(["glacier", "egypt", "easter"])(
  "in %s, what harms has the hot colour, and nothing else does",
  async (theme) => {
    for (const [level, hasDanger] of [
      ["stack-1", false],
      ["stack-4", true],
      ["climb-1", false],
      ["climb-22", true],
    ]) {
      const player = await visit(`?level=${level}&theme=${theme}&quality=high&autoplay`);
      let most = 0;
      for (let i = 0; i < (hasDanger ? 40 : 5) && most < 40; i++) {
        await player.wait(400, 100);
        most = Math.max(most, await countOf(player, undefined, isDanger));
      }
      expect(most >= 40, level).toBe(hasDanger);
      await player.page.close();
    }
  },
);

test("high contrast dims the scenery but not the play, and larger text is larger", async () => {
  const player = await visit("?quality=high", { device: { ...SMALL, viewport: { width: 390, height: 700 } } });
  const { page } = player;
  const brightness = async (clip) => Math.max(...(await pixels(player, clip)).flat());
  const [sky, belly] = [
    { x: 4, y: 250, width: 8, height: 8 },
    { x: 185, y: 400, width: 20, height: 50 },
  ];
  await player.wait(500);
  const before = await brightness(sky);
  await player.press("Settings");
  const textHeight = async () =>
    await page.getByText("Larger text").evaluate((label) => parseFloat(getComputedStyle(label).fontSize));
  const usual = await textHeight();
  await page.locator("[name=contrast][value=high]").check();
  await page.getByLabel("Larger text").check();
  await player.wait(100);
  expect(await textHeight()).toBe(1.25 * usual);
  await player.press("Done");
  await player.wait(500);
  expect([(await brightness(sky)) < 0.4 * before, (await brightness(belly)) > 230]).toEqual([true, true]);
});
