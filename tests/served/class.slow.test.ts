import { expect, test } from "vitest";
import { createKey } from "../../src/client/identity";
import { choose, playUntil, RESULTS, STANDINGS, visitServer } from "../browser/online";
import { dialogText, finishLevel, openCard, openShelf } from "../browser/shelf";
import { excuse } from "../browser/visit";
import { finishOf, ownLevel, serve } from "./server";

const NAMES = ["Ann", "Bo", "Cy", "Dee", "Eve"];

const settingsFor = (name) => ({ taught: 3, settings: { name, askedName: true } });

/** Opens a draft, finds that it must be finished first, finishes it, and publishes it. Gives its code. */
async function publishDraft(player) {
  const { page } = player;
  await player.press("Make a level");
  await player.press("Share");
  await player.press("Publish");
  await page.getByText("Play your level to its finish first").waitFor();
  await finishLevel(player, "Play", 3);
  await player.press("Edit");
  await page.locator(".editor").waitFor();
  await player.wait(600);
  await player.press("Publish");
  await page.getByText("Everybody on this server will see").waitFor();
  await player.wait(600);
  await player.press("Publish");
  const code = await page.locator(".claim b").textContent();
  expect(await page.locator("dialog[open]").getByLabel("Link", { exact: true }).inputValue()).toContain(
    `?play=${code}`,
  );
  for (let i = 0; i < 2; i++) {
    await player.wait(600);
    await player.press("Done");
  }
  return code;
}

test("five devices publish, play each other's levels, and race one in a room", { timeout: 600_000 }, async () => {
  const { url, shelf } = await serve();
  const players = [];
  const codes = [];
  for (const [i, name] of NAMES.entries()) {
    const drafts = { own: { date: 1, text: JSON.stringify(ownLevel(i, { title: `${name}’s level` })) } };
    players.push(await visitServer(`${url}?quality=low`, { save: { ...settingsFor(name), drafts } }));
    codes.push(await publishDraft(players[i]));
  }

  // Each plays the next one's level, and likes it. They find it on the shelf, by its code and by its link.
  for (const [i, player] of players.entries()) {
    const next = (i + 1) % NAMES.length;
    if (i < 2) await openShelf(player);
    if (i === 0) await openCard(player, `${NAMES[next]}’s level`);
    else if (i === 1) await player.page.getByLabel("Level code").fill(codes[next].toLowerCase());
    else await player.open(`${url}?quality=low&play=${codes[next]}`);
    if (i === 1) await player.press("Open");
    await player.page.locator("dialog[open].shelved").waitFor();
    expect(await dialogText(player)).toMatch(RegExp(`by ${NAMES[next]}.*(Easy|Medium).*Finish.*0 finishers`, "s"));
    await player.wait(600);
    const { outcome, opponents } = await finishLevel(player, "Race maker", 3);
    expect([outcome, opponents[0].name]).toEqual(["finished", NAMES[next]]);
    if (i === 0) {
      await player.press("Post");
      await player.page.getByText("You are 1st of 1").waitFor();
      await player.press("Done");
      await player.wait(600);
    }
    await player.press("Shelf");
    await player.press("Like");
    await player.page.locator("dialog[open]").getByText("1 like").waitFor();
  }
  const { levels } = await shelf.page("new", null);
  expect(levels.map(({ maker, likes, finishers }) => [maker, likes, finishers]).reverse()).toEqual(
    NAMES.map((name) => [name, 1, Number(name === "Bo")]),
  );

  const [host, ...guests] = players;
  await host.press("Play in a room");
  await host.page.locator(".entrance").waitFor();
  await host.wait(600);
  await host.press("Make a room");
  const room = await host.page.locator(".invite .code").textContent();
  await host.page.locator("footer p", { hasText: "Bo’s level" }).waitFor();
  await choose(host, { Rounds: "1" });
  await host.page.locator("footer p", { hasText: /Bo’s level.*1 round/ }).waitFor();
  for (const guest of guests) {
    await guest.open(`${url}?quality=low&room=${room}`);
    await guest.press("Join");
    await guest.page.locator(".lobby").waitFor();
  }
  await host.press("Start");
  // One browser plays. Five that all kept to the server's clock would need more than a small machine has.
  await playUntil(host, "document.querySelector('#round')");
  await host.until(({ screen }) => screen === "playing", 400);
  expect(await host.land(3)).toMatchObject({ outcome: "finished" });
  await host.wait(800, 200);
  await Promise.all(players.map((player) => playUntil(player, RESULTS)));
  const standings = await guests[0].page.evaluate(STANDINGS);
  expect([standings.length, standings[0].join(" ")]).toEqual([5, expect.stringContaining("Ann")]);
});

test("a short link opens the run under its sender's name, until they delete that name", async () => {
  const { url } = await serve();
  const sender = await visitServer(`${url}?quality=low&seed=short`, { save: settingsFor("Pam <i>") });
  await sender.tap();
  await sender.land(2, 70);
  await sender.lose();
  for (const button of ["Share", "Short link", "Make the link"]) {
    await sender.press(button);
    await sender.wait(600);
  }
  await sender.page.getByText("In a chat").waitFor();
  const link = await sender.page.locator("dialog[open]").getByLabel("Link", { exact: true }).inputValue();
  expect(link.slice(url.length)).toMatch(/^s\/\w{10}$/);

  const friend = await visitServer(`${url}?quality=low`);
  await friend.page.goto(`${link}).`, { waitUntil: "commit" });
  await friend.page.waitForURL((address) => address.pathname === "/");
  await friend.ready();
  await friend.page.locator(".claim").waitFor();
  expect(await dialogText(friend)).toMatch(/Pam <i> scored\s*2\s*in Stack/);

  // A link that meets an unreachable server stays in the address, so that a reload opens it.
  await friend.page.route("**/api/links/*", (route) => route.abort(), { times: 1 });
  await friend.page.evaluate((code) => (location.hash = `s=${code}`), link.slice(-10));
  await friend.page.getByText("cannot be reached").waitFor();
  await friend.page.reload();
  await friend.ready();
  await friend.page.locator(".claim").waitFor();
  excuse(friend, /ERR_FAILED/);

  await sender.open(url);
  for (const button of ["Boards", "Delete my name and rows", "Press again to delete them all"]) {
    await sender.press(button);
    await sender.wait(600);
  }
  await expect.poll(async () => (await fetch(link)).status).toBe(404);
});

test("a level is reported and withdrawn in the page, and one that was received is played without the server", async () => {
  const server = await serve();
  const [key, maker] = [createKey(), createKey()];
  const own = await server.shelf.publish(key, "Ann", finishOf(ownLevel(1)));
  const other = await server.shelf.publish(maker, "Bo", finishOf(ownLevel(2)));
  const save = { ...settingsFor("Ann"), secrets: { [key]: 1 } };
  const player = await visitServer(`${server.url}?quality=low&play=${other}`, { save });
  for (const button of ["Report", "It is broken", "Done"]) {
    await player.press(button);
    await player.page.locator("dialog[open]").getByText("Sending").waitFor({ state: "detached" });
    await player.wait(600);
  }
  expect(await server.shelf.open(other, key)).toMatchObject({ isReported: true });

  await openShelf(player, "Mine");
  await openCard(player, "Level 1");
  for (let i = 0; i < 2; i++) {
    await player.press("Withdraw");
    await player.wait(600);
  }
  await player.page.getByText("You have published no level").waitFor();
  await expect(server.shelf.open(own)).rejects.toMatchObject({ code: "levelGone" });

  await player.page.route("**/api/**", (route) => route.abort());
  await player.press("New");
  await player.page.getByText("The server cannot be reached").waitFor();
  await player.page.unroute("**/api/**");
  await player.wait(600);
  await player.press("New");
  await player.page.locator(".cards li").waitFor();
  expect(player.page.url()).not.toContain("play=");
  await player.page.route("**/api/**", (route) => route.abort());
  await player.press("Received");
  await openCard(player, "Level 2");
  expect(await finishLevel(player, "Play", 3)).toMatchObject({ outcome: "finished" });
  excuse(player, /ERR_FAILED/);
});
