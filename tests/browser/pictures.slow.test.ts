import sharp from "sharp";
import { afterAll, beforeAll, expect, test } from "vitest";
import { serveWithAddOn } from "./add-on";
import { changeContext, excuse, newPlayer, pixels } from "./visit";

let site;
beforeAll(async () => void (site = await serveWithAddOn("tests/browser/pictures-entry.ts")));
afterAll(() => site.close());

async function openGame() {
  const player = await newPlayer();
  await player.giveSave({ taught: 3 });
  await player.open(`${site.url}?seed=one&quality=high`);
  await player.when("window.pictures");
  return player;
}

/** Evaluates the promise of a picture's URL in the page, and decodes that picture. */
async function pictureOf({ page }, expression) {
  const bytes = await page.evaluate(
    `(async () => [...new Uint8Array(await (await fetch(await ${expression})).arrayBuffer())])()`,
  );
  const { data, info } = await sharp(Buffer.from(bytes)).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data, opacities: [...data].filter((_, i) => i % 4 === 3) };
}
const shareOf = ({ opacities }, matches) => opacities.filter(matches).length / opacities.length;

test("a figure has a transparent background and smooth edges, and trimming leaves none of it out", async () => {
  const player = await openGame();
  const whole = await pictureOf(player, "pictures.figure(themes[0], penguin)");
  const trimmed = await pictureOf(player, "pictures.figure(themes[0], penguin, { trim: true })");
  const shown = ({ opacities }) => opacities.filter(Boolean).length;
  expect([whole.width, whole.height, whole.opacities[0]]).toEqual([160, 160, 0]);
  expect(shareOf(whole, (opacity) => opacity === 255)).toBeGreaterThan(0.2);
  expect(shareOf(whole, (opacity) => opacity > 40 && opacity < 215)).toBeGreaterThan(0.005);
  expect(Math.max(trimmed.width, trimmed.height)).toBeLessThan(130);
  expect(shown(trimmed)).toBe(shown(whole));
});

test("every thing of every game gets its own picture, and one that fails does not stop the next", async () => {
  const player = await openGame();
  const failure = await player.page.evaluate(`{
    const broken = pictures.thing(themes[0], (world) => { draws[0](world, 0, 1); throw new Error("broken"); });
    window.all = draws.map((draw) => pictures.thing(themes[0], draw));
    broken.catch(({ message }) => message);
  }`);
  expect(failure).toBe("broken");
  const all = [];
  for (let i = 0; i < (await player.page.evaluate("all.length")); i++) all.push(await pictureOf(player, `all[${i}]`));
  expect(all.length).toBeGreaterThan(30);
  expect(Math.min(...all.map((picture) => shareOf(picture, Boolean)))).toBeGreaterThan(0.01);
  expect(new Set(all.map(({ data }) => data.toString("hex"))).size).toBe(all.length);
  expect((await pictureOf(player, "pictures.thing(themes[0], draws[0])")).data.equals(all[0].data)).toBe(true);
});

test("pictures of other themes and zones change nothing in a run, link no shader and never read the canvas", async () => {
  const player = await openGame();
  await player.tap();
  await player.land(2, 100);
  await player.wait(0);
  const before = await pixels(player);
  await player.page.evaluate(() => {
    const { prototype } = WebGL2RenderingContext;
    const { readPixels } = prototype;
    prototype.linkProgram = () => console.error("A shader was linked.");
    prototype.readPixels = function (...words) {
      if (words[6] !== 0) console.error("Pixels were read synchronously.");
      readPixels.apply(this, words);
    };
  });
  const landscape = await pictureOf(player, "pictures.landscape(themes[1], zones.at(-1), penguin)");
  const block = await pictureOf(player, "pictures.thing(themes[0], draws[0])");
  expect([landscape.width, landscape.height, shareOf(landscape, (opacity) => opacity === 255)]).toEqual([540, 720, 1]);
  expect(block.opacities[0]).toBe(0);
  expect((await player.wait(0)).screen).toBe("playing");
  expect(String(await pixels(player)) === String(before)).toBe(true);
});

test("a picture is drawn again after a lost context, and refused if that stays lost", async () => {
  const player = await openGame();
  const { page } = player;
  const expected = await pictureOf(player, "pictures.thing(themes[0], draws[0])");
  // The context goes just as the picture is on its way back from the GPU.
  await page.evaluate(() => {
    const gl = document.querySelector("canvas").getContext("webgl2");
    window.loser = gl.getExtension("WEBGL_lose_context");
    gl.getSyncParameter = () => void (delete gl.getSyncParameter, loser.loseContext());
    window.interrupted = pictures.thing(themes[0], draws[0]);
    return new Promise((lost) => gl.canvas.addEventListener("webglcontextlost", () => setTimeout(lost)));
  });
  await changeContext(player, "restore");
  expect((await pictureOf(player, "interrupted")).data.equals(expected.data)).toBe(true);

  await changeContext(player, "lose");
  const outcomes = await page.evaluate(
    "Promise.allSettled(draws.map((draw) => pictures.thing(themes[0], draw))).then((all) => all.map(({ status }) => status))",
  );
  expect(new Set(outcomes)).toEqual(new Set(["rejected"]));
  await changeContext(player, "restore");
  expect((await pictureOf(player, "pictures.thing(themes[0], draws[0])")).data.equals(expected.data)).toBe(true);
  excuse(player, /context lost|CONTEXT_LOST|context successfully restored/i);
});
