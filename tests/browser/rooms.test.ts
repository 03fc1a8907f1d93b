import { beforeAll, expect, onTestFinished, test } from "vitest";
import { startProxy } from "../release/proxy";
import { joinBot, matchOf, serve, startMatch, until } from "../served/server";
import { choose, IN_ROUND, joinByLink, playRound, playUntil, RESULTS, STANDINGS, visitServer } from "./online";
import { excuse, newPlayer, paintedText, savedData, visit } from "./visit";

let url;
beforeAll(async () => void ({ url } = await serve()));

const NAME = `<b>"&'</b>`;

test("a room is made, joined by its code, played with real taps, watched, and played again", async () => {
  const player = await visitServer(url, { save: { taught: 0 } });
  const { page } = player;
  await player.press("Friends");
  await player.press("Make a room");
  await page.getByText("Type a name first").waitFor();
  await page.getByLabel("Your name").fill("Ann");
  await page.getByLabel("Room code").fill("bcd fgh");
  await page.keyboard.press("Enter");
  await page.getByText("There is no such room").waitFor();
  await player.press("Make a room");
  const code = await page.locator(".invite .code").textContent();
  expect(await page.getByLabel("Link", { exact: true }).inputValue()).toBe(`${url}?room=${code}`);
  await page.getByText("icejump --host").waitFor();

  const rival = await joinBot(url, code, { name: NAME, character: "yeti" }, { quitAt: 9 });
  await page.getByRole("button", { name: `Remove ${NAME}` }).waitFor();
  await choose(player, { Game: "climb", "Time limit": "60", Rounds: "1" });
  await choose(player, { Game: "stack" });
  await expect.poll(() => rival.client.room.settings).toEqual({ mode: "stack", level: null, rounds: 1, seconds: 60 });
  await player.press("Start");
  expect(await playUntil(player, IN_ROUND)).toMatchObject({
    screen: "paused",
    seed: matchOf(rival).round.seed,
    opponents: [{ name: NAME }],
  });
  await player.until(({ screen }) => screen === "playing", 400);
  for (const key of ["p", "r", "Escape"]) await page.keyboard.press(key);
  await page.evaluate("dispatchEvent(new Event('blur'))");
  expect(await playRound(player, 2)).toBe(2);

  await playUntil(
    player,
    "document.body.dataset.screen === 'spectating' && icejump.snapshot().opponents[0].score >= 3",
  );
  expect(await player.snapshot()).toMatchObject({
    screen: "over",
    outcome: "lost",
    players: [{ score: 2, state: "out" }],
  });
  expect(await paintedText(player)).toContain(NAME);
  await playUntil(player, "document.querySelector('#round .clock b').textContent === '2nd of 2'");
  await playUntil(player, RESULTS);
  expect(await page.evaluate(STANDINGS)).toEqual([
    ["1", NAME, String(rival.timeline.run.players[0].score), "+2 2"],
    ["2", "Ann", "2", "+1 1"],
  ]);
  expect([await page.locator(".podium li").count(), (await savedData(player)).records[2].stack.best]).toEqual([2, 2]);
  await player.wait(600);
  await player.press("Rematch");
  await until(() => !matchOf(rival).isOver);
});

test("a link says first that it would make a room, and a reload keeps the seat and the score", async () => {
  const player = await visitServer(`${url}?room=class7&name=Bo`);
  const { page } = player;
  await page.getByText("Joining makes a new one").waitFor();
  expect(await page.evaluate("localStorage['icejump.save']")).not.toMatch(/[\da-f]{32}/);
  await player.press("Join");
  await page.getByRole("button", { name: "Start" }).waitFor();
  const rival = await joinBot(url, "CLASS7", "Cy", { quitAt: 9 });
  await player.press("Start");
  await playUntil(player, IN_ROUND);
  await player.until(({ screen }) => screen === "playing", 400);
  await player.land(1, 70);
  const { tick } = await player.wait(300);
  await until(() => rival.timeline?.run.tick > tick);
  await player.open(page.url());
  await playUntil(player, RESULTS);
  expect(await page.evaluate(STANDINGS)).toEqual([
    ["1", "Cy", String(rival.timeline.run.players[0].score), "+2 2"],
    ["2", "Bo", "1 (cut off)", "+1 1"],
  ]);
  expect(await playRound(player, 1)).toBe(1);
  await playUntil(player, "document.body.dataset.screen === 'spectating' && document.querySelector('#round ol')");
  await player.press("Leave");
  await page.getByText("Leave the match?").waitFor();
  await player.wait(600);
  await player.press("Leave");
  await until(() => rival.client.isHost);
  expect([(await player.wait(0)).screen, page.url(), (await savedData(player)).settings.name]).toEqual([
    "splash",
    `${url}?name=Bo`,
    "",
  ]);
});

test("a guest plays the host's level of Climb, and is told when the host removes them", async () => {
  const host = await joinBot(url, "CLIMB", { name: "Wall", isScreen: true });
  const player = await joinByLink(url, "CLIMB", "Dee");
  expect(await player.page.getByRole("button", { name: "Start" }).isVisible()).toBe(false);
  await startMatch(host, { mode: "climb", level: "climb-1" });
  await playUntil(player, IN_ROUND);
  await player.until(({ screen }) => screen === "playing", 400);
  await player.page.keyboard.down("ArrowRight");
  expect(await player.wait(400)).toMatchObject({ mode: "climb", level: "climb-1", players: [{ vx: 7 }] });
  await until(() => host.client.streamOf(2).log.length > 0);
  await host.client.request({ type: "remove", seat: 2 });
  await player.page.getByText("The host has removed you").waitFor();
  expect((await player.wait(0)).screen).toBe("splash");
});

test("a static copy has no online buttons, asks no server, and says so at a room's link", async () => {
  const requests = [];
  const before = (page) =>
    ["request", "websocket"].forEach((event) => page.on(event, (made) => requests.push(made.url())));
  const player = await visit("?room=CLASS7", { before });
  await player.page.getByText("has no server").waitFor();
  await player.press("Done");
  expect(await player.page.getByRole("button", { name: /Friends|2 players/ }).allInnerTexts()).toEqual(["2 players"]);
  expect(requests.filter((each) => each.includes("/api/"))).toEqual([]);
});

test("a page of another version is told to reload", async () => {
  const player = await newPlayer();
  await player.page.routeWebSocket(/api.socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => server.send(message.replace(/"version":\d+/, '"version":0')));
  });
  await player.open(`${url}?room=CLASS7`);
  await player.page.getByRole("button", { name: "Reload" }).waitFor();
  expect(await player.page.locator(".status").textContent()).toContain("different versions");
});

test("behind a proxy that refuses WebSockets, a round is played all the same", async () => {
  const proxy = await startProxy(() => url, { webSockets: "refused" });
  onTestFinished(() => proxy.close());
  const host = await joinBot(url, "PROXY", "Host", { quitAt: 1 });
  const player = await joinByLink(proxy.url, "PROXY", "Ann");
  await startMatch(host);
  expect(await playRound(player, 2)).toBe(2);
  await playUntil(player, RESULTS);
  expect((await player.page.evaluate(STANDINGS)).map((row) => row.slice(1, 3).join())).toEqual(["Ann,2", "Host,1"]);
  expect(excuse(player, /WebSocket connection/)).toBeGreaterThan(0);
  // When a page closes its connection, the server has closed it too before the last request comes.
  excuse(player, /400/);
});
