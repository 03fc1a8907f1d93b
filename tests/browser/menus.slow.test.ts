import { expect, test } from "vitest";
import { boxOf, savedData, SMALL, TOUCH, url, visit } from "./visit";

const DESK = { viewport: { width: 700, height: 480 } };
const RICH = { taught: 3, totals: { one: { stack: { fish: 45 } } } };
const titleOf = ({ page }) => page.locator("dialog[open] h2").allTextContents();
const notice = ({ page }) => page.locator("#notices").textContent();

async function openEditor() {
  const player = await visit("", { device: DESK });
  await player.press("Make a level");
  await player.page.getByText("Fair: all three").waitFor();
  await player.wait(500, 250);
  return player;
}

test("in the editor, the tap or Tab after typing a title counts, and what is typed next is no shortcut", async () => {
  const player = await openEditor();
  const { page } = player;
  await player.press("Change");
  await player.press("Higher");
  await player.press("Level");
  await page.getByLabel("Title").click();
  await page.keyboard.type("!");
  await page.keyboard.press("Tab");
  await page.keyboard.type("mfx");
  await page.keyboard.press("Backspace");
  await player.press("Scenery: Shore");
  await page.getByRole("button", { name: "Scenery: Foothills" }).waitFor();
  await page.getByLabel("Title").click();
  await page.keyboard.type("?");
  // Closing the editor keeps what was being typed.
  await page.keyboard.press("Escape");
  await page.locator(".editor").waitFor({ state: "detached" });
  const { drafts, settings } = await savedData(player);
  const levels = Object.values(drafts).flatMap(({ text }) => (text ? [JSON.parse(text)] : []));
  expect(levels).toMatchObject([{ title: "My level!?", idea: "mf", zone: "foothills", blocks: { length: 3 } }]);
  expect(settings).toMatchObject({ muted: false, meter: false });
});

test("Ctrl+Z works in the editor after a click on a button, wherever the focus is", async () => {
  const player = await openEditor();
  const things = player.page.locator(".thing");
  await player.press("Golden");
  await player.press("Narrow");
  await player.page.keyboard.press("Control+z");
  expect(await things.count()).toBe(4);
  // Safari does not focus a button that is clicked.
  await player.page.evaluate("document.activeElement.blur()");
  await player.page.keyboard.press("Control+z");
  expect(await things.count()).toBe(3);
});

test("a double tap on a tile does not press the Buy button that appears under the finger, but a later tap does", async () => {
  const player = await visit("", { device: TOUCH, save: { taught: 3, totals: { one: { stack: { fish: 500 } } } } });
  const { page } = player;
  await player.press("Wardrobe");
  await page.locator(".gallery").waitFor();
  await player.wait(500, 250);
  const { bottom } = await boxOf(player, ".wardrobe");
  const point = [130, bottom - 30];
  const elementThere = () => page.evaluate(([x, y]) => document.elementFromPoint(x, y).tagName, point);
  expect(await elementThere()).toBe("INPUT");
  await page.touchscreen.tap(...point);
  await player.wait(150);
  expect(await elementThere()).toBe("BUTTON");
  const price = Number(/\d+/.exec(await page.locator(".wardrobe footer").textContent()));
  await page.touchscreen.tap(...point);
  expect(await page.locator(".wardrobe header b").textContent()).toBe("500 fish");
  await player.wait(500, 250);
  await page.touchscreen.tap(...point);
  await page
    .locator(".wardrobe header")
    .getByText(`${500 - price} fish`)
    .waitFor();
});

test("a run that earns much gives one notice for each topic, and none for a character that has been bought since", async () => {
  const totals = { one: { stack: { fish: 0, perfects: 99, blocks: 999, runs: 24 } } };
  const missions = { stack: { done: 0, start: 998 }, both: { done: 0, start: 0 } };
  const before = (page) =>
    page.addInitScript(() => {
      const { setTimeout: original } = window;
      // No notice shows for less than 600 ms. The test ends each by itself.
      window.setTimeout = (act, delay) => (delay >= 600 ? void (window.endNotice = act) : original(act, delay));
    });
  const player = await visit("?level=stack-1", { save: { taught: 3, totals, missions }, before });
  await player.tap();
  await player.land(14);
  await player.lose();
  await player.when("performance.getEntriesByType('resource').some(({ name }) => /pictures/.test(name))");
  await player.press("Map");
  await player.press("Done");
  await player.wait(500, 250);
  await player.press("Wardrobe");
  await player.page.getByRole("radio", { name: "Puffin" }).check();
  await player.press("Buy for 10 fish");
  await player.press("Done");
  const seen = [];
  for (; (await notice(player)) && seen.length < 20; await player.page.evaluate("endNotice()"))
    seen.push(await notice(player));
  expect(seen).toEqual([expect.stringMatching(/: done!|missions done!/), "New: Top hat, and 3 moreWear it"]);
});

test("an open dialog follows the date, and what another tab buys", async () => {
  const before = (page) => page.addInitScript("window.now = Date.UTC(2027, 0, 7, 23, 59); Date.now = () => now");
  const player = await visit("", { device: { ...SMALL, timezoneId: "UTC" }, save: RICH, before });
  await player.press("Daily");
  await player.page.getByText("Stack, Jan 7, 2027").waitFor();
  await player.page.evaluate("now += 120_000");
  await player.page.getByText("Stack, Jan 8, 2027").waitFor();
  expect(await player.page.locator(".calendar [aria-current]").textContent()).toBe("8");
  await player.press("Done");
  await player.wait(500, 250);

  await player.press("Wardrobe");
  await player.page.getByRole("radio", { name: "Seal pup" }).check();
  const other = await player.page.context().newPage();
  await other.goto(url);
  await expect.poll(() => other.evaluate("runFrames([16], true), document.body.dataset.screen")).toBe("splash");
  await other.getByRole("button", { name: "Wardrobe" }).click();
  await other.getByRole("radio", { name: "Seal pup" }).check();
  await other.getByRole("button", { name: "Buy for 30 fish" }).click();
  await player.page.getByText("15 fish", { exact: true }).waitFor();
  expect(await player.page.getByRole("button", { name: /^Buy/ }).count()).toBe(0);
});

test("a dialog closes to the one that opened it, by Done, Esc and Back; and then Space plays", async () => {
  const player = await visit();
  const { page } = player;
  await page.getByRole("button", { name: "More" }).focus();
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Settings" }).press("Enter");
  for (const close of [() => player.press("Done"), () => page.keyboard.press("Escape"), () => page.goBack()]) {
    await page.getByRole("button", { name: "Keys" }).press("Enter");
    expect(await titleOf(player)).toEqual(["Keys"]);
    await close();
    await expect.poll(() => titleOf(player)).toEqual(["Settings"]);
    expect(await page.evaluate("document.activeElement.textContent")).toBe("Keys");
  }
  await page.keyboard.press("Escape");
  await player.wait(500, 250);
  await page.keyboard.press("Space");
  expect([await titleOf(player), (await player.snapshot()).screen]).toEqual([[], "playing"]);
});

test("the warning that a key was taken is in view, however far down its action is", async () => {
  const player = await visit();
  await player.press("Settings");
  await player.press("Keys");
  await player.press("Tuning lab L");
  await player.page.keyboard.press("m");
  const warning = player.page.getByText("M belonged to another action");
  const isOnTop = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === element;
  };
  expect(await warning.evaluate(isOnTop)).toBe(true);
});

test("when the browser translates the page, buttons work, text stays current, and typed text is left alone", async () => {
  const player = await visit("?seed=one", { save: RICH });
  const { page } = player;
  // As Chrome does it: each text node is replaced.
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) if (walker.currentNode.parentElement.translate) nodes.push(walker.currentNode);
      for (const node of nodes)
        node.replaceWith(Object.assign(document.createElement("font"), { textContent: `«${node.data}»` }));
    });
  await player.press("Wardrobe");
  await page.getByRole("radio", { name: "Puffin" }).check();
  await translate();
  await player.press("«Buy for 10 fish»");
  expect(await page.locator(".wardrobe header b").textContent()).toBe("35 fish");
  await player.press("«Done»");
  await player.wait(500, 250);

  await player.press("Make a level");
  await player.press("Golden");
  await player.press("Drafts");
  await translate();
  expect(await page.locator(".drafts bdi").textContent()).toBe("My level");
});

test.for([
  ["as Chromium and Firefox tell of it", { isComposing: true, keyCode: 229 }],
  ["as Safari tells of it", { isComposing: false, keyCode: 229 }],
])("the Enter that confirms a word in an input method sends nothing, %s", async ([, details]) => {
  const player = await visit("?seed=one");
  await player.tap();
  await player.lose();
  await player.press("Share");
  const name = player.page.getByLabel("Your name");
  const link = player.page.getByRole("textbox", { name: "Link" });
  await name.dispatchEvent("keydown", { key: "Enter", code: "Enter", ...details });
  expect(await link.count()).toBe(0);
  await name.press("Enter");
  expect(await link.count()).toBe(1);
});

test("a dialog that the browser closes by itself leaves the stack, so the game takes input again", async () => {
  const player = await visit();
  await player.press("Settings");
  await player.page.locator(".settings").evaluate((dialog) => dialog.close());
  await player.page.locator(".settings").waitFor({ state: "detached" });
  await player.wait(500, 250);
  await player.tap();
  expect((await player.land(1, 100)).players[0].score).toBe(1);
});
