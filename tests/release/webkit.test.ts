import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { By, Key } from "selenium-webdriver";
import { afterAll, afterEach, assert, beforeAll, expect, test } from "vitest";
import { DRIVEN_CLOCK } from "../../scripts/player";
import { buildSite, serveSite } from "../../scripts/site";
import { visit } from "../browser/visit";
import { startWebKit } from "./webkit";

/** WebDriver can neither add a script before the page's, nor see errors and downloads, so the page gets this. */
const WATCH = `window.problems = [];
addEventListener("error", ({ message }) => problems.push(message));
addEventListener("unhandledrejection", ({ reason }) => problems.push(String(reason)));
console.error = (...words) => problems.push(words.join(" "));
HTMLAnchorElement.prototype.click = function () { window.download = fetch(this.href).then((file) => file.text()); };`;

const folder = mkdtempSync(join(tmpdir(), "icejump-"));
let driver, run, press, close, site;

beforeAll(async () => {
  const root = join(folder, "site");
  await buildSite(root, "test");
  const html = readFileSync(join(root, "index.html"), "utf8");
  writeFileSync(
    join(root, "index.html"),
    html.replace("</title>", () => `</title><script>${WATCH}${DRIVEN_CLOCK}</script>`),
  );
  site = await serveSite(root);

  ({ driver, run, press, close } = await startWebKit(folder));
});

afterEach(async () => assert.deepEqual(await run("problems"), []));

afterAll(async () => {
  await close?.();
  await site?.close();
  rmSync(folder, { recursive: true, maxRetries: 5 });
});

const wait = (milliseconds) => run(`runFrames(Array(10).fill(${milliseconds / 10})), icejump.snapshot()`);
const when = (condition) => expect.poll(() => run(`runFrames([0], true), !!(${condition})`)).toBe(true);

async function open(address) {
  await driver.get("about:blank");
  await driver.get(address);
  await when("document.querySelector('body:not(.arriving, [data-screen=loading])')");
}

async function until(done, step = 20) {
  await run(
    `(() => { for (let i = 0; i < 10_000 && !(${done})(icejump.snapshot()); i++) runFrames([${step}], true); })()`,
  );
  const now = await wait(0);
  expect(done(now), `${done}`).toBeTruthy();
  return now;
}

/** The pixels of the picture that are the scarf's red. */
const countScarf = () =>
  run(`(() => {
    runFrames([0]);
    const gl = document.querySelector("canvas").getContext("webgl2");
    const data = new Uint8Array(4 * gl.drawingBufferWidth * gl.drawingBufferHeight);
    gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, data);
    return data.filter((red, i) => i % 4 === 0 && red > 170 && data[i + 1] < 85 && data[i + 2] < 95).length;
  })()`);

test("Stack is played by clicks and keys, and its save is exported, erased and imported", async () => {
  await open(`${site.url}?seed=one`);
  expect(await run("navigator.vendor")).toMatch(/^Apple/);
  const click = () => driver.actions().move({ x: 200, y: 300, duration: 0 }).click().perform();
  const space = () => driver.actions().sendKeys(Key.SPACE).perform();
  await click();
  for (const tap of [click, space, click]) {
    await until(({ block }) => block && -block.x / block.vx < 0.45);
    await tap();
    await wait(600);
  }
  expect(await countScarf()).toBeGreaterThan(30);
  expect(await until(({ screen }) => screen === "over")).toMatchObject({ best: 3, players: [{ score: 3 }] });

  await wait(600);
  await press("Settings");
  await press("Export save");
  await when("window.download");
  const file = join(folder, "save.json");
  writeFileSync(file, await run("download"));
  await run("localStorage.clear()");
  await open(site.url);
  expect((await wait(0)).best).toBe(0);
  await press("More");
  await wait(600);
  await press("Settings");
  await press("Import save");
  await driver.findElement(By.id("file")).sendKeys(file);
  await when("document.body.innerText.includes('has been merged')");
  expect((await wait(0)).best).toBe(3);
});

test("Climb is picked, steered and lost", async () => {
  await open(`${site.url}?seed=one`);
  await press("Climb");
  await when("icejump.snapshot().mode === 'climb'");
  await press("Play");
  await driver.actions().keyDown(Key.ARROW_RIGHT).perform();
  expect(await wait(400)).toMatchObject({ screen: "playing", players: [{ vx: 7 }] });
  expect(await countScarf()).toBeGreaterThan(30);
  const { players, best } = await until(({ screen }) => screen === "over");
  await driver.actions().keyUp(Key.ARROW_RIGHT).perform();
  expect([best, best > 0]).toEqual([players[0].score, true]);
});

test("a link that was made in Chromium is watched to the same end, and then raced", async () => {
  const sender = await visit("?seed=link", { save: { taught: 3, settings: { name: "Ann" } } });
  await sender.tap();
  await sender.land(4, 90);
  await sender.lose();
  const { players } = await sender.wait(900);
  await sender.press("Share");
  const { hash } = new URL(await sender.page.getByLabel("Link").inputValue());

  await open(site.url + hash);
  await when("document.body.innerText.includes('Ann scored')");
  await press("Watch");
  const end = await until(({ screen }) => screen === "paused");
  expect(end.players).toMatchObject([{ score: players[0].score, state: "out" }]);
  await press("Race");
  await when("icejump.snapshot().opponents.length");
  expect(await wait(100)).toMatchObject({ screen: "playing", seed: "link", opponents: [{ name: "Ann" }] });
});
