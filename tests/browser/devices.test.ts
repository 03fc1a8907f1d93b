import { expect, test } from "vitest";
import { plugIn } from "./pad";
import { savedData, url, visit } from "./visit";

const speeds = async (player) => (await player.wait(400, 50)).players.map(({ vx }) => vx);
const states = async (player) => (await player.wait(30)).players.map(({ state }) => state);

test("a device that poses as a gamepad neither steers nor takes a player, and each pad keeps its own", async () => {
  const player = await visit("?mode=climb&players=2&seed=one");
  const throttle = await plugIn(player, 0, { mapping: "", axes: [-1, -1], down: [0] });
  const [first, second] = [await plugIn(player, 1), await plugIn(player, 2)];
  expect([await speeds(player), (await player.snapshot()).screen]).toEqual([[0, 0], "splash"]);
  await first.lean(1);
  expect(await speeds(player)).toEqual([7, 0]);
  await first.unplug();
  await throttle.unplug();
  await second.lean(-1);
  expect(await speeds(player)).toEqual([0, -7]);
  await (await plugIn(player, 0)).lean(1);
  expect(await speeds(player)).toEqual([7, -7]);
});

test("a key or a mouse button whose release can have been lost stops steering", async () => {
  const player = await visit("?mode=climb&seed=one");
  const { keyboard, mouse } = player.page;
  await keyboard.down("d");
  expect(await speeds(player)).toEqual([7]);
  await keyboard.press("Meta");
  expect(await speeds(player)).toEqual([0]);

  await mouse.move(20, 250);
  await mouse.down();
  await mouse.down({ button: "middle" });
  expect(await speeds(player)).toEqual([-7]);
  await mouse.up();
  expect(await speeds(player)).toEqual([0]);
});

test("player 2 jumps with the number pad's Enter, and with Enter after a stray Tab", async () => {
  for (const keys of [["NumpadEnter"], ["Tab", "Enter"]]) {
    const player = await visit("?players=2&seed=one");
    const { keyboard } = player.page;
    await keyboard.press("r");
    await player.aim();
    for (const key of keys) await keyboard.press(key);
    expect(await states(player)).toEqual(["idle", "jumping"]);
    expect((await player.snapshot()).screen, "Tab went to Pause").toBe("playing");
  }
});

test("Enter on a setting stays in the settings, and a key that is rebound there is kept and shown in the help", async () => {
  const player = await visit();
  const { page } = player;
  await player.press("Settings");
  for (const name of ["music", "muted", "fit"]) await page.locator(`[name=${name}]`).first().press("Enter");
  expect([await page.locator(".settings[open]").count(), (await savedData(player)).settings.muted]).toEqual([1, true]);
  await player.press("Keys");
  await player.press("Jump or feather jump Space, S");
  await page.keyboard.press("m");
  await page.getByText("M belonged to another action, which now has no key.").waitFor();

  await player.open(url);
  await player.press("How to play");
  expect(await page.getByRole("row", { name: /^Jump/ }).locator("kbd").first().textContent()).toBe("M");
  await player.press("Done");
  await player.wait(500, 250);
  await page.keyboard.press("Space");
  expect((await player.snapshot()).screen).toBe("splash");
  await page.keyboard.press("m");
  await player.aim();
  await page.keyboard.press("m");
  expect([await states(player), (await savedData(player)).settings.muted]).toEqual([["jumping"], true]);
});

test("the screen stays awake while a run or a replay moves, and only then", async () => {
  const before = (page) =>
    page.addInitScript(
      "window.locks = 0; navigator.wakeLock.request = async () => (locks++, { release: () => locks-- })",
    );
  const player = await visit("", { before });
  const locks = [];
  const note = async () => locks.push(await player.page.evaluate("locks"));
  const pad = await plugIn(player);
  for (const button of ["A", "START", "START"]) {
    await note();
    await pad.press(button);
  }
  await note();
  await player.lose();
  await note();
  await player.press("Watch replay");
  await player.when("document.body.dataset.screen === 'watching'");
  await note();
  await player.wait(6000, 200);
  await note();
  expect(locks).toEqual([0, 1, 0, 1, 0, 1, 0]);
});

test("the D-pad passes over buttons that a notice has replaced, and a double press of A on Menu starts no run", async () => {
  const player = await visit("?theme=none");
  const pad = await plugIn(player);
  const focused = () => player.page.evaluate("document.activeElement.id");
  const goTo = async (id) => {
    for (let i = 0; i < 20 && (await focused()) !== id; i++) await pad.press("DOWN");
    expect(await focused()).toBe(id);
  };
  await goTo("open-more");
  await player.page.keyboard.press("r");
  await pad.press("START");
  await goTo("leave");
  await pad.press("A", "A");
  expect((await player.wait(400)).screen).toBe("splash");
  await pad.press("A");
  expect((await player.snapshot()).screen).toBe("playing");
});
