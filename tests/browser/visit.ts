import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import sharp from "sharp";
import { afterAll, afterEach, assert, beforeAll, inject } from "vitest";
import { launchChromium } from "../../scripts/chromium";
import { Player } from "../../scripts/player";
import { merge } from "../../src/progress/merge";
import { readSave } from "../../src/progress/read-save";
import { SAVE_VERSION } from "../../src/progress/save";
import { MAIN_KEY, PART_KEYS } from "../../src/progress/storage-parts";

export const url = inject("url");
/** Small, because every pixel is drawn in software. */
export const SMALL = { viewport: { width: 320, height: 480 } };
export const TOUCH = { ...SMALL, hasTouch: true, isMobile: true };

let browser;
const players = [];
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

// Every test fails on a console error or warning, an uncaught error, or a request to another origin.
afterEach(async () => {
  const used = players.splice(0);
  // Chromium may never finish closing a tab that is navigating. Such a tab goes with the browser.
  await Promise.race([
    Promise.all(used.map((player) => player.page.context().close())),
    sleep(20_000, null, { ref: false }),
  ]);
  assert.deepEqual(
    used.flatMap((player) => player.problems),
    [],
  );
});

/** Runs in the page: notes each piece of text that the GUI paints. */
function noteText() {
  window.painted = [];
  const { prototype } = CanvasRenderingContext2D;
  const { fillText, clearRect } = prototype;
  prototype.clearRect = function (...box) {
    for (const piece of window.painted) if (piece.canvas === this.canvas) piece.canvas = null;
    clearRect.apply(this, box);
  };
  prototype.fillText = function (text, ...rest) {
    window.painted.push({ text, font: this.font, fill: this.fillStyle, canvas: this.canvas, x: rest[0], y: rest[1] });
    fillText.call(this, text, ...rest);
  };
}

/** A player with a blank tab. */
export async function newPlayer(device = SMALL) {
  const player = await Player.create(browser, device);
  players.push(player);
  await player.page.addInitScript(noteText);
  return player;
}

/** Opens the game, by default for a player who has had the lessons. `before` prepares the tab. */
export async function visit(query = "", { device = SMALL, save = { taught: 3 }, before } = {}) {
  const player = await newPlayer(device);
  if (save) await player.giveSave(save);
  await before?.(player.page);
  await player.open(url + query);
  return player;
}

/** Has things appear in their place at once. A notice comes by the real clock, and may do so while a screen is measured. */
export function skipArrivals(player) {
  return player.page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("@keyframes arrive {}");
    document.adoptedStyleSheets.push(sheet);
  });
}

/** Takes out the problems that a test causes on purpose, and gives how many there were. */
export function excuse(player, pattern) {
  const { length } = player.problems;
  player.problems.splice(0, length, ...player.problems.filter((problem) => !pattern.test(problem)));
  return length - player.problems.length;
}

/** Holds back the requests that match until the function that it gives is called. */
export async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** Gives a function that puts down, moves or lifts real fingers. A null stands for one that it leaves alone. */
export async function fingerOn(player) {
  const devtools = await player.page.context().newCDPSession(player.page);
  const touch = (type, points, timestamp) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      timestamp,
      touchPoints: points.flatMap((point, id) => (point ? { x: point[0], y: point[1], id } : [])),
    });
  /** A drag that lifts at full speed, by its own time stamps. */
  async function flick(from, to) {
    const start = Date.now() / 1000;
    for (let step = 0; step <= 5; step++) {
      const point = from.map((value, axis) => value + ((to[axis] - value) * step) / 5);
      await touch(step ? "touchMove" : "touchStart", [point], start + 0.004 * step);
    }
    await touch("touchEnd", [], start + 0.024);
  }
  return Object.assign((type, ...points) => touch(type, points), { flick });
}

/** Has the WebGL context "lose" or "restore" itself, and waits until Babylon has heard. */
export function changeContext(player, change) {
  return player.page.evaluate(`new Promise((done) => {
    const canvas = document.querySelector("canvas");
    window.loser ??= canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    canvas.addEventListener("webglcontext${change === "lose" ? "lost" : "restored"}", () => setTimeout(done, 50), { once: true });
    loser.${change}Context();
  })`);
}

export async function chooseFile(player, button, text) {
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.press(button)]);
  await chooser.setFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

export async function download(player, button) {
  const [file] = await Promise.all([player.page.waitForEvent("download"), player.press(button)]);
  return readFileSync(await file.path());
}

/** A measure of which characters are drawn. */
export const figureIndices = (player) =>
  player.page.evaluate(
    "runFrames(Array(4).fill(25)), icejump.scene.getMeshByName('characters').subMeshes[0].indexCount",
  );
export const resultsText = ({ page }) => page.locator("#results").textContent();
export const paintedText = (player) => player.page.evaluate(() => window.painted.map(({ text }) => text));

/** The whole stored save. One that the test gave, and that the game has not written since, comes back as it was given. */
export async function savedData(player) {
  const items = await player.page.evaluate(() => ({ ...localStorage }));
  const main = JSON.parse(items[MAIN_KEY]);
  if (main.version < SAVE_VERSION) return main;
  return PART_KEYS.filter((key) => key in items)
    .map((key) => readSave(items[key]).save)
    .reduce(merge);
}

/** Waits until every picture in a part of a menu has been drawn, and gives the bytes of each as RGBA, with its width. */
export async function drawingsIn({ page }, selector) {
  const drawings = page.locator(`${selector} .drawing`);
  await drawings.first().waitFor();
  await page.locator(`${selector} .drawing:empty`).last().waitFor({ state: "detached", timeout: 120_000 });
  const files = await drawings
    .locator("img")
    .evaluateAll((all) =>
      Promise.all(all.map(async ({ src }) => [...new Uint8Array(await (await fetch(src)).arrayBuffer())])),
    );
  const decoded = files.map((bytes) =>
    sharp(Buffer.from(bytes)).ensureAlpha().raw().toBuffer({ resolveWithObject: true }),
  );
  return (await Promise.all(decoded)).map(({ data, info }) => ({ data, width: info.width }));
}

export const countDistinct = (drawings) => new Set(drawings.map(({ data }) => data.toString("base64"))).size;

/** The pixels of the page, or of a box or an element of it, as [red, green, blue]. */
export async function pixels(player, where) {
  const clip = typeof where === "string" ? await boxOf(player, where) : where;
  const data = await sharp(await player.page.screenshot({ clip, animations: "disabled" }))
    .removeAlpha()
    .raw()
    .toBuffer();
  return Array.from({ length: data.length / 3 }, (_, i) => [...data.subarray(3 * i, 3 * i + 3)]);
}

/** Where it comes to rest: CSS animations go by the real clock, so those that move it are ended first. */
export const boxOf = (player, selector) =>
  player.page.evaluate((query) => {
    const element = document.querySelector(query);
    for (const animation of document.getAnimations())
      if (animation.animationName === "arrive" && animation.effect.target.contains(element)) animation.finish();
    return element.getBoundingClientRect().toJSON();
  }, selector);

export const isWhite = ([red, green, blue]) => Math.min(red, green, blue) > 245;
export const isGold = ([red, green, blue]) => red > 235 && green > 185 && green < 230 && blue < 100;
export const isScarf = ([red, green, blue]) => red > 170 && green < 85 && blue < 95;
export const countOf = async (player, where, matches) => (await pixels(player, where)).filter(matches).length;
