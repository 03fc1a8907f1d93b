import { expect, test } from "vitest";
import { record } from "../../scripts/record";
import { toJson } from "../../src/games/level-file";
import { findLevel } from "../../src/games/levels";
import { readRecording } from "../../src/games/recordings";
import { stack } from "../../src/games/stack/rules";
import { findRecordingText, makeLink } from "../../src/recording/link";
import { writeRecording } from "../../src/recording/write";
import { lostAt } from "../activity/play";
import { STACK_LEVEL } from "../games/levels";
import { chooseFile, download, paintedText, savedData, SMALL, url, visit } from "./visit";

// What a run counts for does not depend on the button that began it.

const fragmentOf = (recording) => makeLink("", writeRecording(recording));
const announced = ({ page }) => page.locator("#announcer").textContent();
const buttonsOf = ({ page }) => page.locator("#menu button:visible").allTextContents();
const started = (player) =>
  player.when("document.body.dataset.screen === 'playing' && !document.querySelector('dialog[open]')");
const at = (time) => (page) => page.addInitScript(`window.now = Date.parse("${time}"); Date.now = () => now`);

test("a built-in level gives its stars, Next and Map through a friend's link, and through Watch replay and Race", async () => {
  const player = await visit(fragmentOf(lostAt(4, "", { level: findLevel("stack-1").level, name: "Bob" })));
  await player.page.getByText("Bob reached 4 blocks in the level “First Steps”").waitFor();
  await player.press("Race");
  expect((await started(player)).level).toBe("stack-1");
  await player.land(2);
  await player.lose();
  expect(await announced(player)).toContain("Bob wins by 2 blocks");

  await player.press("Watch replay");
  await player.press("Race");
  await started(player);
  await player.land(14);
  await player.lose();
  expect(await announced(player)).toContain("You beat your ghost to the finish! Finish 14/14: a star.");
  expect((await savedData(player)).stars).toEqual({ "stack-1": 5 });
  expect(await buttonsOf(player)).toEqual(["Next", "The miss", "Share", "Map"]);
});

test("the ghost of a level file is raced under its maker's name, and is passed on as theirs", async () => {
  const run = record(stack, "", () => false, { level: STACK_LEVEL, name: "Mia" });
  const device = { viewport: { width: 700, height: 480 } };
  const player = await visit("", { device, save: { taught: 3, settings: { name: "Ann" } } });
  await player.press("Make a level");
  await player.press("Share");
  await chooseFile(player, "Open file", JSON.stringify(toJson({ level: STACK_LEVEL, run })));
  await player.page.locator(".brushes").waitFor();
  await player.press("Play");
  expect((await started(player)).opponents).toMatchObject([{ name: "Mia" }]);
  await player.lose();
  expect(await announced(player)).toContain("Mia wins by finishing");
  await player.press("Edit");
  await player.press("Share");
  expect(readRecording(JSON.parse(await download(player, "Save file")).run).name).toBe("Mia");
  await player.press("Share link");
  expect(readRecording(findRecordingText(await player.page.getByLabel("Link").inputValue())).name).toBe("Mia");
});

test("the link of a daily's result is the daily: it has the day's ghost, and later runs have other courses", async () => {
  const device = { ...SMALL, timezoneId: "America/Los_Angeles" };
  const player = await visit("?mode=stack&seed=daily-2027-01-05", { device, before: at("2027-01-05T18:30-08:00") });
  await player.tap();
  await player.land(2);
  await player.lose();
  expect(await announced(player)).toContain("Daily, Jan 5, 2027");
  await player.press("Play again");
  expect(await started(player)).toMatchObject({ seed: "daily-2027-01-05", opponents: [{ name: "Ghost" }] });
  await player.lose();
  await player.press("Menu");
  await player.wait(500, 250);
  await player.press("Play");
  expect((await started(player)).seed).not.toMatch(/daily/);
});

test("in Los Angeles, Monday morning and a Tuesday evening on 0 are a streak of two", async () => {
  const device = { ...SMALL, timezoneId: "America/Los_Angeles" };
  const player = await visit("", { device, before: at("2027-01-04T09:00-08:00") });
  for (const blocks of [1, 0]) {
    await player.press("Daily");
    await player.page.locator(".calendar").waitFor();
    await player.press("Play");
    await started(player);
    await player.land(blocks);
    await player.lose();
    await player.press("Menu");
    await player.wait(500, 250);
    await player.page.evaluate('now = Date.parse("2027-01-05T18:30-08:00")');
  }
  await player.press("Daily");
  await player.page.getByText("2 days in a row").waitFor();
  await player.press("Done");
  await player.wait(500, 250);
  await player.press("2 players");
  await player.press("Daily");
  await player.page.getByText("With two players, the day is not counted.").waitFor();
  await player.press("Play");
  await started(player);
  expect(await paintedText(player)).toContain("Two players: no daily score");
});

test("the player's own link is their ghost, and nobody to answer", async () => {
  const player = await visit("?seed=one", { save: { taught: 3, settings: { name: "Ann" } } });
  await player.tap();
  await player.land(2);
  await player.lose();
  await player.press("Share");
  const link = await player.page.getByRole("textbox", { name: "Link" }).inputValue();
  await player.open(url + new URL(link).hash);
  await player.page.getByText("You scored 2 in Stack").waitFor();
  await player.press("Race");
  expect((await started(player)).opponents).toMatchObject([{ name: "Ghost" }]);
  await player.lose();
  expect(await announced(player)).toContain("Your ghost wins by 2");
  expect(await buttonsOf(player)).toEqual(["Play again", "The miss", "Share", "Menu"]);
  expect((await savedData(player)).friends).toEqual([]);
});

test("with another tuning in the lab, a friend's link says that a race will have no winner", async () => {
  const player = await visit("?lab", { device: { viewport: { width: 900, height: 600 } } });
  await player.press("Gentle");
  await player.page.evaluate((fragment) => (location.hash = fragment), fragmentOf(lostAt(1, "hers", { name: "Ann" })));
  await player.page.getByText("a race will have no winner").waitFor();
  await player.press("Race");
  await started(player);
  await player.lose();
  expect(await announced(player)).toContain("No winner: other rules");
});
