import { expect, test } from "vitest";
import { boxOf, excuse, fingerOn, holdBack, paintedText, savedData, TOUCH, url, visit } from "./visit";

const screenOf = async (player) => (await player.wait(30)).screen;
const dialogs = (player) => player.page.locator("dialog[open]").count();
async function middleOf(player, selector) {
  const { x, y, width, height } = await boxOf(player, selector);
  return [x + width / 2, y + height / 2];
}
async function openSettings(player) {
  await player.press("Settings");
  await player.page.locator(".settings").waitFor();
}
async function doubleTap(player, selector) {
  const point = await middleOf(player, selector);
  for (let i = 0; i < 2; i++) {
    await player.page.touchscreen.tap(...point);
    await player.wait(180);
  }
  await player.wait(500, 250);
}

test("Pause and Resume work while the other thumb is down", async () => {
  const player = await visit("?mode=climb&seed=one", { device: TOUCH });
  const finger = await fingerOn(player);
  const thumb = [40, 250];
  await finger("touchStart", thumb);
  // The finger that starts the run steers it.
  expect(await player.wait(250)).toMatchObject({ screen: "playing", players: [{ vx: -7 }] });
  for (const [button, screen] of [
    ["#pause", "paused"],
    ["#resume", "playing"],
  ]) {
    const [x, y] = await middleOf(player, button);
    await finger("touchStart", thumb, [x, y]);
    await finger("touchEnd", null, [x, y]);
    await player.wait(1300, 100);
    expect([await screenOf(player), await dialogs(player)]).toEqual([screen, 0]);
  }
});

test("a button takes the first tap after a finger has steered with a flick", async () => {
  const player = await visit("?mode=climb&seed=one", { device: TOUCH });
  await player.tap();
  await player.wait(500, 250);
  const pause = await middleOf(player, "#pause");
  await (await fingerOn(player)).flick([40, 250], [280, 250]);
  await player.page.touchscreen.tap(...pause);
  expect(await screenOf(player)).toBe("paused");
});

test("the second tap of a double tap presses nothing on the next screen", async () => {
  const player = await visit("", { device: TOUCH });
  await doubleTap(player, "#open-more");
  await player.page.locator(".more").waitFor();
  expect(await dialogs(player)).toBe(1);
  await doubleTap(player, ".more .done");
  expect([await screenOf(player), await dialogs(player)]).toEqual(["splash", 0]);
  await player.tap();
  await player.wait(500);
  await doubleTap(player, "#pause");
  expect([await screenOf(player), await dialogs(player)]).toEqual(["paused", 0]);
  await doubleTap(player, "#leave");
  expect([await screenOf(player), await dialogs(player)]).toEqual(["splash", 0]);

  // A browser moves a touch that is just beside a dialog onto it, so this one needs more room.
  await player.page.setViewportSize({ width: 560, height: 480 });
  await openSettings(player);
  await player.wait(500);
  await player.page.touchscreen.tap(10, 240);
  expect([await screenOf(player), await dialogs(player)]).toEqual(["splash", 0]);
});

test("Back closes a dialog, pauses a run and returns to the splash, and leaves only from there", async () => {
  const player = await visit("", {
    device: TOUCH,
    before: (page) =>
      page
        .route("**/before", (route) => route.fulfill({ contentType: "text/html", body: "<link rel=icon href=data:,>" }))
        .then(() => page.goto(`${url}before`)),
  });
  const { page } = player;
  const back = async () => {
    await page.evaluate("new Promise((done) => (addEventListener('popstate', done, { once: true }), history.back()))");
    return [await screenOf(player), await dialogs(player)];
  };
  await openSettings(player);
  expect(await back()).toEqual(["splash", 0]);
  await player.tap();
  expect(await back()).toEqual(["paused", 0]);
  await player.wait(500);
  await openSettings(player);
  expect(await back()).toEqual(["paused", 0]);
  expect(await back()).toEqual(["splash", 0]);

  // Many runs leave no more entries than one, and those are passed by.
  for (let i = 0; i < 5; i++) for (const key of ["r", "p"]) await page.keyboard.press(key);
  await player.press("Menu");
  expect(await page.evaluate("history.state.depth")).toBe(2);
  await Promise.all([page.waitForEvent("load"), page.evaluate("history.back()")]);
  expect(page.url()).toBe(`${url}before`);
});

test("a scroll that starts on a slider changes nothing, and a drag or a tap does", async () => {
  const player = await visit("?lab", { device: TOUCH, save: { taught: 3, settings: { music: 50 } } });
  const { page } = player;
  const finger = await fingerOn(player);
  async function swipe(selector, share, [dx, dy], wobble) {
    await page.evaluate("document.getAnimations().forEach((animation) => animation.finish())");
    const { x, y, width, height } = await boxOf(player, selector);
    const from = [x + share * width, y + height / 2];
    await finger("touchStart", from);
    if (wobble) await finger("touchMove", [from[0] + wobble[0], from[1] + wobble[1]]);
    for (let step = 1; step <= 4 && (dx || dy); step++)
      await finger("touchMove", [from[0] + (dx * step) / 4, from[1] + (dy * step) / 4]);
    // A finger that stops before it lifts leaves no fling.
    await page.waitForTimeout(150);
    await finger("touchEnd");
    await player.wait(500, 250);
  }
  const scrolled = (selector) => page.locator(selector).evaluate((box) => [box.scrollTop > 0, box.scrollTo(0, 0)][0]);

  await player.when("document.querySelector('.lab-open')");
  const field = page.locator(".tp-sldtxtv input").first();
  const before = await field.inputValue();
  expect((await boxOf(player, ".tp-sldv_t")).bottom).toBeLessThanOrEqual(480);
  await swipe(".tp-sldv_t", 0.9, [0, -60]);
  expect([await scrolled(".scroller"), await field.inputValue()]).toEqual([true, before]);
  await swipe(".tp-sldv_t", 0.2, [32, 0]);
  expect(await field.inputValue()).not.toBe(before);
  await player.press("Close");

  await openSettings(player);
  const music = async () => [
    (await savedData(player)).settings.music,
    Number(await page.locator("[name=music]").inputValue()),
  ];
  await swipe("[name=music]", 0.9, [0, -60], [7, -5]);
  expect([await scrolled(".settings .content"), await music()]).toEqual([true, [50, 50]]);
  await swipe("[name=music]", 0.5, [-90, 0]);
  expect(await music()).toEqual([0, 0]);
  await swipe("[name=music]", 0.97, [0, 0]);
  expect(await music()).toEqual([100, 100]);
});

test("on a slow connection each pick shows at once, they add up, and Play waits for them", async () => {
  const player = await visit("", { device: TOUCH });
  const { page } = player;
  await player.wear("Themes", "Glacier");
  const release = await holdBack(page, /assets.*\.js$/);
  await player.wear("Themes", "Egypt");
  await player.press("Climb");
  expect(await page.locator("[aria-busy=true]").allInnerTexts()).toEqual(["Climb"]);
  await player.press("Play");
  expect(await screenOf(player)).toBe("splash");
  release();
  expect((await player.when("icejump.snapshot().screen === 'playing'")).mode).toBe("climb");
  expect((await savedData(player)).settings.theme).toBe("egypt");
});

test("a prize's notice waits for the results, and leaves as the next run begins", async () => {
  const player = await visit("?seed=one", { device: TOUCH });
  const notice = player.page.getByText("New: Sunglasses");
  await player.tap();
  await player.land(5);
  await player.press("Pause");
  await player.press("Resume");
  await player.wait(1300, 100);
  expect(await notice.isVisible()).toBe(false);
  await player.until((now) => now.screen === "over", 250);
  await notice.waitFor();
  await player.wait(600, 200);
  await player.tap();
  expect([await screenOf(player), await notice.isVisible()]).toEqual(["playing", false]);
});

test("two players on a touch screen are told their halves, which are marked; a key changes that", async () => {
  const player = await visit("?mode=climb&players=2", { device: TOUCH });
  const marks = () => player.page.locator("#strips i:visible").count();
  await player.tap();
  await player.wait(50);
  const words = (await paintedText(player)).join();
  expect([/left half/.test(words), /right half/.test(words), /WASD/.test(words), await marks()]).toEqual([
    true,
    true,
    false,
    4,
  ]);
  await player.page.keyboard.press("a");
  await player.wait(50);
  expect([(await paintedText(player)).includes(": WASD"), await marks()]).toEqual([true, 0]);
});

test("a climber who keeps tapping a side does not dismiss the results, but is not locked out of Play again", async () => {
  const player = await visit("?mode=climb&seed=one", { device: TOUCH });
  await player.page.keyboard.down("d");
  await player.page.keyboard.press("Space");
  await player.until((now) => now.outcome === "lost", 50);
  const screens = [];
  for (let i = 0; i < 12; i++) {
    await player.page.touchscreen.tap(60, 435);
    screens.push((await player.wait(250, 125)).screen);
  }
  expect([screens.slice(2, 9), screens.at(-1)]).toEqual([Array(7).fill("over"), "playing"]);
});

test("a button that waits for a pick does nothing if the pick fails, or a run has started", async () => {
  const player = await visit("", { device: TOUCH });
  const { page } = player;
  const release = await holdBack(page, /climb.*\.js$/);
  for (const name of ["Climb", "Records", "Play"]) await player.press(name);
  release();
  await player.when("icejump.snapshot().screen === 'playing'");
  await player.press("Pause");
  await player.press("Menu");
  expect(await dialogs(player)).toBe(0);

  await player.wear("Themes", "Glacier");
  let fail;
  const failing = new Promise((resolve) => (fail = resolve));
  await page.route(/assets.*\.js$/, (route) => failing.then(() => route.abort()));
  await player.wear("Themes", "Egypt");
  await player.press("Daily");
  fail();
  await page.getByText("could not be loaded").waitFor();
  expect([await screenOf(player), excuse(player, /ERR_FAILED/) > 0]).toEqual(["splash", true]);
});
