import { expect, test } from "vitest";
import { plugIn } from "./pad";
import { visit } from "./visit";

// Two players share one keyboard or screen, so one's stray press must not spoil the round for the other.

const screenOf = ({ page }) => page.evaluate(() => document.body.dataset.screen);

async function inRound() {
  const player = await visit("?players=2&seed=one");
  await player.page.keyboard.press("Space");
  await player.wait(600, 200);
  return player;
}

test("R and L do nothing in a round, its pause or its countdown, and R plays again from the results", async () => {
  const player = await inRound();
  const { page } = player;
  for (const screen of ["playing", "paused", "countdown"]) {
    const { tick } = await player.wait(600, 200);
    for (const key of ["r", "l"]) await page.keyboard.press(key);
    expect([await screenOf(player), (await player.snapshot()).tick]).toEqual([screen, tick]);
    if (screen !== "countdown") await page.keyboard.press("p");
  }
  await player.lose();
  expect(await page.locator("#lab-panel").count()).toBe(0);
  await player.wait(600, 200);
  await page.keyboard.press("r");
  expect(await screenOf(player)).toBe("playing");
});

test("a held Alt or Control swallows no move, and no stray key reaches the browser", async () => {
  const player = await inRound();
  const { page } = player;
  await page.evaluate(
    "window.passed = []; addEventListener('keydown', (e) => e.defaultPrevented || passed.push(e.key))",
  );
  await player.aim();
  for (const keys of ["Alt+ArrowLeft", "Alt+ArrowUp", "Control+s", "/"]) await page.keyboard.press(keys);
  expect((await player.wait(30)).players.map(({ state }) => state)).toEqual(["jumping", "jumping"]);
  expect(await page.evaluate("passed")).toEqual(["Alt", "Alt", "Control"]);
});

test("whoever taps on after the other has paused neither resumes the round nor presses a button", async () => {
  const player = await inRound();
  const { page } = player;
  for (const key of ["Enter", "p"]) await page.keyboard.press(key);
  for (let i = 0; i < 4; i++) {
    await page.getByRole("button", { name: "Menu" }).focus();
    await page.keyboard.press(i % 2 ? "Enter" : "Space");
    await player.wait(300, 100);
    expect(await screenOf(player)).toBe("paused");
  }
  await player.wait(800, 200);
  await page.keyboard.press("Enter");
  expect(await screenOf(player)).toBe("countdown");
});

test("B does not pause a round, and a gamepad that plays on after Start does not work the pause menu", async () => {
  const player = await inRound();
  const [first, second] = [await plugIn(player, 0), await plugIn(player, 1)];
  await second.press("B");
  expect(await screenOf(player)).toBe("playing");
  await first.press("START");
  await second.press("DOWN", "DOWN", "A", "B");
  expect([await screenOf(player), await player.page.locator(":focus").count()]).toEqual(["paused", 0]);
  await player.wait(1000, 200);
  await second.press("DOWN");
  expect(await player.page.locator(":focus").count()).toBe(1);
});
