import { beforeAll, expect, test } from "vitest";
import { findLevel } from "../../src/games/levels";
import { BoardsClient } from "../../src/client/boards-client";
import { createKey } from "../../src/client/identity";
import { BoardIds } from "../../src/online/boards";
import { dailySeed } from "../../src/simulation/daily";
import { dayOf } from "../../src/simulation/days";
import { releasedLevel } from "../pinned/released-levels";
import { serve, stackText } from "../served/server";
import { visitServer } from "./online";
import { excuse, paintedText } from "./visit";

const NAME = "<b>Bo</b>";
let url, client;
beforeAll(async () => {
  ({ url } = await serve());
  client = new BoardsClient(url);
  await client.post(createKey(), NAME, stackText(4, dailySeed(dayOf(Date.now()))));
});

const allTime = async () =>
  (await client.read(new BoardIds("stack", 2).allTime)).rows.map(({ name, points }) => [name, points]);

test("a newcomer's daily leaves the device only when it is posted, and a row can be watched, raced and deleted", async () => {
  const requests = [];
  const player = await visitServer(url, {
    save: { taught: 0 },
    before: (page) => page.on("request", (made) => requests.push(made.url())),
  });
  const { page } = player;
  await player.press("Daily");
  await page.locator(".calendar").waitFor();
  await player.press("Play");
  await player.land(2, 70);
  await player.lose();
  await player.press("Post");
  await page.getByLabel("Your name").fill(NAME);
  expect(requests.filter((each) => each.includes("/api/"))).toEqual([]);
  await player.press("Post");
  await page.getByText("That name is taken").waitFor();
  await page.getByLabel("Your name").fill("Ann");
  await page.keyboard.press("Enter");
  await page.getByText("You are 2nd of 2").waitFor();

  await player.wait(600);
  await player.press(`Watch ${NAME}`);
  await player.when("document.body.dataset.screen === 'watching'");
  expect((await player.until(({ outcome }) => outcome === "lost", 250)).players[0].score).toBe(4);
  await player.press("Back to the results");
  await player.wait(600);
  await player.press("Menu");
  await player.wait(600);
  await player.press("Boards");
  await player.press("All time");
  await page.getByText("Any seed counts").waitFor();
  await player.press(`Race ${NAME}`);
  expect(await player.when("icejump.snapshot().screen === 'playing'")).toMatchObject({ opponents: [{ name: NAME }] });
  await player.land(1, 70);
  await player.lose();
  await player.press("Post");
  await page.getByText("You are 2nd of 2").waitFor();
  await page.getByRole("button", { name: "Delete my name and rows" }).dblclick({ position: { x: 30, y: 20 } });
  await player.wait(600);
  expect(await allTime()).toHaveLength(2);
  await player.press("Press again to delete them all");
  await expect.poll(allTime).toEqual([[NAME, 4]]);
  excuse(player, /409/);
});

test("a run that is posted offline goes out on a later visit", async () => {
  const player = await visitServer(`${url}?seed=one`, { save: { taught: 3, settings: { boardName: "Cy" } } });
  await player.tap();
  await player.land(3, 70);
  await player.lose();
  await player.page.route("**/api/**", (route) => route.abort());
  await player.press("Post");
  await player.page.getByText("will be posted as soon as it can be.").waitFor();
  await player.page.unrouteAll();
  await player.open(url);
  await player.page.getByText("has been posted").waitFor();
  expect(await allTime()).toContainEqual(["Cy", 3]);
  expect(excuse(player, /ERR_FAILED/)).toBe(1);
});

test("a row of a level is shown under the level's own title and hint, whatever its poster called it", async () => {
  const { level } = findLevel("stack-1");
  await client.post(createKey(), "Dee", stackText(99, "", { level: { ...level, title: "Rude", idea: "Rude" } }));
  const player = await visitServer(url);
  await player.press("Levels");
  await player.press("Board");
  await player.page.locator(".boards").waitFor();
  await player.press("Done");
  await player.wait(600);
  // It has closed to the map, which has this button.
  await player.press("Board");
  await player.press("Race Dee");
  expect(await player.when("icejump.snapshot().screen === 'playing'")).toMatchObject({ opponents: [{ name: "Dee" }] });
  await player.wait(300);
  const shown = `${await player.page.locator("body").textContent()} ${await paintedText(player)}`;
  expect(shown).not.toContain("Rude");
});

test("a level's earlier board is listed beside its present one, and its rows are raced on the earlier level", async () => {
  const { level } = releasedLevel("stack-1");
  await client.post(createKey(), "Eve", stackText(99, "", { level: { ...level, title: "Rude", idea: "Rude" } }));
  const player = await visitServer(url);
  await player.press("Levels");
  await player.press("Board");
  await player.page.locator(".boards h3").waitFor();
  expect(await player.page.getByText("Eve", { exact: true }).count()).toBe(0);
  await player.press("Earlier");
  await player.press("Race Eve");
  expect(await player.when("icejump.snapshot().screen === 'playing'")).toMatchObject({
    level: "stack-1",
    opponents: [{ name: "Eve" }],
  });
  expect((await player.until(({ block }) => block)).block.width).toBe(level.blocks[0].width);
  expect(level.blocks[0].width).not.toBe(findLevel("stack-1").level.blocks[0].width);
  expect(`${await player.page.locator("body").textContent()} ${await paintedText(player)}`).not.toContain("Rude");
});
