import { expect, test } from "vitest";
import { ZONES } from "../../src/simulation/zones";
import { countDistinct, drawingsIn, countOf, pixels, visit } from "./visit";

const SKY = { x: 0, y: 90, width: 24, height: 24 };

async function meanColour(player, where) {
  const all = await pixels(player, where);
  return [0, 1, 2].map((channel) => all.reduce((sum, pixel) => sum + pixel[channel], 0) / all.length);
}

test("a head start in Climb begins under the sky of its height", async () => {
  const player = await visit("?mode=climb&from=150&seed=one");
  await player.press("Play");
  await player.wait(100);
  expect(Math.max(...(await meanColour(player, SKY)))).toBeLessThan(140);
});

test("each of Stack's zones has a sky of its own", async () => {
  const player = await visit("?lab&seed=one&quality=high", { device: { viewport: { width: 640, height: 400 } } });
  const skies = [];
  for (const zone of ZONES.keys()) {
    await player.page.getByLabel("Start at").fill(String(25 * zone + 10));
    await player.page.keyboard.press("Enter");
    await player.press("Restart");
    await player.press("Hold");
    await player.wait(2500, 100);
    skies.push(await meanColour(player, { x: 0, y: 170, width: 340, height: 60 }));
  }
  const distances = skies.flatMap((sky, i) =>
    skies.slice(0, i).map((other) => Math.hypot(...sky.map((value, c) => value - other[c]))),
  );
  expect(Math.min(...distances)).toBeGreaterThan(15);
});

test("snapshot().block is the block to land on, and never an obstacle before it", async () => {
  const player = await visit("?from=27&autoplay&seed=one");
  expect(await player.until((now) => now.players[0].state === "jumping", 25)).toMatchObject({ block: null });
  expect((await player.until((now) => now.block, 25)).players[0].score).toBe(27);
});

test("How to play has a picture of its own and a line for each thing of both games, and leaves the splash as it was", async () => {
  const player = await visit("?quality=high");
  const before = await player.page.evaluate("runFrames([16]), [drawCalls, triangles]");
  await player.press("How to play");
  const drawings = await drawingsIn(player, ".help");
  const names = await player.page.locator(".help li b").allTextContents();
  expect(names).toEqual(expect.arrayContaining(["Boost", "Shield", "Pincer", "Ledge", "Spiky"]));
  expect(countDistinct(drawings)).toBe(names.length);
  await player.press("Done");
  expect(await player.page.evaluate("runFrames([16]), [drawCalls, triangles]")).toEqual(before);
});

test("a special block has its kind's colour in every theme, however pale the theme's own blocks", async () => {
  const blues = [];
  for (const theme of ["glacier", "egypt", "easter"]) {
    const player = await visit(`?quality=high&theme=${theme}`);
    await player.press("How to play");
    const [{ data }] = await drawingsIn(player, ".help li:has(b:text-is('Speeder'))");
    blues.push(data.filter((value, i) => i % 4 === 2 && value > 180 && data[i - 1] < 140 && data[i - 2] < 100).length);
  }
  expect(blues[0]).toBeGreaterThan(500);
  expect(Math.min(...blues)).toBeGreaterThan(0.8 * blues[0]);
});

test("a late tower is as narrow as the rules' at its top, and spreads below", async () => {
  const player = await visit("?from=160&autoplay&seed=one&quality=high", {
    device: { viewport: { width: 360, height: 780 } },
  });
  const { block } = await player.until((now) => now.block, 25);
  await player.until((now) => now.players[0].score === 161, 25);
  await player.wait(300);
  await player.page.evaluate(() => {
    for (const mesh of window.icejump.scene.meshes) mesh.isVisible = mesh.name === "blocks";
    window.runFrames([0]);
  });
  /** In world units, of 40 pixels each, and with the side that the camera sees. */
  const widthAt = async (y) =>
    (await countOf(player, { x: 120, y, width: 120, height: 1 }, ([, , blue]) => blue > 70)) / 40;
  expect(await widthAt(495)).toBeCloseTo(block.width + 0.2, 0.7);
  expect(await widthAt(765)).toBeGreaterThan(1.6);
});

test.for([58, 160])("at block %i, two players on a narrow screen are as far up the scenery as one", async (from) => {
  const rises = [];
  for (const players of [1, 2]) {
    const player = await visit(`?from=${from}&autoplay&seed=one&players=${players}`);
    await player.wait(1500, 100);
    rises.push(await player.page.evaluate("icejump.scene.getMeshByName('scenery').material._vectors4Arrays.camera[5]"));
  }
  expect(rises[0]).toBeGreaterThan(0.69 * from);
  expect(Math.abs(rises[1] - rises[0])).toBeLessThan(2);
});
