import { expect, test } from "vitest";
import {
  boxOf,
  changeContext,
  countOf,
  excuse,
  holdBack,
  isScarf,
  isWhite,
  newPlayer,
  pixels,
  SMALL,
  TOUCH,
  url,
  visit,
} from "../browser/visit";

const canvasSize = (player) =>
  player.page.evaluate(() => ["width", "height"].map((side) => document.querySelector("canvas")[side]));

test("while the engine loads there is a sky, a logo and progress; a tap is harmless, and nothing shifts", async () => {
  const player = await newPlayer();
  const { page } = player;
  const release = await holdBack(page, /assets.*\.js$/);
  await page.goto(url, { waitUntil: "commit" });
  await page.getByRole("progressbar").waitFor();
  const isInk = ([red, green, blue]) => red < 50 && green < 60 && blue < 110;
  const logo = await boxOf(player, "#logo");
  await expect.poll(() => countOf(player, logo, isInk)).toBeGreaterThan(1000);
  expect(await page.locator("canvas").count()).toBe(1);
  const loading = await pixels(player, logo);
  expect(await countOf(player, undefined, isWhite)).toBeLessThan(320 * 480 * 0.03);
  await player.tap();
  release();
  await player.ready();
  expect((await player.snapshot()).screen).toBe("splash");

  // The GUI's logo covers the very pixels that the page's did.
  const drawn = await pixels(player, logo);
  const inked = loading.filter(isInk).length;
  expect(loading.filter((pixel, i) => isInk(pixel) && isInk(drawn[i])).length / inked).toBeGreaterThan(0.8);
});

test("a lost context pauses; restored, the world and the GUI are back and the run goes on", async () => {
  const player = await visit();
  await player.tap();
  await player.land(1, 100);
  await changeContext(player, "lose");
  await player.wait(20);
  await player.tap();
  expect((await player.wait(3000)).screen).toBe("paused");
  await changeContext(player, "restore");
  await player.wait(100);
  await player.tap();
  await player.wait(1250);
  expect(await countOf(player, undefined, isScarf)).toBeGreaterThan(30);
  expect(await countOf(player, "#score-slot", isWhite)).toBeGreaterThan(200);
  expect((await player.land(1, 100)).players[0].score).toBe(2);
  expect(excuse(player, /context lost|CONTEXT_LOST|context successfully restored/i)).toBeGreaterThan(0);
});

test("without WebGL a sentence says so", async () => {
  const { page } = await newPlayer();
  await page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
  await page.goto(url);
  expect(await page.getByRole("alert").innerText()).toContain("needs WebGL");
});

test("GUI text is painted at the screen's density, and again in our font when that comes late", async () => {
  const sizes = [];
  for (const deviceScaleFactor of [1, 2]) {
    const player = await newPlayer({ ...SMALL, deviceScaleFactor });
    const { page } = player;
    const lastFont = () => page.evaluate(() => window.painted.findLast(({ text }) => text === "Click to play")?.font);
    const release = await holdBack(page, /\.woff2$/);
    await page.goto(url, { waitUntil: "commit" });
    await page.waitForFunction("runFrames([0]), painted.length > 0", null, { polling: 50 });
    expect(await lastFont()).not.toContain("Fredoka");
    release();
    await player.ready();
    expect(await lastFont()).toContain("Fredoka");
    sizes.push(Number((await lastFont()).match(/(\d+)px/)[1]));
  }
  expect(Math.abs(sizes[1] - 2 * sizes[0])).toBeLessThanOrEqual(1);
});

test("high quality draws at the pixel ratio up to 2 and never lowers it; auto does, but not at a steady 30 Hz", async () => {
  const device = { ...SMALL, deviceScaleFactor: 3 };
  const [high, auto] = [await visit("?autoplay&quality=high", { device }), await visit("?autoplay", { device })];
  await high.wait(6000, 80);
  expect(await canvasSize(high)).toEqual([640, 960]);
  await auto.wait(6000, 1000 / 30);
  expect(await canvasSize(auto)).toEqual([640, 960]);
  await auto.wait(6000, 80);
  expect(await canvasSize(auto)).toEqual([320, 480]);
  await auto.wait(25_000, 16);
  expect(await canvasSize(auto)).toEqual([640, 960]);
});

test("a lowered resolution is for the run only: the pause screen and the results are sharp", async () => {
  const player = await visit("?mode=climb");
  await player.tap();
  await player.wait(8000, 80);
  expect(await canvasSize(player)).toEqual([160, 240]);
  await player.page.keyboard.press("p");
  await player.wait(80);
  expect(await canvasSize(player)).toEqual([320, 480]);
});

test("the three fits: more scenery, a centred 3:4 picture, or that picture stretched", async () => {
  const seen = {};
  for (const fit of ["fill", "centre", "stretch"]) {
    const player = await visit("", { device: { viewport: { width: 1080, height: 480 } }, save: { settings: { fit } } });
    const { x, width } = await boxOf(player, "canvas");
    seen[fit] = { x, width, scarf: await countOf(player, undefined, isScarf) };
  }
  expect(seen).toMatchObject({
    fill: { x: 0, width: 1080 },
    centre: { x: 360, width: 360 },
    stretch: { x: 0, width: 1080 },
  });
  expect(seen.centre.scarf / seen.fill.scarf).toBeCloseTo(1, 0);
  expect(seen.stretch.scarf / seen.fill.scarf).toBeGreaterThan(2.5);
});

test("turning the phone in mid-run changes the picture and not the run", async () => {
  const player = await visit("?quality=high", { device: TOUCH });
  await player.tap();
  await player.land(1, 100);
  await player.page.setViewportSize({ width: 480, height: 320 });
  await player.page.screenshot();
  expect((await player.land(1, 100)).players[0].score).toBe(2);
  expect(await canvasSize(player)).toEqual([480, 320]);
});

test("the system's wish for reduced motion takes the shake out of a hit", async () => {
  const shifts = {};
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const player = await visit("?seed=one", { device: { ...SMALL, reducedMotion } });
    const shore = { x: 0, y: 340, width: 320, height: 50 };
    await player.tap();
    await player.aim(200);
    const before = await pixels(player, shore);
    await player.until((now) => now.players[0].state === "out", 10);
    await player.wait(70, 10);
    shifts[reducedMotion] = (await pixels(player, shore)).filter(
      ([red], i) => Math.abs(red - before[i][0]) > 40,
    ).length;
  }
  expect(shifts["no-preference"]).toBeGreaterThan(500);
  expect(shifts.reduce).toBeLessThan(100);
});

test("the full-screen button goes there and back", async () => {
  const player = await visit();
  for (const wanted of [true, false]) {
    await player.press("Full screen");
    await expect.poll(() => player.page.evaluate(() => document.fullscreenElement !== null)).toBe(wanted);
  }
});
