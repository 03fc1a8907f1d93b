import { Key } from "selenium-webdriver";
import { expect, onTestFinished } from "vitest";
import { BoardsClient } from "../../src/client/boards-client";
import { BoardIds } from "../../src/online/boards";
import { IN_ROUND, joinByLink, playRound, playUntil, RESULTS, STANDINGS, visitServer } from "../browser/online";
import { startWebKit } from "./webkit";

/**
 * Two Chromiums and a WebKit play a match of three rounds, a run is posted, and the server is started again.
 * `start` gives a running server, with the same data each time.
 */
export async function playInThreeBrowsers(start, home) {
  const server = await start();
  const webkit = await startWebKit(home);
  onTestFinished(() => webkit.close());
  const when = (condition) => expect.poll(() => webkit.run(`!!(${condition})`)).toBe(true);
  const chromiums = [await joinByLink(server.url, "MATCH", "Ann"), await joinByLink(server.url, "MATCH", "Bo")];
  await webkit.driver.get(`${server.url}?room=MATCH&name=Cy&quality=low`);
  await when("document.body.innerText.includes('invited')");
  await webkit.press("Join");
  await when("document.querySelector('.lobby')");

  /** It goes by the real clock, so its jump may miss. Either way the server must agree. */
  async function playInWebKit() {
    await when(IN_ROUND);
    const awaiting = (condition) =>
      webkit.driver.executeAsyncScript(
        `const done = arguments[0], timer = setInterval(() => { const now = icejump.snapshot(); if (${condition}) clearInterval(timer), done(now); }, 5)`,
      );
    await awaiting("now.outcome === 'lost' || now.block && -now.block.x / now.block.vx < 0.55");
    await webkit.driver.actions().sendKeys(Key.SPACE).perform();
    return (await awaiting("now.outcome === 'lost'")).players[0].score;
  }

  let roundsScoredByCy = 0;
  await chromiums[0].press("Start");
  for (const round of [1, 2, 3]) {
    const [ann, bo, cy] = await Promise.all([playRound(chromiums[0], 3), playRound(chromiums[1], 2), playInWebKit()]);
    expect([ann, bo]).toEqual([3, 2]);
    roundsScoredByCy += Math.sign(cy);
    const [table, ...others] = await Promise.all([
      when(RESULTS).then(() => webkit.run(STANDINGS)),
      ...chromiums.map((player) => playUntil(player, RESULTS).then(() => player.page.evaluate(STANDINGS))),
    ]);
    expect(others).toEqual([table, table]);
    expect(
      table.map(([, name, score]) => [name, Number(score)]),
      `round ${round}`,
    ).toEqual([
      ["Ann", 3],
      ["Bo", 2],
      ["Cy", cy],
    ]);
  }
  await when("document.querySelector('.podium')");

  const poster = await visitServer(server.url, { save: { taught: 3, settings: { boardName: "Dee" } } });
  await poster.tap();
  await poster.land(2, 70);
  await poster.lose();
  await poster.press("Post");
  await poster.page.getByText("You are 1st of 1").waitFor();
  const board = ({ url }) => new BoardsClient(url).read(new BoardIds("stack", 2).allTime);
  const before = await board(server);
  for (const player of chromiums) await player.page.close();
  await webkit.driver.get("about:blank");
  await server.stop();

  const restarted = await start();
  expect(await board(restarted)).toEqual(before);
  const visitor = await joinByLink(restarted.url, "MATCH", "Eve");
  await visitor.press("League");
  // Only a player who scores raises the points of the others. The visitor stands in as host, and so has each ×.
  await expect
    .poll(() => visitor.page.locator(".ranking:visible tbody tr").allTextContents())
    .toEqual([`1Ann×11${6 + roundsScoredByCy}`, `2Bo×10${3 + roundsScoredByCy}`, "3Cy×103"]);
  await visitor.page.close();
  await restarted.stop();
}
