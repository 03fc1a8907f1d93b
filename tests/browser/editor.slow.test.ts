import { expect, test } from "vitest";
import { plugIn } from "./pad";
import { boxOf, chooseFile, download, fingerOn, savedData, TOUCH, visit } from "./visit";

const DESK = { viewport: { width: 700, height: 480 } };
const draftOf = async (player) =>
  JSON.parse(Object.values((await savedData(player)).drafts).sort((a, b) => b.date - a.date)[0].text);
const verdict = (player, words) => player.page.locator(".verdict", { hasText: words }).waitFor();

async function inEditor(query, device) {
  const player = await visit(query, { device });
  await player.press("Make a level");
  await verdict(player, "Fair");
  await player.wait(500, 250);
  return player;
}

/** The page's point for a place in the level. */
async function pointAt(player, x, y) {
  const { left, bottom, width } = await boxOf(player, ".sheet");
  return [left + width * (0.5 + x / 10), bottom - (y * width) / 10];
}

test("by mouse: a block is placed, dragged, copied, made unfair and undone, and the draft is kept", async () => {
  const player = await inEditor("", DESK);
  const { page } = player;
  const sides = async () => (await draftOf(player)).blocks.map(({ side }) => side);
  const spritesOf = (all) => all.map((each) => each.style.getPropertyValue("--sprite").slice(0, 4));
  const sprites = async () => new Set(await page.locator(".thing, .player, .brushes button").evaluateAll(spritesOf));
  await expect.poll(sprites).toEqual(new Set(["url("]));
  await page.mouse.click(...(await pointAt(player, 3, 4.5)));
  expect(await sides()).toEqual([-1, 1, -1, 1]);
  await page.mouse.move(...(await pointAt(player, 3, 4.75)));
  await page.mouse.down();
  await page.mouse.move(...(await pointAt(player, -3, 0.5)), { steps: 4 });
  await page.mouse.up();
  expect(await sides()).toEqual([-1, -1, 1, -1]);
  await player.press("Change");
  await player.press("Copy");
  await page.getByLabel("Speed").fill("9");
  await verdict(player, "Block 2: it cannot be reached in time.");
  expect(await page.locator(".window").allInnerTexts()).toEqual(
    expect.arrayContaining(["2: unfair, 0 ms", expect.stringMatching(/^1: easy, 4\d\d ms/)]),
  );
  await page.keyboard.press("Control+z");
  await verdict(player, "Fair");
  await player.press("Play from here");
  expect(await player.when("icejump.snapshot().screen === 'playing'")).toMatchObject({
    level: "custom",
    players: [{ score: 1 }],
  });
  await player.open(page.url());
  await player.press("Make a level");
  await expect.poll(() => page.locator(".thing").count()).toBe(5);
});

test("by touch: a platform that is dragged out of reach is marked at the spot, and the way up is drawn", async () => {
  const player = await inEditor("?mode=climb", { ...TOUCH, viewport: { width: 320, height: 720 } });
  const finger = await fingerOn(player);
  expect(await player.page.locator(".marks polyline").count()).toBe(1);
  await finger.flick(await pointAt(player, -1, 7), await pointAt(player, -1, 9));
  await verdict(player, "At 4.8 m: no way on was found.");
  await player.wait(500, 250);
  await player.page.touchscreen.tap(...(await pointAt(player, 2, 6.8)));
  await verdict(player, "Fair");
  expect((await draftOf(player)).platforms.map(({ y }) => y)).toEqual([2.4, 4.8, 9.2, 6.8]);
});

test("by gamepad: a block is added and widened", async () => {
  const player = await inEditor("", DESK);
  const pad = await plugIn(player);
  async function goTo(name) {
    const focused = () =>
      player.page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent");
    for (let i = 0; i < 40 && (await focused()) !== name; i++) await pad.press("DOWN");
  }
  for (const name of ["Golden", "Change"]) {
    await goTo(name);
    await pad.press("A");
  }
  await goTo("Width");
  await pad.press("RIGHT", "RIGHT");
  expect((await draftOf(player)).blocks[3]).toMatchObject({ kind: "golden", width: 1.5 });
});

test("a level travels in a link with its maker's run, to be raced, answered and remixed; its title stays text", async () => {
  const maker = await inEditor("", DESK);
  const title = "<img src=x onerror=alert(1)>";
  await maker.press("Level");
  await maker.page.getByLabel("Title").fill(title);
  await maker.press("Play");
  await maker.when("icejump.snapshot().screen === 'playing'");
  await maker.land(3);
  await maker.lose();
  await maker.press("Edit");
  await verdict(maker, "Fair");
  await maker.press("Share");
  await maker.page.getByText("Whose level is this?").waitFor();
  await maker.page.getByLabel("Your name").fill("Ida");
  await maker.press("Share link");
  expect((await savedData(maker)).settings.name).toBe("Ida");
  const { hash } = new URL(await maker.page.getByLabel("Link").inputValue());
  expect(hash).toMatch(/^#l=/);

  const friend = await visit(hash);
  await friend.page.getByText(`the level “${title}”`).waitFor();
  await friend.press("Race");
  expect(await friend.when("icejump.snapshot().screen === 'playing'")).toMatchObject({
    level: "custom",
    opponents: [{ name: "Ida" }],
  });
  await friend.lose();
  expect(await friend.page.getByRole("button", { name: /Answer/ }).isVisible()).toBe(true);
  await friend.page.evaluate((fragment) => (location.hash = fragment), hash);
  await friend.press("Remix");
  await verdict(friend, "Fair");
  expect((await draftOf(friend)).title).toBe(title);
});

test("a level is saved and opened as a file, and a bad one names its place and changes nothing", async () => {
  const player = await inEditor("", DESK);
  await player.press("Share");
  const text = String(await download(player, "Save file"));
  await chooseFile(player, "Open file", text.replace("4.2", "42"));
  await player.page.getByText("Block 1: “speed” is 42, but must be at most 12. Nothing was changed.").waitFor();
  await chooseFile(player, "Open file", text.replace('"side": -1', '"side": left'));
  await player.page.getByText("Reading stopped at line 8. Nothing was changed.").waitFor();
  await chooseFile(player, "Open file", text.replace("My level", "Hers"));
  await expect.poll(async () => (await savedData(player)).drafts && (await draftOf(player)).title).toBe("Hers");
});

/** Presses buttons in turn, with time between, so that none is taken for a double tap. */
async function pressAll(player, ...names) {
  for (const name of names) {
    await player.wait(500, 250);
    await player.press(name);
  }
}

test("a tap on a timing bar selects its block, and a fix is one press and one step, which keeps a new title", async () => {
  const player = await inEditor("", DESK);
  const { page } = player;
  await page.locator(".window").nth(1).click();
  await pressAll(player, "Fish: none", "Fish: at the front");
  await page.getByLabel("Speed").fill("2.6");
  await verdict(player, "Block 2: its fish cannot be reached in time.");
  const fix = page.getByRole("button", { name: /Make block 2 faster: 2\.6 → / });
  await fix.waitFor();
  await pressAll(player, "Level");
  await page.getByLabel("Title").fill("Fishy");
  await fix.click();
  await verdict(player, "Fair");
  expect(await draftOf(player)).toMatchObject({ version: 2, title: "Fishy", blocks: { length: 3 } });
  await pressAll(player, "Undo");
  expect(await draftOf(player)).toMatchObject({ title: "Fishy", blocks: [{}, { speed: 2.6, fish: "back" }, {}] });
});

test("Climb's finish is dragged by touch, and a new kind of feat can be met and is one step", async () => {
  const player = await inEditor("?mode=climb", { ...TOUCH, viewport: { width: 320, height: 844 } });
  const finger = await fingerOn(player);
  await finger.flick(await pointAt(player, 3, 10.2), await pointAt(player, 3, 8.2));
  expect(await draftOf(player)).toMatchObject({ finish: 8, platforms: { length: 3 } });
  await pressAll(
    player,
    "Level",
    "Feat: few throws",
    "Feat: many monsters",
    "Feat: few broken platforms",
    "Feat: few bumps on ledges",
    "Feat: few platforms used twice",
  );
  await verdict(player, "Fair");
  const { feat } = await draftOf(player);
  expect([feat.of, feat.count > 1 && feat.count < 8]).toEqual(["seconds", true]);
  await pressAll(player, "Undo");
  expect((await draftOf(player)).feat.of).toBe("repeats");
});

test("one boss after another leaves a fair fight with nothing of the last, which is played from a block's phase", async () => {
  const player = await inEditor("", DESK);
  const { page } = player;
  await pressAll(player, "Level", "Yeti", "Hare");
  await verdict(player, "Fair");
  await page.getByText("Dive onto the hat that she hides in").waitFor();
  await page.getByLabel("Phase 2 health").fill("5");
  const { fight, blocks } = await draftOf(player);
  expect([fight, blocks[1]]).toEqual([
    { boss: "hare", health: [3, 5, 4], bigHits: 1 },
    { kind: "springy", side: 1, width: 1.5, speed: 4.2, phase: 2 },
  ]);
  expect([await page.locator(".band").allInnerTexts(), await page.locator(".finish").count()]).toEqual([
    ["Phase 1", "Phase 2", "Phase 3"],
    0,
  ]);
  await pressAll(player, "Change", "Lower", "Lower", "Play from here");
  await player.when("icejump.snapshot().screen === 'playing'");
  const { block } = await player.until((now) => now.block?.vx);
  expect(block.vx, "only the second phase's block comes from the right").toBeLessThan(0);
  await player.lose();
  await pressAll(player, "Edit");
  await page.locator(".band").first().waitFor();
});

test("the editor opens on the game that is picked, and a draft's card opens it with one press", async () => {
  const player = await inEditor("", DESK);
  const { page } = player;
  await pressAll(player, "Golden", "Done");
  await player.wait(500, 250);
  await page.getByRole("button", { name: /^Climb/ }).click();
  await pressAll(player, "Make a level", "Spring", "Drafts");
  const cards = page.locator(".draft");
  expect(await cards.allInnerTexts()).toEqual([
    expect.stringMatching(/^My level 2\s+Climb, 12 m\s+.*\d{4}/),
    expect.stringMatching(/^My level\s+Stack, 4 blocks\s+.*\d{4}/),
  ]);
  await expect.poll(() => cards.last().locator('.level-picture i[style*="url("]').count()).toBe(4);
  await pressAll(player, "Delete My level 2", "Restore My level 2");
  await player.wait(500, 250);
  await cards.last().click();
  await expect.poll(() => page.locator(".window").count()).toBe(4);
  expect(Object.keys((await savedData(player)).drafts)).toHaveLength(2);
});
