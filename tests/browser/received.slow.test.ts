import { expect, test } from "vitest";
import { makeLink } from "../../src/recording/link";
import { writeRecording } from "../../src/recording/write";
import { lostAt } from "../activity/play";
import { ownLevel } from "../served/server";
import { dialogText, finishLevel, openCard, openShelf } from "./shelf";
import { chooseFile, url, visit } from "./visit";

test("on a static host, levels that came by link and by file stay on the shelf with their stars", async () => {
  const level = ownLevel(1, { title: "<b>Steps</b>", idea: "Mind the third" });
  const player = await visit(makeLink("", writeRecording(lostAt(3, "", { level, name: "Ann" })), true));
  const { page } = player;
  await page.locator("dialog[open] .difficulty[data-rating]").waitFor();
  expect(await dialogText(player)).toMatch(/Ann.*<b>Steps<\/b>.*(Easy|Medium).*Mind the third.*Finish.*fish.*perfect/s);
  await expect.poll(() => page.locator("dialog[open] .level-picture i[style*=blob]").count()).toBe(3);
  await player.press("Done");

  await player.open(url);
  await openShelf(player);
  await chooseFile(player, "Open file", `\ufeff${JSON.stringify(ownLevel(2))}\r\n`);
  await page.locator("dialog[open].shelved").waitFor();
  await player.press("Done");
  await player.wait(600);
  await chooseFile(player, "Open file", "{");
  await page.getByText("cut short").waitFor();
  expect(await page.locator(".cards li").count()).toBe(2);

  await openCard(player, "Steps");
  expect(await finishLevel(player, "Race", 3)).toMatchObject({ outcome: "finished", opponents: [{ name: "Ann" }] });
  await player.press("Shelf");
  await expect.poll(() => page.locator("dialog[open].shelved [aria-label=Won]").count()).toBeGreaterThan(0);

  await player.open(url);
  await openShelf(player);
  expect(await page.locator(".cards li", { hasText: "Steps" }).locator(".won").count()).toBeGreaterThan(0);
  await openCard(player, "Level 2");
  for (let i = 0; i < 2; i++) {
    await player.press("Remove");
    await player.wait(600);
  }
  expect(await page.locator("dialog[open] .cards li").count()).toBe(1);
});

test("a code on a static host says why it cannot be opened", async () => {
  const player = await visit("?play=BCD346");
  await player.page.getByText("has no server").waitFor();
  expect(await dialogText(player)).toContain("long link");
});
