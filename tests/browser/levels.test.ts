import { expect, test } from "vitest";
import { findLevel } from "../../src/games/levels";
import { plugIn } from "./pad";
import { countDistinct, countOf, drawingsIn, figureIndices, isScarf, savedData, TOUCH, visit } from "./visit";

const announced = (player) => player.page.locator("#announcer").textContent();

test("the splash has Play and six other controls, each with a word and an icon", async () => {
  const player = await visit();
  const controls = await player.page
    .locator("main button:visible")
    .evaluateAll((all) => all.map((each) => `${each.innerText.trim()}${each.querySelector("svg") ? "" : "!"}`));
  expect(controls).toEqual(["Climb", "Play!", "2 players", "Levels", "Daily", "Wardrobe", "More"]);
});

test("a level is picked on the map, lost, retried with one tap and finished, and leads to the next", async () => {
  const player = await visit("", { device: TOUCH });
  await player.press("Levels");
  await player.page.getByText("Opens at 12 stars").waitFor();
  expect(await player.page.getByRole("button", { name: /^Level 11,/ }).isDisabled()).toBe(true);
  await player.press("Play");
  await player.when("icejump.snapshot().level === 'stack-1'");
  await player.lose();
  await player.tap();
  expect(await player.snapshot()).toMatchObject({ screen: "playing", level: "stack-1", tick: 0 });
  expect((await player.land(14)).outcome).toBe("finished");
  await player.lose();
  expect(await announced(player)).toContain("Finish 14/14: a star. Fish 0/3: no star. Feat 3/3: a star.");
  expect((await savedData(player)).stars).toEqual({ "stack-1": 5 });
  await player.press("Next");
  await player.when("icejump.snapshot().level === 'stack-2'");
  await player.press("Pause");
  await player.wait(500, 250);
  await player.press("Map");
  await player.page.getByRole("button", { name: "Level 1, First Steps: 2 of 3 stars" }).waitFor();
});

test("the gold ghost is downloaded and raced from the map, and beating it leaves a mark there", async () => {
  const requests = [];
  const before = (page) => page.on("request", (made) => requests.push(made.url()));
  const player = await visit("", { device: TOUCH, before });
  const hasGhosts = () => requests.some((address) => address.includes("gold-ghosts"));
  await player.press("Levels");
  await player.page.getByText("Beat the gold ghost").waitFor();
  expect(hasGhosts()).toBe(false);
  await player.press("Race gold");
  expect(await player.when("icejump.snapshot().screen === 'playing'")).toMatchObject({
    level: "stack-1",
    opponents: [{ name: "Gold ghost" }],
  });
  expect(hasGhosts()).toBe(true);
  for (const { fish } of findLevel("stack-1").level.blocks) await player.land(1, fish ? -160 : 0);
  await player.lose();
  expect(await announced(player)).toContain("You beat Gold ghost");
  expect((await savedData(player)).stars).toEqual({ "stack-1": 15 });
  await player.press("Map");
  await player.page.getByRole("button", { name: "Level 1, First Steps: 3 of 3 stars, and gold" }).waitFor();
});

test("each world of the map gets a picture of its own, and the character behind it keeps its size", async () => {
  const player = await visit("?quality=high");
  const largest = `Math.max(...icejump.scene.getMeshByName("characters").material._vectors4Arrays.poses.filter((_, i) => i % 12 === 3))`;
  await player.wait(500);
  const size = await player.page.evaluate(largest);
  await player.press("Levels");
  expect(countDistinct(await drawingsIn(player, ".map"))).toBe(6);
  await player.wait(500);
  expect(await player.page.evaluate(largest)).toBe(size);
});

test("a gamepad goes through the map to a level", async () => {
  const player = await visit();
  const pad = await plugIn(player);
  await pad.press("DOWN", "DOWN", "DOWN", "DOWN", "A");
  await player.page.locator(".map").waitFor();
  await pad.press("DOWN", "A", "A");
  expect((await player.when("icejump.snapshot().screen === 'playing'")).level).toBe("stack-2");
});

test.for(["stack-60", "climb-24"])("with ?autoplay the bot finishes %s, and wins nothing", async (id) => {
  const player = await visit(`?level=${id}&autoplay`);
  expect(await player.until(({ outcome }) => outcome !== "playing", 1000)).toMatchObject({
    level: id,
    outcome: "finished",
  });
  await player.wait(1000);
  expect(await savedData(player)).toEqual({ version: 2, taught: 3, settings: { demonstrations: false } });
});

test("a level that does not exist is named, and the game goes on", async () => {
  const player = await visit("?level=stack-61");
  await player.page.getByText("there is no stack-61").waitFor();
  expect((await player.snapshot()).level).toBeNull();
});

test("a character is tried on for nothing, bought with fish, and worn on the next visit", async () => {
  const player = await visit("?quality=high", { save: { taught: 3, totals: { one: { stack: { fish: 45 } } } } });
  const { page } = player;
  const asPenguin = await figureIndices(player);
  await player.press("Wardrobe");
  await page.getByRole("radio", { name: "Yeti" }).check();
  await page.getByText("more fish to go").waitFor();
  await player.press("Done");
  expect(await figureIndices(player)).toBe(asPenguin);
  await player.press("Wardrobe");
  expect(countDistinct(await drawingsIn(player, ".gallery"))).toBe(12);
  await page.getByRole("radio", { name: "Seal pup" }).check();
  await player.press("Buy for 30 fish");
  await page.getByText("15 fish", { exact: true }).waitFor();
  await player.open(page.url());
  expect(await savedData(player)).toMatchObject({ characters: ["seal"], settings: { character: "seal" } });
  expect(await figureIndices(player)).not.toBe(asPenguin);
});

test("a prize is shown on the character as it is won, and can be worn from there", async () => {
  const player = await visit("?seed=one");
  await player.tap();
  await player.land(5);
  await player.lose();
  await player.page.locator("#notices img[src]").waitFor();
  expect(await countOf(player, "#notices img", isScarf)).toBeGreaterThan(3);
  await player.press("Wear it");
  expect((await savedData(player)).settings.outfit).toBe("shades");
});

test("the daily shows its twist and streak, and copies a short result", async () => {
  const dailies = Object.fromEntries(
    ["2027-01-04", "2027-01-06", "2027-01-07"].map((day) => [day, { id: day, score: 41, date: 0 }]),
  );
  const player = await visit("", {
    device: { ...TOUCH, permissions: ["clipboard-read", "clipboard-write"] },
    save: { records: { 2: { stack: { dailies } } } },
    before: (page) => page.addInitScript("Date.now = () => Date.UTC(2027, 0, 7, 12)"),
  });
  await player.press("Daily");
  await player.press("Copy result");
  await player.page.getByText("Copied").waitFor();
  expect(await player.page.evaluate("navigator.clipboard.readText()")).toMatch(
    /^IceJump Stack, 2027-01-07 \(Needles\): 41\n🟦⬜🟦🟦 2 days in a row\nhttp.*seed=daily-2027-01-07$/u,
  );
});
