import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { makeLink } from "../../src/recording/link";
import { writeRecording } from "../../src/recording/write";
import { record } from "../../scripts/record";
import { climb } from "../../src/games/climb/rules";
import { serveWithAddOn } from "./add-on";
import { changeContext, countOf, excuse, isScarf, isWhite, newPlayer, pixels, TOUCH, url, visit } from "./visit";

/** On the small page a world unit is this many pixels, and during a run the feet stand here. */
const UNIT = 320 / 9;
const FEET = { x: 160, y: 240 + 2.2 * UNIT };
const isMagenta = ([red, green, blue]) => red > 120 && blue > 120 && green < 30;
const isGreen = ([red, green, blue]) => green > 120 && red < 70 && blue < 70;

/** The box around the pixels that match, in world units from the standing penguin's feet. */
async function extentOf(player, matches) {
  const found = (await pixels(player)).flatMap((pixel, i) => (matches(pixel) ? [[i % 320, Math.floor(i / 320)]] : []));
  const [xs, ys] = [found.map(([x]) => (x + 0.5 - FEET.x) / UNIT), found.map(([, y]) => (FEET.y - y - 0.5) / UNIT)];
  return {
    left: Math.min(...xs),
    right: Math.max(...xs),
    bottom: Math.min(...ys),
    top: Math.max(...ys),
    count: found.length,
  };
}

const sites = {};
afterAll(() => Promise.all(Object.values(sites).map((site) => site.close())));

/** Builds the game with one of the docs' examples, and plays it to the top of two blocks. `before` prepares the tab. */
async function playWith(example, mesh, { device, before } = {}) {
  const source = readFileSync(`docs/examples/${example}.ts`, "utf8");
  expect(readFileSync("docs/scene.md", "utf8")).toContain(source.slice(source.lastIndexOf('";\n\n') + 4));
  const site = (sites[example] ??= await serveWithAddOn(`docs/examples/${example}.ts`));
  const player = await newPlayer(device);
  await before?.(player.page);
  await player.giveSave({ taught: 3 });
  await player.open(`${site.url}?seed=one&quality=high`);
  await player.when(`icejump.scene.getMeshByName("${mesh}") && icejump.scene.isReady()`);
  await player.tap();
  await player.land(2, 100);
  await player.wait(750);
  return player;
}

const setVisible = (player, name, isVisible) =>
  player.page.evaluate(`icejump.scene.getMeshByName("${name}").isVisible = ${isVisible}, runFrames([0])`);
const countChanged = (before, after, tolerance = 0) =>
  after.filter((pixel, i) => pixel.some((value, part) => Math.abs(value - before[i][part]) > tolerance)).length;
const near = (value) => expect.toSatisfy((actual) => Math.abs(actual - value) < 0.09, `near ${value}`);

test("the docs' lit box stands on the tower, partly behind the penguin", async () => {
  const player = await playWith("lit-box", "box");
  const { count } = await extentOf(player, isMagenta);
  await setVisible(player, "characters", false);
  const whole = await extentOf(player, isMagenta);
  // Its front is 0.45 nearer than its middle, and its back as much farther, which the camera shows as a lean.
  expect(whole).toMatchObject({
    left: near(0.15 - 0.09),
    right: near(1.05 + 0.09),
    bottom: near(-0.13),
    top: near(0.9 + 0.13),
  });
  expect(count / whole.count).toBeLessThan(0.8);
  expect(count / whole.count).toBeGreaterThan(0.3);
  const shades = new Set((await pixels(player)).filter(isMagenta).map(([red]) => red >> 4));
  expect(shades.size, "its faces are lit differently").toBeGreaterThan(1);
});

test("Babylon's pointer events reach an added mesh on a dense screen with gamepads forbidden, and the game gets each tap once", async () => {
  const forbid = async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "permissions-policy": "gamepad=()" } });
  };
  const before = (page) => page.route(/seed=one/, forbid);
  const player = await playWith("lit-box", "box", { device: { ...TOUCH, deviceScaleFactor: 2 }, before });
  const { page } = player;
  await page.evaluate(() => {
    const POINTERDOWN = 1;
    window.picked = [];
    window.presses = 0;
    addEventListener("pointerdown", () => presses++);
    icejump.scene.onPointerObservable.add(
      ({ pickInfo }) => picked.push(pickInfo.pickedMesh?.name ?? null),
      POINTERDOWN,
    );
  });
  const colour = () => page.evaluate("icejump.scene.getMaterialByName('magenta').diffuseColor.toHexString()");

  await page.touchscreen.tap(FEET.x - 2 * UNIT, FEET.y);
  expect(await colour()).toBe("#FF00FF");
  await page.touchscreen.tap(FEET.x + 0.8 * UNIT, FEET.y - 0.45 * UNIT);
  expect([await page.evaluate("picked"), await colour()]).toEqual([[null, "box"], "#FFFF00"]);
  expect([await page.evaluate("presses"), (await player.wait(100)).players[0].state]).toEqual([2, "jumping"]);
  expect(await page.evaluate("document.querySelector('canvas').tabIndex")).toBe(-1);
  expect(await page.evaluate("document.featurePolicy.allowsFeature('gamepad')")).toBe(false);
});

test("the docs' glTF model follows the penguin, in front of it", async () => {
  const player = await playWith("follower", "crystal");
  const standing = await extentOf(player, isGreen);
  expect([(standing.left + standing.right) / 2, (standing.bottom + standing.top) / 2]).toEqual([
    near(-0.2 - 0.3),
    near(1.1 - 0.43),
  ]);
  await setVisible(player, "characters", false);
  expect((await extentOf(player, isGreen)).count / standing.count).toBeCloseTo(1, 1);
  // The camera then stays where it is through a jump.
  await player.page.emulateMedia({ reducedMotion: "reduce" });
  await player.when("document.querySelector('.reduced-motion')");
  await player.tap();
  const { y } = (await player.wait(280)).players[0];
  expect((await extentOf(player, isGreen)).top - standing.top).toEqual(near(y - 1.4));
});

test("the scene has a camera and named meshes with materials, and hiding one hides that thing", async () => {
  const player = await visit("?seed=one&quality=high");
  await player.tap();
  await player.land(2, 100);
  await player.wait(750);
  const names = await player.page.evaluate(
    "icejump.scene.meshes.filter((mesh) => mesh.material && mesh.layerMask).map((mesh) => mesh.name)",
  );
  expect(names.sort()).toEqual(["blocks", "characters", "effects", "scenery", "text"]);
  expect(await player.page.evaluate("[icejump.scene.activeCamera.name, icejump.scene.customRenderFunction]")).toEqual([
    "camera",
    undefined,
  ]);
  const whole = await pixels(player);
  for (const name of names) {
    await setVisible(player, name, false);
    expect(countChanged(whole, await pixels(player)), name).toBeGreaterThan(200);
    await setVisible(player, name, true);
  }
});

test("blocks have their faces again after a lost context", async () => {
  const player = await visit("?seed=one&quality=high");
  await player.tap();
  await player.land(2, 100);
  await player.wait(500);
  await player.press("Pause");
  for (const name of ["scenery", "characters", "effects", "text"]) await setVisible(player, name, false);
  await player.wait(600);
  const before = await pixels(player);
  expect(before.filter(([red, green, blue]) => blue > 180 && green > red + 40).length).toBeGreaterThan(500);
  await changeContext(player, "lose");
  await player.wait(20);
  await changeContext(player, "restore");
  await player.wait(500);
  expect(countChanged(before, await pixels(player), 30)).toBeLessThan(150);
  excuse(player, /context lost|CONTEXT_LOST|context successfully restored/i);
});

test("scenery that has wholly faded into the sky leaves no patch, though it glows", async () => {
  const player = await visit("?from=58&quality=high");
  await player.tap();
  await player.wait(100);
  const withGlow = async (glow) => {
    await player.page.evaluate((amount) => {
      const look = icejump.scene.getMeshByName("scenery").getVertexBuffer("look");
      const data = look.getData();
      for (let at = look.byteOffset / 4; at < data.length; at += look.byteStride / 4) data.set([1, amount], at + 1);
      look.getWrapperBuffer().update(data);
      runFrames([0]);
    }, glow);
    return pixels(player);
  };
  const [dull, glowing] = [await withGlow(0), await withGlow(1)];
  expect(countChanged(dull, glowing, 2)).toBe(0);
});

test("a level's fortieth monster is drawn as its first is", async () => {
  const triangles = [];
  for (const monsters of [0, 1, 40]) {
    const dangers = Array.from({ length: monsters }, (_, i) => ({
      kind: "monster",
      x: (i % 8) - 3.5,
      y: 5.5 + (i >> 3) / 2,
    }));
    const level = {
      version: 1,
      title: "Crowd",
      finish: 50,
      platforms: [],
      dangers: dangers.map((danger) => ({ ...danger, phase: 0 })),
    };
    const player = await visit(
      makeLink("", writeRecording(record(climb, "", (run) => run.tick === 600, { level, play: () => 0 }))),
    );
    await player.press("Watch");
    await player.wait(1500);
    triangles.push(
      await player.page.evaluate(
        `icejump.scene.meshes.filter(({ name }) => name === "characters").reduce((sum, mesh) => sum + mesh.subMeshes[0].indexCount, 0)`,
      ),
    );
  }
  expect(triangles[2] - triangles[0]).toBe(40 * (triangles[1] - triangles[0]));
  expect(triangles[1]).toBeGreaterThan(triangles[0]);
});

/** Runs in the page: no shader is ready until `window.compiled` is set, as on a GPU that compiles in the background. */
function compileInBackground() {
  const { prototype } = WebGL2RenderingContext;
  const { getExtension, getProgramParameter } = prototype;
  const COMPLETION_STATUS_KHR = 0x91b1;
  prototype.getExtension = function (name) {
    return name === "KHR_parallel_shader_compile" ? { COMPLETION_STATUS_KHR } : getExtension.call(this, name);
  };
  prototype.getProgramParameter = function (program, name) {
    return name === COMPLETION_STATUS_KHR ? window.compiled === true : getProgramParameter.call(this, program, name);
  };
}

test("while shaders compile in the background, the loading screen stays, a restored context waits, and a theme needs none", async () => {
  const player = await newPlayer();
  const { page } = player;
  const compile = (done) => page.evaluate(`window.compiled = ${done}`);
  await page.addInitScript(compileInBackground);
  await page.goto(`${url}?quality=high`);
  await player.when("window.icejump");
  await player.tap();
  await player.wait(2000);
  expect(await page.getByRole("progressbar").isVisible()).toBe(true);
  await compile(true);
  await player.ready();
  await player.wait(500);
  expect([(await player.snapshot()).screen, (await countOf(player, undefined, isScarf)) > 30]).toEqual([
    "splash",
    true,
  ]);

  await player.tap();
  await compile(false);
  await changeContext(player, "lose");
  await player.wait(20);
  await changeContext(player, "restore");
  await player.wait(3000);
  await compile(true);
  await player.when("drawCalls > 0");
  await player.wait(1000);
  expect([(await player.snapshot()).screen, (await countOf(player, "#score-slot", isWhite)) > 200]).toEqual([
    "paused",
    true,
  ]);
  excuse(player, /context lost|CONTEXT_LOST|context successfully restored/i);

  await player.press("Menu");
  await player.wait(1000);
  const drawCalls = await page.evaluate("drawCalls");
  await compile(false);
  await player.wear("Themes", "Egypt");
  await player.when(`localStorage["icejump.save"]?.includes('"egypt"')`);
  await player.wait(1000);
  expect(await page.evaluate("drawCalls"), "no shader is left to compile").toBe(drawCalls);
});

test("a context that never returns gets a message and a way to reload", async () => {
  const player = await visit();
  await player.tap();
  await player.land(1, 100);
  await changeContext(player, "lose");
  await player.wait(20);
  await Promise.all([player.page.waitForEvent("load"), player.press("Reload")]);
  await player.ready();
  expect(await player.snapshot()).toMatchObject({ screen: "splash", best: 1 });
  excuse(player, /context lost|CONTEXT_LOST/i);
});

test("auto quality is multisampled on an ordinary screen, and gives that up before any resolution", async () => {
  const player = await visit("?autoplay");
  const state = () =>
    player.page.evaluate(
      "[icejump.scene.activeCamera._postProcesses.some(Boolean), document.querySelector('canvas').width]",
    );
  await player.when("icejump.scene.activeCamera._postProcesses.some(Boolean)");
  await player.wait(400, 16);
  expect(await countOf(player, undefined, isScarf)).toBeGreaterThan(30);
  const states = [];
  for (let i = 0; i < 6; i++) {
    states.push(String(await state()));
    await player.wait(1040, 80);
  }
  expect([...new Set(states)]).toEqual(["true,320", "false,320", "false,224"]);
});
