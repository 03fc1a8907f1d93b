import { expect, test } from "vitest";
import { plugIn } from "./pad";
import { fingerOn, newPlayer, savedData, TOUCH, url, visit } from "./visit";

const stateOf = async (player) => (await player.wait(30)).players[0].state;
const focused = (player) =>
  player.page.evaluate(
    () => document.activeElement.name || document.activeElement.id || document.activeElement.textContent,
  );

test("a touch counts once: lifting it after the block has come does not jump", async () => {
  const player = await visit("", { device: TOUCH });
  const finger = await fingerOn(player);
  await finger("touchStart", [160, 260]);
  await player.until((now) => now.block);
  await finger("touchEnd");
  expect(await stateOf(player)).toBe("idle");
});

test("a cancelled touch leaves the next one working", async () => {
  const player = await visit("", { device: TOUCH });
  const finger = await fingerOn(player);
  await finger("touchStart", [160, 260]);
  await finger("touchCancel");
  expect((await player.land(1, 100)).players[0].score).toBe(1);
});

test("a held key does not jump again, and is not stuck after the window loses focus", async () => {
  const player = await visit();
  const { keyboard } = player.page;
  await keyboard.down("Space");
  await player.until((now) => now.block);
  await keyboard.down("Space");
  expect(await stateOf(player)).toBe("idle");
  await player.page.evaluate(() => dispatchEvent(new Event("blur")));
  await keyboard.up("Space");
  await keyboard.press("Space");
  await player.wait(1250);
  await keyboard.press("Space");
  expect(await stateOf(player)).toBe("jumping");
});

test("the right button and browser shortcuts are left alone", async () => {
  const player = await visit();
  await player.page.mouse.click(160, 260, { button: "right" });
  await player.page.keyboard.press("Control+Space");
  expect((await player.wait(30)).screen).toBe("splash");
});

test("a desperate tap does not dismiss the results", async () => {
  const player = await visit();
  await player.tap();
  await player.until((now) => now.players[0].state === "out", 50);
  for (let i = 0; i < 6; i++) {
    await player.tap();
    await player.wait(150);
  }
  expect((await player.snapshot()).screen).toBe("over");
});

test("fast taps, drags and pinches never move, zoom or select the page", async () => {
  const player = await visit("", { device: TOUCH });
  const finger = await fingerOn(player);
  for (let i = 0; i < 5; i++) await player.tap();
  await finger("touchStart", [160, 100]);
  for (const y of [150, 250, 400]) await finger("touchMove", [160, y]);
  await finger("touchEnd");
  await finger("touchStart", [150, 240], [170, 260]);
  for (const spread of [30, 70, 120])
    await finger("touchMove", [150 - spread, 240 - spread], [170 + spread, 260 + spread]);
  await finger("touchEnd");
  await player.page.mouse.click(160, 200, { clickCount: 3 });
  const page = await player.page.evaluate(() => [
    scrollX,
    scrollY,
    visualViewport.scale,
    visualViewport.offsetTop,
    `${getSelection()}`,
  ]);
  expect(page).toEqual([0, 0, 1, 0, ""]);
});

test("in an iframe, keys work after the first tap and do not scroll the host; a click outside pauses", async () => {
  const player = await newPlayer({ viewport: { width: 400, height: 480 } });
  const { page } = player;
  const body = `<link rel=icon href=data:,><body style="margin:0;height:300vh"><iframe src="${url}" width=320 height=470></iframe>`;
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(new URL("/host.html", url).href);
  const game = page.frames()[1];
  const wait = (frames) => game.evaluate(`runFrames(Array(${frames}).fill(50)), icejump.snapshot()`);
  await game.waitForFunction("runFrames([0]), document.querySelector('[data-screen=splash]')", null, { polling: 50 });
  await page.mouse.click(160, 260);
  await wait(28);
  for (const key of ["Space", "ArrowDown", "PageDown"]) await page.keyboard.press(key);
  expect((await wait(1)).players[0].state).toBe("jumping");
  await page.screenshot();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.mouse.click(380, 100);
  expect((await wait(1)).screen).toBe("paused");
});

test("the keyboard alone works the menus, and M mutes", async () => {
  const player = await visit();
  const { keyboard } = player.page;
  const tabTo = async (name) => {
    for (let i = 0; i < 40 && (await focused(player)) !== name; i++) await keyboard.press("Tab");
  };
  for (const [id, dialog] of [
    ["open-more", ".more"],
    ["Settings", ".settings"],
  ]) {
    await tabTo(id);
    await keyboard.press("Space");
    await player.page.locator(dialog).waitFor();
  }
  await tabTo("music");
  await keyboard.press("ArrowLeft");
  await keyboard.press("m");
  await keyboard.press("Escape");
  expect((await savedData(player)).settings).toMatchObject({ music: 40, muted: true });
  await tabTo("play");
  await keyboard.press("Enter");
  await player.aim();
  await keyboard.press("Space");
  expect(await stateOf(player)).toBe("jumping");
});

test("a gamepad plugged in mid-run pauses, works the menus, and pauses again when pulled out", async () => {
  const player = await visit();
  await player.tap();
  const pad = await plugIn(player);
  const goTo = async (name) => {
    for (let i = 0; i < 40 && (await focused(player)) !== name; i++) await pad.press("DOWN");
  };
  await pad.press("START");
  await goTo("open-settings");
  await pad.press("A");
  await goTo("effects");
  await pad.press("RIGHT");
  await goTo("vibration");
  await pad.press("A", "B");
  expect((await savedData(player)).settings).toMatchObject({ effects: 90, vibration: false });
  await goTo("resume");
  await pad.press("A");
  expect((await player.wait(1300)).screen).toBe("playing");
  await pad.unplug();
  expect((await player.snapshot()).screen).toBe("paused");
});

test("the game runs where the host forbids gamepads", async () => {
  const forbid = async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "permissions-policy": "gamepad=()" } });
  };
  const player = await visit("", { before: (page) => page.route(url, forbid) });
  expect(await player.page.evaluate(() => document.featurePolicy.allowsFeature("gamepad"))).toBe(false);
  await player.tap();
  expect((await player.land(1, 100)).players[0].score).toBe(1);
});

test("a landing vibrates, unless that is turned off", async () => {
  for (const vibration of [true, false]) {
    const before = (page) =>
      page.addInitScript("window.pulses = []; navigator.vibrate = (pulse) => pulses.push(pulse)");
    const player = await visit("", { device: TOUCH, save: { taught: 3, settings: { vibration } }, before });
    await player.tap();
    await player.land(1, 100);
    expect(await player.page.evaluate("pulses.length")).toBe(vibration ? 1 : 0);
  }
});

test("shortcuts work on a layout with no Latin letters", async () => {
  const player = await visit();
  await player.tap();
  const devtools = await player.page.context().newCDPSession(player.page);
  await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key: "з", code: "KeyP" });
  expect((await player.snapshot()).screen).toBe("paused");
});
