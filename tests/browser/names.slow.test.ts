import { beforeAll, expect, test } from "vitest";
import { createKey } from "../../src/client/identity";
import { BoardIds } from "../../src/online/boards";
import { serve, stackText } from "../served/server";
import { visitServer } from "./online";
import { excuse, savedData } from "./visit";

let url, boards;
beforeAll(async () => void ({ url, boards } = await serve()));

const allTime = async () =>
  (await boards.read(new BoardIds("stack", 2).allTime)).rows.map(({ name, points }) => `${name} ${points}`);

async function afterRun(blocks, options, query = "") {
  const player = await visitServer(url + query, options);
  await player.tap();
  await player.land(blocks, 70);
  await player.lose();
  return player;
}

async function pressAll(player, ...names) {
  for (const name of names) {
    await player.press(name);
    await player.wait(600, 200);
  }
}

async function giveName(player, name, button) {
  await player.page.getByLabel("Your name").fill(name);
  await pressAll(player, button);
}

test("a changed name is on the board, in links and on the player's other device, and a taken one is refused", async () => {
  await boards.post(createKey(), "Taken", stackText(1, "taken"));
  const player = await afterRun(2);
  const { page } = player;
  await pressAll(player, "Post");
  await giveName(player, "Pta", "Post");
  await page.locator(".ranking").waitFor();
  const otherDevice = await savedData(player);
  await pressAll(player, "Change name");
  await giveName(player, "Taken", "Save");
  await page.getByText("That name is taken").waitFor();
  expect((await savedData(player)).settings.name).toBe("Pta");
  const penguins = "🐧".repeat(24);
  await giveName(player, `${penguins}🐧`, "Save");
  await page.locator(".ranking").getByText(penguins).waitFor();
  await pressAll(player, "Done", "Share");
  expect(await page.getByLabel("Your name").inputValue()).toBe(penguins);
  await giveName(player, "Pat", "Share link");
  await expect.poll(allTime).toContain("Pat 2");

  const other = await afterRun(3, { save: JSON.stringify(otherDevice) });
  await other.press("Post");
  await expect.poll(allTime).toContain("Pat 3");
  await expect.poll(async () => (await savedData(other)).settings.name).toBe("Pat");
  expect(excuse(player, /409/)).toBe(1);
});

test("a first Post while the server is down is kept, and asks for a name later, and again if that is taken", async () => {
  await boards.post(createKey(), "Kim", stackText(1, "kim"));
  const player = await afterRun(4);
  const { page } = player;
  await page.route("**/*", (route) => route.abort());
  await player.press("Post");
  await page.getByText("Your run is kept").waitFor();
  await page.unrouteAll();
  await player.open(url);
  await pressAll(player, "Choose a name");
  await page.route("**/api/**", (route) => route.abort());
  await giveName(player, "Kim", "Post");
  await page.getByText("will be posted as soon as it can be.").waitFor();
  await page.unrouteAll();
  await player.open(url);
  await pressAll(player, "Choose a name");
  await page.getByText("That name is taken").waitFor();
  await giveName(player, "Kim B", "Post");
  await expect.poll(allTime).toContain("Kim B 4");
  excuse(player, /ERR_FAILED|409/);
});

test("a run that is not given a name is not posted, and can be posted later from its replay", async () => {
  const player = await afterRun(5);
  await player.press("Post");
  await player.page.getByLabel("Your name").waitFor();
  await pressAll(player, "Done", "Menu");
  expect(await player.page.evaluate("localStorage['icejump.outbox']")).toBeUndefined();
  await pressAll(player, "Records", "Watch replay of 5");
  await player.when("document.body.dataset.screen === 'watching' && !document.querySelector('dialog[open]')");
  await pressAll(player, "Post");
  await giveName(player, "Lou", "Post");
  await expect.poll(allTime).toContain("Lou 5");
});

test.for([
  ["had lessons", 1, { save: { taught: 0 } }, ""],
  ["no score", 0, {}, ""],
  ["assist", 1, {}, "?speed=1&shields=1"],
  ["finished level", 1, {}, "?level=stack-1"],
])("Post says why a run cannot be posted: %s", async ([reason, ...run]) => {
  const player = await afterRun(...run);
  await player.press("Post");
  expect(await player.page.locator("dialog[open]").innerText()).toContain(reason);
});

test("Share says why a run with a head start cannot be sent or posted", async () => {
  const player = await afterRun(0, {}, "?from=10");
  await player.press("Share");
  expect(await player.page.locator("dialog[open]").innerText()).toContain("a head start");
});

test("a Delete that fails keeps the waiting runs, and one that works drops them", async () => {
  const player = await afterRun(2, { save: { taught: 3, settings: { boardName: "Max" } } });
  const { page } = player;
  const waiting = () => page.evaluate("JSON.parse(localStorage['icejump.outbox'] ?? '[]').length");
  await page.route("**/api/{runs,player}", (route) => route.abort());
  await player.press("Post");
  await page.getByText("will be posted as soon as it can be.").waitFor();
  await pressAll(player, "Done", "Menu", "Boards", "Delete my name and rows", "Press again to delete them all");
  await page.getByText("cannot be reached").waitFor();
  expect(await waiting()).toBe(1);
  await page.unrouteAll();
  await page.route("**/api/runs", (route) => route.abort());
  await pressAll(player, "Delete my name and rows", "Press again to delete them all");
  await expect.poll(waiting).toBe(0);
  excuse(player, /ERR_FAILED/);
});
