import { expect, test } from "vitest";
import { choose, IN_ROUND, joinByLink, playRound, playUntil, RESULTS, STANDINGS, visitServer } from "../browser/online";
import { excuse } from "../browser/visit";
import { serve } from "../served/server";

const PUPILS = ["Analise", "Bo", "Cy", "Dee", "Eli"];
const PROJECTOR = { viewport: { width: 960, height: 540 }, deviceScaleFactor: 0.5 };

/** Runs in the page: counts the wake locks that are held. */
function countWakeLocks() {
  window.wakeLocks = 0;
  navigator.wakeLock.request = async () => (window.wakeLocks++, { release: () => window.wakeLocks-- });
}

const seatsOn = ({ page }) =>
  page.locator(".seats li").evaluateAll((all) => all.map((seat) => seat.querySelector("span").innerText.trim()));
const hostOn = async (player) => (await seatsOn(player)).find((seat) => seat.includes("host"));

async function reload(player, url = player.page.url()) {
  await player.open(url);
  await player.page.locator(".lobby").waitFor();
}

async function pressAndSettle(player, name) {
  await player.press(name);
  await player.wait(600, 200);
}

test("a teacher stays in charge of a lesson through reloads, a slip of the finger and a restart", async () => {
  const server = await serve();
  const { url } = server;
  const teacher = await visitServer(`${url}?quality=low`, { before: (page) => page.addInitScript(countWakeLocks) });
  await teacher.press("Friends");
  await teacher.page.getByLabel("Your name").fill("Ms Lee");
  await teacher.press("Make a room");
  const code = await teacher.page.locator(".invite .code").textContent();
  expect(await teacher.page.evaluate("wakeLocks")).toBe(1);
  const screen = await visitServer(`${url}?room=${code}&screen&quality=low`, { device: PROJECTOR });
  await screen.press("Join");
  await screen.page.locator(".lobby.big").waitFor();
  const pupils = [];
  for (const name of PUPILS.slice(0, -1)) pupils.push(await joinByLink(url, code, name));

  // The last pupil finds the room locked, and then tries an obscene name.
  await teacher.page.getByLabel("Lock the room").check();
  await screen.page.getByText("5 players, locked").waitFor();
  const last = await visitServer(`${url}?room=${code}&quality=low`);
  await last.page.getByText("This room is locked").waitFor();
  await teacher.page.getByLabel("Lock the room").uncheck();
  await last.page.getByText("You are invited").waitFor();
  await last.page.getByLabel("Your name").fill("sh1thead");
  await last.press("Join");
  await last.page.getByText("That name cannot be shown").waitFor();
  await last.page.getByLabel("Your name").fill("Eli");
  await last.press("Join");
  await last.page.locator(".lobby").waitFor();
  pupils.push(last);

  // While the teacher is gone the big screen stands in, and cannot remove them.
  await teacher.page.goto("about:blank");
  await expect.poll(() => hostOn(screen)).toBe("Big screen\nyou, host for now, screen");
  expect(await screen.page.getByLabel("Remove Ms Lee").count()).toBe(0);
  await reload(teacher, `${url}?quality=low`);
  // The test's own scripts fail on a blank page.
  excuse(teacher, /'localStorage'.*Access is denied|countWakeLocks/);
  for (const player of [screen, ...pupils]) await reload(player);
  await expect.poll(() => seatsOn(screen)).toEqual(["Ms Lee\nhost", "Big screen\nyou, screen", ...PUPILS]);

  // The second tap of a double tap lands on the × of the pupil who has moved up.
  const cross = teacher.page.getByLabel("Remove Bo");
  await cross.scrollIntoViewIfNeeded();
  const { x, y } = await cross.boundingBox();
  await teacher.page.touchscreen.tap(x + 22, y + 22);
  await cross.waitFor({ state: "detached" });
  await teacher.wait(200);
  await teacher.page.touchscreen.tap(x + 22, y + 22);
  await pupils[1].page.getByText("The host has removed you").waitFor();
  await teacher.wait(600);
  await pressAndSettle(teacher, "Removed players (1)");
  await pressAndSettle(teacher, "Let back in: Bo");
  await pressAndSettle(teacher, "Done");
  await pupils[1].open(`${url}?room=${code}&name=Bo&quality=low`);
  await pupils[1].press("Join");
  await expect.poll(() => seatsOn(screen)).toHaveLength(7);

  const players = [teacher, ...pupils];
  const everybody = [screen, ...players];
  const standingsAfter = async (scores) => {
    // Perfects break a tie, so every landing is one.
    await Promise.all([playUntil(screen, IN_ROUND), ...players.map((player, i) => playRound(player, scores[i], 0))]);
    await Promise.all(everybody.map((player) => playUntil(player, RESULTS)));
    return (await screen.page.evaluate(STANDINGS)).map(([place, name, , points]) => `${place} ${name} ${points}`);
  };
  await choose(teacher, { Rounds: "1" });
  await teacher.press("Start");
  expect(await standingsAfter([0, 2, 2, 2, 2, 1])).toEqual([
    ...["Analise", "Cy", "Dee", "Bo"].map((name) => `1 ${name} +5 5`),
    "5 Eli +1 1",
    "6 Ms Lee +1 1",
  ]);
  expect(await screen.page.locator(".podium .place-1 bdi").count()).toBe(4);

  await server.stop("SIGKILL");
  await screen.page.getByText("The connection is lost").waitFor();
  await serve({ data: server.data, words: ["--port", new URL(url).port] });
  await pressAndSettle(screen, "Players");
  for (const { page } of everybody) await page.getByText("The connection is lost").waitFor({ state: "detached" });
  await expect.poll(() => hostOn(screen)).toBe("Ms Lee\nhost");

  // The bell rings in mid-round.
  await choose(teacher, { Rounds: "5" });
  await teacher.press("Rematch");
  await Promise.all(everybody.map((player) => playUntil(player, IN_ROUND)));
  await pressAndSettle(teacher, "Room");
  await pressAndSettle(teacher, "End match");
  await teacher.press("End match");
  await Promise.all(
    everybody.map((player) =>
      playUntil(player, "document.querySelector('.lobby footer')?.innerText.includes('5 rounds')"),
    ),
  );
  await pressAndSettle(screen, "League");
  await expect.poll(() => screen.page.locator(".ranking tbody tr").count()).toBe(6);
  await pressAndSettle(teacher, "Leave");
  expect(await teacher.page.evaluate("wakeLocks")).toBe(0);
  for (const player of everybody) excuse(player, /WebSocket connection|ERR_CONNECTION_REFUSED/);
}, 600_000);
