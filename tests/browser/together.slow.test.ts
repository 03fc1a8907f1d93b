import { readFileSync } from "node:fs";
import sharp from "sharp";
import { expect, test } from "vitest";
import { record } from "../../scripts/record";
import { stack } from "../../src/games/stack/rules";
import { makeLink } from "../../src/recording/link";
import { writeRecording } from "../../src/recording/write";
import { plugIn } from "./pad";
import {
  chooseFile,
  download,
  figureIndices,
  fingerOn,
  holdBack,
  paintedText,
  savedData,
  SMALL,
  TOUCH,
  url,
  visit,
  resultsText,
} from "./visit";

const dialogText = async (player) => (
  await player.when("document.querySelector('dialog[open]')"),
  player.page.locator("dialog[open]").innerText()
);
const states = async (player) => (await player.wait(30)).players.map(({ state }) => state);
const linkText = (score, changes) =>
  writeRecording({ ...record(stack, "shared", (run) => run.players[0].score === score), ...changes });

test("two players on the keys: each jumps alone, and the results name the winner and keep the tally", async () => {
  const player = await visit();
  const { keyboard } = player.page;
  await player.press("2 players");
  await player.press("Play");
  for (const [key, jumping, tally] of [
    ["w", ["jumping", "idle"], "Player 1 wins! 1 : 0. Rounds won: 1 to 0"],
    ["ArrowUp", ["idle", "jumping"], "Player 2 wins! 0 : 1. Rounds won: 1 to 1"],
  ]) {
    await player.aim();
    await keyboard.press(key);
    expect(await states(player)).toEqual(jumping);
    await player.lose();
    expect(await player.page.locator("#announcer").textContent()).toContain(tally);
    await player.press("Rematch");
  }
  await player.lose();
  expect(await paintedText(player)).toEqual(expect.arrayContaining(["P", ": W", ": Up"]));
  expect(await resultsText(player)).toContain("A draw!");
});

test("two players touch at once, or hold a gamepad each", async () => {
  const stacking = await visit("?players=2", { device: TOUCH });
  await stacking.tap();
  await stacking.aim();
  await (
    await fingerOn(stacking)
  )("touchStart", [60, 250], [260, 250]);
  expect(await states(stacking)).toEqual(["jumping", "jumping"]);

  const player = await visit("?players=2&mode=climb", { device: TOUCH });
  const speeds = async () => (await player.wait(400)).players.map(({ vx }) => vx);
  await player.tap();
  const finger = await fingerOn(player);
  await finger("touchStart", [130, 250], [190, 250]);
  expect(await speeds()).toEqual([7, -7]);
  await finger("touchEnd");
  await (await plugIn(player, 0)).lean(-1);
  await (await plugIn(player, 1)).lean(1);
  expect(await speeds()).toEqual([-7, 7]);
});

test("a replay plays, pauses, speeds up and seeks, and sets no record", async () => {
  const player = await visit();
  await player.tap();
  await player.land(3, 100);
  await player.lose();
  const saved = await savedData(player);
  await player.press("Watch replay");
  await player.when("document.body.dataset.screen === 'watching'");
  await player.press("Speed 1×");
  expect((await player.wait(1000)).tick).toBeCloseTo(240, -1);
  await player.press("Pause");
  expect((await player.wait(1000)).tick).toBeCloseTo(240, -1);
  const scrubber = player.page.getByRole("slider", { name: "Position in the replay" });
  await scrubber.fill(await scrubber.getAttribute("max"));
  expect((await player.wait(20)).players).toMatchObject([{ score: 3, state: "out" }]);
  await scrubber.fill("2");
  expect(await player.wait(20)).toMatchObject({ tick: 60, players: [{ score: 0, state: "idle" }] });
  await player.press("Back to the results");
  expect(await player.wait(600)).toMatchObject({ screen: "over", players: [{ score: 3 }] });
  await player.press("Menu");
  expect(await savedData(player)).toEqual(saved);
});

test("the records list a run, which can be raced on its own seed", async () => {
  const player = await visit();
  await player.tap();
  await player.land(2, 100);
  const { seed } = await player.lose();
  await player.press("Menu");
  await player.press("Records");
  expect(await dialogText(player)).toMatch(/1\s+run\s+2\s+blocks/);
  await player.press("Race this run of 2");
  expect((await player.when("icejump.snapshot().screen === 'playing'")).seed).toBe(seed);
  await player.land(1, 100);
  await player.lose();
  expect(await resultsText(player)).toContain("Your ghost wins by 1");
});

test("the daily challenge has the seed of the player's own date, and the day's best as its ghost", async () => {
  const before = (page) => page.addInitScript(`Date.now = () => Date.UTC(2027, 2, 4, 23, 30)`);
  const player = await visit("", { device: { ...SMALL, timezoneId: "Pacific/Auckland" }, before });
  await player.press("Daily");
  await player.page.getByText("Start a streak").waitFor();
  await player.press("Play");
  expect((await player.when("icejump.snapshot().screen === 'playing'")).seed).toBe("daily-2027-03-05");
  await player.wait(700);
  const alone = await figureIndices(player);
  await player.land(1, 100);
  await player.lose();
  await player.tap();
  await player.wait(700);
  expect((await savedData(player)).records[2].stack.dailies).toMatchObject({ "2027-03-05": { score: 1 } });
  expect(await figureIndices(player), "a second penguin").toBeGreaterThan(1.5 * alone);
});

test("Share copies a link and offers a picture; a friend who opens it sees the name and the score", async () => {
  const sender = await visit("?seed=one&quality=high", {
    device: { ...SMALL, permissions: ["clipboard-read", "clipboard-write"] },
  });
  await sender.tap();
  await sender.land(2, 100);
  await sender.lose();
  await sender.press("Share");
  await sender.page.getByText("Whose run is this?").waitFor();
  expect(await sender.page.evaluate(() => navigator.clipboard.readText())).toBe("");
  await sender.page.getByRole("textbox", { name: "Your name" }).pressSequentially("Pam <i>& Flo");
  await sender.press("Share link");
  await sender.page.getByText("The link is copied").waitFor();
  const link = await sender.page.evaluate(() => navigator.clipboard.readText());
  const picture = sharp(await download(sender, "Save picture"));
  expect(await picture.metadata()).toMatchObject({ format: "png", width: 1080, height: 1350 });
  expect((await picture.stats()).channels[0].stdev).toBeGreaterThan(30);

  const friend = await visit(`${link.replace(url, "")}).`);
  expect(await dialogText(friend)).toMatch(/Pam <i>& Flo scored\s+2\s+in Stack/);
  await friend.press("Watch");
  expect(await friend.wait(6000, 100)).toMatchObject({ best: 0, seed: "one", players: [{ score: 2 }] });
  const { records, friends } = await savedData(friend);
  expect([records, friends]).toEqual([{}, [expect.objectContaining({ score: 2 })]]);
});

test("Share hands the link to the system's share sheet where there is one", async () => {
  const player = await visit("", {
    save: { taught: 3, settings: { name: "Pam" } },
    before: (page) => page.addInitScript("navigator.share = async (data) => { window.shared = data; }"),
  });
  await player.tap();
  await player.lose();
  await player.press("Share");
  await player.when("window.shared");
  expect(await player.page.evaluate("shared.url")).toContain(`${url}#r=`);
});

test("links opened in a running tab pause it, show what the inputs score, and form a friends' table", async () => {
  const player = await visit();
  await player.tap();
  for (const [name, score] of [
    ["Ada", 2],
    ["Bo", 4],
  ]) {
    await player.page.goto(`${url}#r=${linkText(score, { name, score: 999 })}`);
    await player.when(`document.querySelector("dialog[open]")?.textContent.includes("${name} scored ${score} in")`);
  }
  expect((await player.snapshot()).screen).toBe("paused");
  expect(await dialogText(player)).toMatch(/On this course\s+Race all 2\s+4\s+Bo[^]*2\s+Ada/);
  await player.press("Race");
  expect((await player.when("icejump.snapshot().screen === 'playing'")).seed).toBe("shared");
});

test("a link that is cut short says so, and the game stays playable", async () => {
  const player = await visit(`#r=${linkText(3).slice(0, -9)}`);
  expect(await dialogText(player)).toContain("cut short");
  await player.press("Done");
  await player.tap();
  expect((await player.land(1, 100)).best).toBe(1);
});

test("a save is imported and exported from the settings, and its prizes can be worn", async () => {
  const player = await visit();
  const pinned = readFileSync("tests/pinned/save-1.json", "utf8");
  await player.press("Settings");
  for (const [text, outcome] of [
    ["{}", "is not an IceJump save. Nothing was changed."],
    [pinned, "has been merged"],
  ]) {
    await chooseFile(player, "Import save", text);
    await player.page.getByText(outcome).waitFor();
    await player.press("Done");
    await player.wait(500, 250);
  }
  const exported = JSON.parse(await download(player, "Export save"));
  expect(exported).toEqual({ ...JSON.parse(pinned), save: await savedData(player) });
  await player.press("Done");

  await player.press("Wardrobe");
  await player.press("Outfits");
  for (const name of [/Wizard/, /Crown Locked/]) await player.page.getByRole("radio", { name }).check();
  expect((await savedData(player)).settings.outfit).toBe("wizard");
});

test("a dialog that is slow to load does not open over a run that has begun since", async () => {
  const player = await visit();
  const release = await holdBack(player.page, /wardrobe.*\.js$/);
  await player.press("Wardrobe");
  await player.tap();
  release();
  await player.page.evaluate("import(document.querySelector('link[href*=wardrobe][href$=js]').href).then(() => {})");
  expect((await player.land(1, 100)).players[0].score).toBe(1);
  expect(await player.page.locator("dialog[open]").count()).toBe(0);
});

test("a link stays in the address until its run has loaded, and can be shared on from its replay", async () => {
  const [, , { text }] = JSON.parse(readFileSync("tests/pinned/recordings.json", "utf8"));
  let release, requested;
  const player = await visit(`#r=${text}`, {
    async before(page) {
      release = await holdBack(page, /climb.*\.js$/);
      requested = page.waitForRequest(/climb.*\.js$/);
    },
  });
  await requested;
  expect(player.page.url()).toContain(text);
  release();
  await player.press("Watch");
  expect(player.page.url()).toBe(url);
  await player.press("Share");
  expect(await player.page.getByRole("textbox", { name: "Link" }).inputValue()).toBe(makeLink(url, text));
});

test("an imported theme is used only if the player says so, and during a pause it waits for the splash", async () => {
  const player = await visit();
  await player.tap();
  await player.press("Pause");
  await player.wait(500, 250);
  await player.press("Settings");
  await chooseFile(
    player,
    "Import save",
    JSON.stringify({ game: "IceJump", save: { version: 1, settings: { theme: "egypt" } }, tapes: {} }),
  );
  await player.page.getByText("has been merged").waitFor();
  expect((await savedData(player)).settings.theme).toBe("glacier");
  await player.press("Use the file’s settings");
  await player.press("Done");
  await player.wait(500, 250);
  await player.press("Done");
  await player.press("Menu");
  expect(
    (
      await player.when(
        // Sandstone has more red than blue, and ice has less.
        "(([red, , blue]) => red > blue)(icejump.scene.getMaterialByName('blocks').getActiveTextures()[0].getContext().getImageData(25, 60, 1, 1).data)",
      )
    ).screen,
  ).toBe("splash");
});
