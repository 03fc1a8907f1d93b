import { readFileSync } from "node:fs";
import sharp from "sharp";
import { expect, test } from "vitest";
import { climb } from "../../src/games/climb/rules";
import { findRecordingText, makeLink } from "../../src/recording/link";
import { readRecording } from "../../src/games/recordings";
import { verify } from "../../src/games/recordings";
import { writeRecording } from "../../src/recording/write";
import { lostAt } from "../activity/play";
import { STACK_LEVEL } from "../games/levels";
import { download, isGold, isScarf, isWhite, paintedText, url, visit, resultsText } from "./visit";

const fragmentOf = (recording) => makeLink("", writeRecording(recording));
const dialogOf = async (player) => (
  await player.when("document.querySelector('dialog[open]')"),
  player.page.locator("dialog[open]")
);
const linkIn = async (player) =>
  readRecording(findRecordingText(await player.page.getByRole("textbox", { name: "Link" }).inputValue()));
const started = (player) =>
  player.when("icejump.snapshot().screen === 'playing' && !document.querySelector('dialog[open]')");

test("a newcomer races Ann by name, learns who won, answers her, and stands in her table", async () => {
  const player = await visit(fragmentOf(lostAt(8, "hers", { name: "Ann" })), { save: null });
  await player.press("Race");
  expect((await started(player)).opponents).toEqual([{ name: "Ann", score: 0, state: "idle" }]);
  await player.land(3, 100);
  await player.lose();
  expect(await paintedText(player)).toContain("Ann");
  expect(await resultsText(player)).toContain("Ann wins by 5");
  expect(await player.page.locator("#announcer").textContent()).toContain("Ann wins by 5: 3. Your first record.");

  await player.press("Answer Ann");
  expect(await (await dialogOf(player)).innerText()).toMatch(/8\s+Ann\s+3\s+You/);
  await player.page.keyboard.type("Bo");
  await player.page.keyboard.press("Enter");
  expect(await linkIn(player)).toMatchObject({ name: "Bo", score: 3, setup: { seed: "hers" } });
});

test("several friends are raced at once, each under a name in any script", async () => {
  const names = ["Ann", "سارة 2", "ゆきだるまゆきだるまゆきだるまゆきだるまゆきだる"];
  const player = await visit();
  for (const [score, name] of names.entries()) {
    await player.page.goto(url + fragmentOf(lostAt(score + 1, "ours", { name })));
    await player.when(`document.querySelector("dialog[open]")?.textContent.includes("${name} scored")`);
  }
  await player.press("Race all 3");
  await started(player);
  await player.land(4, 100);
  expect((await player.wait(1000)).opponents).toEqual(
    names.map((name, i) => ({ name, score: i + 1, state: "out" })).reverse(),
  );
  expect(await paintedText(player)).toEqual(expect.arrayContaining(names));
  expect(await player.page.evaluate("runFrames([16]), drawCalls")).toBeLessThanOrEqual(10);
});

test("a nameless friend's run stays nameless when it is shared on, and its card is the same from any moment", async () => {
  const player = await visit(fragmentOf(lostAt(8, "hers")), { save: { taught: 3, settings: { name: "Me" } } });
  /** How many pixels of a colour the card has between two heights. */
  async function countIn(card, top, height, matches) {
    const data = await sharp(card).extract({ left: 340, top, width: 400, height }).removeAlpha().raw().toBuffer();
    return Array.from({ length: data.length / 3 }, (_, i) => data.subarray(3 * i, 3 * i + 3)).filter(matches).length;
  }
  await player.press("Watch");
  const scores = [];
  // A 1 has far fewer pixels than an 8.
  for (const wanted of [1, 8]) {
    const { tick } = await player.until(({ players }) => players[0].score === wanted);
    await player.press("Share");
    expect((await linkIn(player)).name).toBe("");
    const card = await download(player, "Save picture");
    expect(await countIn(card, 50, 60, isWhite)).toBeLessThan(200);
    scores.push(await countIn(card, 120, 230, isGold));
    // The character stands on top of the tower, and does not lie at its foot.
    expect(await countIn(card, 500, 250, isScarf)).toBeGreaterThan(500);
    await player.press("Done");
    expect((await player.wait(0)).tick).toBe(tick);
    await player.press("Play");
  }
  expect(scores[0]).toBeGreaterThan(5000);
  expect(scores[0] / scores[1]).toBeCloseTo(1, 1);
});

test("a two-player link names the real winner and why, though the loser has more points", async () => {
  const links = JSON.parse(readFileSync("tests/pinned/released-1/links.json", "utf8"));
  const { link, scores } = links.find(({ mode, players, link, scores }) => {
    if (mode !== "climb" || players === 1) return false;
    const winner = climb.winner(verify(readRecording(findRecordingText(link))).end);
    return scores[winner] < scores[1 - winner];
  });
  const winner = scores[0] < scores[1] ? 1 : 2;
  const text = await (await dialogOf(await visit(link))).innerText();
  expect(text).toContain(scores.join(" : "));
  expect(text).toMatch(new RegExp(`Player ${winner} wins! Player ${3 - winner} [a-z ]+ first`));
});

test("a link with a level in it is raced to its finish, and sets no record", async () => {
  const player = await visit(fragmentOf(lostAt(1, "", { level: STACK_LEVEL, name: "Ann" })));
  expect(await (await dialogOf(player)).innerText()).toContain(`in the level “${STACK_LEVEL.title}”`);
  await player.press("Race");
  await started(player);
  await player.land(3);
  expect(await player.lose()).toMatchObject({
    level: "custom",
    outcome: "finished",
    best: 0,
    players: [{ score: 3, state: "idle" }],
  });
  expect(await paintedText(player)).toContain("Custom run: no records");
  expect(await resultsText(player)).toContain("You beat Ann to the finish!");
});

test("the released storage opens, and its records can be watched", async () => {
  const items = readFileSync("tests/pinned/released-1/storage.json", "utf8");
  const player = await visit("", {
    save: null,
    before: (page) => page.addInitScript(`Object.assign(localStorage, ${items})`),
  });
  await player.press("Records");
  expect(await (await dialogOf(player)).innerText()).toMatch(
    /10\s+runs\s+1,882\s+blocks[^]*308\s+Friend 5[^]*Best runs \(ruleset 1\)\s+309/,
  );
  await player.press("Watch replay of 37");
  await player.when("document.body.dataset.screen === 'watching'");
  expect((await player.wait(70_000, 240)).players[0].score).toBe(37);
});
