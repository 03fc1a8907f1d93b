import { expect, test } from "vitest";
import { CATALOG } from "../../src/games/catalog";
import { rowsOf } from "../../src/simulation/tuning";
import { chooseFile, countOf, download, isGold, paintedText, savedData, TOUCH, visit } from "../browser/visit";

const BADGE = { x: 110, y: 44, width: 130, height: 16 };

async function inLab(query = "", options) {
  const player = await visit(`?lab&seed=one${query}`, {
    device: { viewport: { width: 640, height: 400 } },
    ...options,
  });
  await player.when("document.querySelector('.lab-open')");
  player.tap = () => player.page.mouse.click(170, 130);
  player.set = async (label, value) => {
    const field = player.page.getByLabel(label, { exact: true });
    await field.fill(String(value));
    await field.press("Enter");
  };
  return player;
}

test("the lab loads only when asked for, by L or from the settings; merely opening it spoils no record", async () => {
  const requests = [];
  const player = await visit("", { before: (page) => page.on("request", (request) => requests.push(request.url())) });
  expect(requests.filter((address) => /lab|survey/.test(address))).toEqual([]);
  await player.page.keyboard.press("l");
  await player.when("document.querySelector('.lab-open')");
  await player.press("Close");
  await player.press("Settings");
  await player.press("Tuning lab");
  await player.when("document.querySelector('.lab-open') && !document.querySelector('dialog[open]')");
  await player.press("Play");
  player.tap = () => player.page.keyboard.press("Space");
  expect((await player.land(1, 100)).best).toBe(1);
  expect(await paintedText(player)).toEqual(expect.arrayContaining(["% low ", "rules ", "drawing ", " calls · "]));
});

test("every row of the table is a control, with its unit and meaning", async () => {
  const player = await inLab();
  const text = await player.page.locator("#lab-panel").textContent();
  const rows = [...rowsOf(CATALOG.stack.table, CATALOG.climb.table)];
  expect(
    rows.filter(([key, { meaning, unit }]) => !text.includes(key) || !text.includes(`${meaning} (${unit})`)),
  ).toEqual([]);
});

test("a change acts at once, moves the plot, marks the run, and sets no record", async () => {
  const player = await inLab();
  await player.page.getByText("fair to block 300").waitFor();
  await player.tap();
  await player.until((now) => now.block);
  expect(await countOf(player, BADGE, isGold)).toBe(0);
  await player.set("firstSpeed", 4);
  expect(Math.abs((await player.wait(100)).block.vx)).toBe(4);
  expect((await player.land(1, 100)).players[0].score).toBe(1);
  expect(await countOf(player, BADGE, isGold)).toBeGreaterThan(20);
  await player.set("finalSpeed", 9);
  await player.page.getByText(/unfair from block \d+/).waitFor();
  await player.lose();
  expect(await savedData(player)).toEqual({ version: 2, taught: 3, settings: { demonstrations: false } });

  await player.press("Reset");
  await player.press("Restart");
  expect((await player.land(1, 100)).best).toBe(1);
});

test("debug drawing marks the daily challenge too", async () => {
  const player = await inLab();
  await player.page.locator("label", { has: player.page.getByLabel("Predicted arc") }).click();
  await player.press("Daily");
  await player.page.getByText("Start a streak").waitFor();
  await player.press("Play");
  await player.when("icejump.snapshot().screen === 'playing'");
  expect(await player.land(1, 100)).toMatchObject({ best: 0, players: [{ score: 1 }] });
});

test("time can be slowed, held, and stepped either way, from any block", async () => {
  const player = await inLab();
  await player.set("Start at", 40);
  await player.set("Slow motion", 0.25);
  await player.press("Restart");
  expect(await player.wait(4400, 100)).toMatchObject({ tick: expect.closeTo(132, -0.5), players: [{ score: 40 }] });
  await player.press("Hold");
  const held = await player.wait(500);
  await player.press("Tick back");
  const back = await player.wait(500);
  await player.press("Tick on");
  expect([back.tick, Math.abs(back.block.x) > Math.abs(held.block.x)]).toEqual([held.tick - 1, true]);
  expect(await player.wait(500)).toEqual(held);
});

test.for(["stack", "climb"])("each kind of debug drawing shows in %s", async (mode) => {
  const player = await inLab(`&mode=${mode}`);
  await player.tap();
  if (mode === "stack") await player.land(1, 100);
  await player.wait(900);
  await player.press("Hold");
  for (const label of ["Collision boxes", "Velocity, gravity, bounce", "Contacts and normals", "Predicted arc"]) {
    const before = await player.page.evaluate("runFrames(Array(70).fill(16)), triangles");
    await player.page.locator("label", { has: player.page.getByLabel(label) }).click();
    expect(await player.page.evaluate("runFrames([16]), triangles"), label).toBeGreaterThan(before + 4);
  }
});

test("on a phone, a tuning is imported and exported, and a bad one changes nothing", async () => {
  const player = await inLab("", { device: TOUCH });
  await chooseFile(player, "Import", '\ufeff{\r\n"gravity": 40\r\n}');
  await player.page.getByText("is in force").waitFor();
  await chooseFile(player, "Import", '{"gravity": 30, "jumpSped": 9}');
  await player.page.getByText("“jumpSped” is not in the tuning table. Nothing was changed.").waitFor();
  expect(JSON.parse(await download(player, "Export"))).toEqual({ ruleset: 1, gravity: 40 });
});

test("the simulated players' scores follow the tuning", async () => {
  const player = await inLab();
  const weakest = async () => Number((await player.page.getByText(/^Scores at ±120/).innerText()).match(/: (\d+)/)[1]);
  await expect.poll(weakest).toBeGreaterThan(6);
  await player.set("firstWidth", 0.5);
  await expect.poll(weakest).toBeLessThan(4);
});

test("a tuning travels in a link, and a run on it can be shared, marked as custom", async () => {
  const maker = await inLab("", {
    device: { viewport: { width: 640, height: 400 }, permissions: ["clipboard-read", "clipboard-write"] },
  });
  await maker.set("firstSpeed", 3);
  await maker.press("Link");
  const { hash } = new URL(await maker.page.evaluate("navigator.clipboard.readText()"));
  const friend = await visit(hash);
  await friend.page.getByText("is in force").waitFor();
  await friend.press("Close");
  await friend.press("Play");
  expect(Math.abs((await friend.until((now) => now.block?.vx)).block.vx)).toBe(3);
  await friend.lose();
  expect(await friend.page.locator("#announcer").textContent()).toContain("A custom run sets no record");
  expect(await friend.page.getByRole("button", { name: "Share", exact: true }).isVisible()).toBe(true);
});

test("a change of tuning in mid-run takes away the replay, which could no longer be played", async () => {
  const player = await inLab();
  await player.tap();
  await player.set("gravity", 40);
  await player.lose();
  expect(await player.page.getByRole("button", { name: /Watch replay|Share/ }).count()).toBe(0);
});

test("Reset undoes everything, Start at included, from the next run on", async () => {
  const player = await inLab();
  const hasBadge = async () => (await player.wait(600), (await countOf(player, BADGE, isGold)) > 20);
  await player.set("Start at", 40);
  await player.set("Slow motion", 0.5);
  await player.press("Play");
  expect(await hasBadge()).toBe(true);
  await player.press("Reset");
  expect(await hasBadge()).toBe(true);
  await player.press("Restart");
  expect([await hasBadge(), await player.page.getByLabel("Start at").inputValue()]).toEqual([false, "0"]);
  expect(await player.land(1, 100)).toMatchObject({ best: 1, players: [{ score: 1 }] });
});

test("every number box shows its whole number, also after a dialog has brought its styles", async () => {
  const player = await inLab("", { device: { ...TOUCH, viewport: { width: 320, height: 700 } } });
  await player.press("Records");
  await player.press("Done");
  await player.page.getByText("Rhythm", { exact: true }).click();
  await player.set("firstWait", 1500);
  const cutOff = await player.page
    .locator("#lab-panel [type=text]:visible")
    .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth > box.clientWidth));
  expect([cutOff.length > 5, cutOff.includes(true)]).toEqual([true, false]);
});
