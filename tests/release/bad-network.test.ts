import { expect, onTestFinished, test } from "vitest";
import { joinBot, matchOf, serve, startMatch, until } from "../served/server";
import { startProxy } from "./proxy";

test.for(["stack", "climb"])(
  "in %s, through 300 ms of delay, jitter and cuts, all see the same standings",
  async (mode) => {
    const { url } = await serve();
    const proxies = await Promise.all(
      [1, 2, 3, 4].map((seed) => startProxy(() => url, { delay: 300, jitter: 150, seed })),
    );
    onTestFinished(() => proxies.forEach((proxy) => proxy.close()));
    const bots = [];
    for (const [i, proxy] of proxies.entries()) bots.push(await joinBot(proxy.url, "SLOW", `Player ${i}`));
    const [steady, stalled, dropped, lost] = bots;
    await startMatch(steady, { mode, rounds: 2, seconds: 15 });

    await until(() => steady.timeline?.run.tick > 480);
    proxies[1].stall(4000);
    proxies[2].cut(100);
    proxies[3].cut(9000);
    await until(() => bots.every((bot) => matchOf(bot).round.endedAt));
    const ownResult = ({ timeline: { run } }) => ({ score: run.players[0].score, ticks: run.tick });
    const { results } = matchOf(steady).round;
    for (const bot of [steady, stalled, dropped]) {
      expect(results[bot.client.seat]).toMatchObject(ownResult(bot));
      for (const other of [steady, stalled, dropped])
        expect(other.client.streamOf(bot.client.seat).log).toEqual(bot.timeline.log);
    }
    expect(results[lost.client.seat].end).toBe("cut");
    expect(results[lost.client.seat].score).toBeGreaterThan(0);

    await until(() => bots.every((bot) => matchOf(bot).isOver));
    expect(matchOf(steady).round.results[lost.client.seat]).toMatchObject(ownResult(lost));
    for (const bot of bots) expect(matchOf(bot)).toEqual(matchOf(steady));
  },
);

test.for(["refused", "unanswered"])(
  "where WebSockets are %s, a round is played by polling, also after a cut",
  async (webSockets) => {
    const { url } = await serve();
    const proxy = await startProxy(() => url, { webSockets });
    onTestFinished(() => proxy.close());
    const [polling, direct] = [await joinBot(proxy.url, "SCHOOL", "Ann"), await joinBot(url, "SCHOOL", "Bo")];
    await startMatch(polling, { mode: "climb", seconds: 10 });
    await until(() => polling.timeline?.run.tick > 240);
    proxy.cut(1000);
    await until(() => matchOf(polling)?.isOver);
    const { run, log } = polling.timeline;
    expect(matchOf(polling).round.results[polling.client.seat]).toMatchObject({
      score: run.players[0].score,
      ticks: run.tick,
    });
    expect([direct.client.streamOf(polling.client.seat).log, polling.client.streamOf(direct.client.seat).log]).toEqual([
      log,
      direct.timeline.log,
    ]);
  },
);
