import { join } from "node:path";
import axe from "axe-core";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { launchChromium } from "../../scripts/chromium";
import { Player } from "../../scripts/player";
import { buildSite, serveSite } from "../../scripts/site";
import { createKey } from "../../src/client/identity";
import { choose, IN_ROUND, joinByLink, playUntil, RESULTS, visitServer } from "../browser/online";
import { openCard, openShelf } from "../browser/shelf";
import { skipArrivals, TOUCH } from "../browser/visit";
import { finishOf, joinBot, ownLevel, serve, stackText, temporaryFolder } from "../served/server";
import { layoutFaults } from "./layout-faults";

const LONG_NAME = "W".repeat(24);
const RIVAL_TAG = /(W…|فاطمة|Bo)\d+ (covers|overlaps|is cut)|overlaps (W+…|فاطمة|Bo)\d+$/;
let url;
beforeAll(async () => {
  const [server, key] = [await serve(), createKey()];
  ({ url } = server);
  await server.boards.post(key, LONG_NAME, stackText(9, "long"));
  for (const fields of [{}, { title: "W".repeat(40), idea: "W".repeat(80) }])
    await server.shelf.publish(key, LONG_NAME, finishOf(ownLevel(fields.title ? 1 : 2, fields)));
});

test.for([
  [320, 480],
  [568, 320],
  [844, 390],
  [1280, 720],
])(
  "at %i×%i every online screen passes axe, and nothing overlaps, is cut off or is too small",
  async ([width, height]) => {
    const device = { ...TOUCH, viewport: { width, height }, deviceScaleFactor: Math.min(1, 700 / width) };
    const player = await visitServer(`${url}?quality=low&seed=${width}`, { device });
    const { page } = player;
    await page.evaluate(axe.source);
    await skipArrivals(player);
    const found = [];
    async function inspect(screen, selector = "main") {
      await page.locator(selector).first().waitFor();
      await player.wait(600, 100);
      await page.evaluate("for (const animation of document.getAnimations()) animation.finish()");
      const { faults } = await page.evaluate(layoutFaults, { top: 0, right: 0, bottom: 0, left: 0 });
      const violations = await page.evaluate(
        "axe.run().then(({ violations }) => violations.map(({ id, nodes }) => `${id} ${nodes[0].target}`))",
      );
      // Rivals and their tags go where the round takes them, and one who falls passes behind the standings.
      const lasting = faults.filter(
        (fault) => !RIVAL_TAG.test(fault) && !(screen === "watching" && /covers a character/.test(fault)),
      );
      found.push(...[...lasting, ...violations].map((fault) => `${screen}: ${fault}`));
    }

    await player.tap();
    await player.land(2, 70);
    await player.lose();
    await inspect("results");
    await player.press("Watch replay");
    await inspect("replay", "#replay");
    await player.press("Post");
    await inspect("post", "dialog[open] input");
    await page.getByLabel("Your name").fill(`Ann ${width}`);
    await player.press("Post");
    await inspect("boards", ".ranking");
    await player.press("Change name");
    await inspect("name", "dialog[open] input");
    for (const name of ["Done", "Done", "Back to the results", "Menu"]) {
      await player.press(name);
      await player.wait(600);
    }
    await inspect("splash");
    await openShelf(player);
    await inspect("shelf", ".cards li:nth-child(2)");
    await openCard(player, "W".repeat(40));
    await inspect("a published level");
    await player.press("Report");
    await inspect("report", "dialog[open]:has-text('It is rude')");
    for (let i = 0; i < 4; i++) {
      await player.press("Done");
      await player.wait(600);
    }
    await player.press("Friends");
    await inspect("friends", ".entrance");
    await player.press("Make a room");
    const code = await page.locator(".invite .code").textContent();
    for (const name of [LONG_NAME, "فاطمة", "Bo"]) await joinBot(url, code, name, { quitAt: 12 });
    await inspect("lobby", ".seats li:nth-child(4)");
    await choose(player, { Rounds: "1" });
    await inspect("settings", "footer p:has-text('1 round')");
    await player.press("Start");
    await playUntil(player, IN_ROUND);
    await player.until(({ screen }) => screen === "playing", 400);
    await inspect("a round");
    await player.press("Room");
    await player.press("Remove Bo");
    await player.press("Removed players (1)");
    await inspect("removed", "[aria-label='Let back in: Bo']");
    await player.press("Done");
    await inspect("lobby in a round", ".seats");
    await player.press("End match");
    await inspect("confirm", ".confirm");
    await player.press("Cancel");
    await player.wait(600);
    await player.press("Done");
    await player.wait(8000, 200);
    await playUntil(
      player,
      "document.body.dataset.screen === 'spectating' && icejump.snapshot().opponents[0].score > 0",
    );
    await inspect("watching");
    await playUntil(player, RESULTS);
    await inspect("podium");
    await player.press("League");
    await inspect("league", ".lobby th:text('Won')");
    expect(found).toEqual([]);
  },
);

/** Runs in the page: the names that are cut short, or broken over two lines. */
function brokenNames() {
  return [...document.querySelectorAll("dialog[open] bdi")].flatMap((name) => {
    const range = document.createRange();
    range.selectNodeContents(name);
    return range.getClientRects().length > 1 || name.scrollWidth > name.clientWidth + 1 ? name.textContent : [];
  });
}

test.for([
  ["a phone", "", { ...TOUCH, viewport: { width: 390, height: 844 }, deviceScaleFactor: 1 }],
  ["a big screen", "&screen", { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 0.5 }],
])("%s that hosts a class of 30 shows ordinary names whole", async ([, query, device]) => {
  const code = query ? "WIDE" : "NARROW";
  const host = await visitServer(`${url}?room=${code}&name=Teacher&quality=low${query}`, { device });
  await host.press("Join");
  await host.page.locator(".lobby").waitFor();
  const firsts = ["Christophe", "Alexandri", "Maximilia", "Bartholome", "Konstanti", "Evangelin"];
  const names = firsts.flatMap((first) => [..."aenrw"].map((last) => first + last));
  for (const [i, name] of names.entries()) await joinBot(url, code, name, { quitAt: i < 5 ? 3 : 0 });
  await host.page.getByLabel(`Remove ${names.at(-1)}`).waitFor();
  expect(await host.page.evaluate(brokenNames)).toEqual([]);
  await choose(host, { Rounds: "1" });
  await host.page.locator("footer p:has-text('1 round')").waitFor();
  await host.press("Start");
  await playUntil(host, RESULTS);
  expect(await host.page.locator(".podium bdi").count()).toBe(5);
  expect(await host.page.evaluate(brokenNames)).toEqual([]);
  await host.press("League");
  await host.page.locator(".lobby th:text('Won')").waitFor();
  expect(await host.page.evaluate(brokenNames)).toEqual([]);
});

test("a static copy that is built for a server elsewhere plays in its rooms, once its origin is allowed", async () => {
  const folder = join(temporaryFolder(), "site");
  const site = await serveSite(folder);
  onTestFinished(() => site.close());
  const server = await serve({ words: ["--allow-origin", site.url] });
  vi.stubEnv("SERVER_URL", server.url);
  await buildSite(folder, "test");
  vi.unstubAllEnvs();
  const player = await joinByLink(site.url, "PORTAL", "Ann");
  expect(await player.page.getByLabel("Link", { exact: true }).inputValue()).toBe(`${site.url}?room=PORTAL`);
  await player.press("Done");
  await player.wait(600);
  await player.press("Boards");
  await player.page.getByText("Nobody yet").waitFor();
  const stranger = await visitServer(`${site.url.replace("127.0.0.1", "localhost")}?room=PORTAL`);
  await stranger.page.getByText("does not take players from this site").waitFor();
});

test("over plain HTTP, where the page is no secure context, a room works, and tilt says why it does not", async () => {
  const browser = await launchChromium("classroom.test");
  onTestFinished(() => browser.close());
  const player = await Player.create(browser, TOUCH);
  const address = url.replace("127.0.0.1", "classroom.test");
  await player.open(`${address}?room=PLAIN&name=Ann`);
  expect(await player.page.evaluate("isSecureContext")).toBe(false);
  await player.press("Join");
  await player.page.getByText("Keep your screen on").waitFor();
  await player.press("Share link");
  await player.page.getByText("Copy the link from the box").waitFor();
  expect(await player.page.locator(".invite .trouble").count()).toBe(0);
  await player.press("Start");
  await playUntil(player, RESULTS);
  await player.press("Done");
  await player.wait(600);
  await player.press("Settings");
  await player.page.getByText("Tilt needs an address that begins with https.").waitFor();
  expect(await player.page.getByRole("checkbox", { name: "Tilt to steer" }).isDisabled()).toBe(true);
  expect(player.problems.filter((problem) => !problem.startsWith(`Request to ${address}`))).toEqual([]);
});
