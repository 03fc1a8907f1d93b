import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { BoardsClient } from "../../src/client/boards-client";
import { createKey } from "../../src/client/identity";
import { BoardIds } from "../../src/online/boards";
import { icejump, joinBot, matchOf, serve, stackText, startMatch, takeErrors, until } from "../served/server";
import { startPostgres } from "./postgres";
import { startProxy } from "./proxy";

const { allTime } = new BoardIds("stack", 2);
let postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.close());

/** Two nodes that start at once, so that both may try to migrate. */
async function twoNodes() {
  const nodes = await Promise.all([0, 1].map(() => serve({ data: postgres.url })));
  onTestFinished(() => Promise.all(nodes.map((node) => node.stop())));
  return nodes;
}

test("a room is split over two nodes, one is killed in mid-round, and its players go on and keep their scores", async () => {
  const [doomed, other] = await twoNodes();
  const balancer = await startProxy(() => (doomed.process.killed ? other : doomed).url);
  onTestFinished(() => balancer.close());
  const host = await joinBot(balancer.url, "SPLIT", "Host");
  const early = await joinBot(balancer.url, "SPLIT", "Early", { quitAt: 1 });
  const stranded = await joinBot(doomed.url, "SPLIT", "Stranded");
  const steady = await joinBot(other.url, "SPLIT", "Steady");
  await new BoardsClient(doomed.url).post(createKey(), "Ann", stackText(5, "one"));
  await startMatch(host, { rounds: 2, seconds: 20 });

  await until(() => matchOf(steady)?.round.results[early.client.seat] && steady.timeline.run.tick > 1000);
  expect(steady.client.streamOf(host.client.seat).log.length).toBeGreaterThan(2);
  expect(host.client.streamOf(steady.client.seat).log.length).toBeGreaterThan(2);
  await doomed.stop("SIGKILL");
  const going = [host, early, steady];
  await until(() => going.every((bot) => matchOf(bot).round.endedAt));
  const { results } = matchOf(steady).round;
  for (const { client, timeline } of going) expect(results[client.seat].score).toBe(timeline.run.players[0].score);
  expect(going.map(({ client }) => results[client.seat].end)).toEqual(["survived", "lost", "survived"]);
  expect(results[stranded.client.seat].end).toBe("cut");
  expect(results[stranded.client.seat].score).toBeGreaterThan(1);
  expect(steady.client.streamOf(host.client.seat).log).toEqual(host.timeline.log);

  await until(() => going.every((bot) => matchOf(bot).isOver));
  for (const bot of going) expect(matchOf(bot)).toEqual(matchOf(steady));
  expect(matchOf(steady).round.entrants).toEqual(going.map(({ client }) => client.seat));
  expect((await early.client.request({ type: "league" })).map(({ matches }) => matches)).toEqual([1, 1, 1, 1]);
  expect((await new BoardsClient(other.url).read(allTime)).rows).toMatchObject([{ name: "Ann", points: 5 }]);
});

test("whoever comes to another node in mid-round is sent all inputs so far", async () => {
  const [first, second] = await twoNodes();
  const player = await joinBot(first.url, "LATE", "Player");
  await startMatch(player, { seconds: 10 });
  await until(() => player.timeline?.log.length > 2);
  const late = await joinBot(second.url, "LATE", "Late");
  await until(() => matchOf(late).isOver);
  await expect.poll(() => late.client.streamOf(player.client.seat).log).toEqual(player.timeline.log);
});

test("joins and posts that meet on two nodes are each counted once", async () => {
  const nodes = await twoNodes();
  const bots = await Promise.all(Array.from({ length: 20 }, (_, i) => joinBot(nodes[i % 2].url, "RUSH", "Sam")));
  await until(() => bots.every(({ client }) => client.room.seats.length === 20));
  expect(bots.filter(({ client }) => client.isHost)).toHaveLength(1);

  const clients = nodes.map(({ url }) => new BoardsClient(url));
  const { players } = await clients[0].read(allTime);
  const posts = bots.map((_, i) => clients[i % 2].post(createKey(), `Rush ${i}`, stackText(24, `seed ${i >> 1}`)));
  expect((await Promise.allSettled(posts)).filter(({ reason }) => /a copy/.test(reason))).toHaveLength(10);
  expect((await clients[1].read(allTime)).players).toBe(players + 10);
  expect(await icejump(["remove", "--name", "Ann"], postgres.url)).toMatchObject({ status: 0 });
});

test("the nodes and their runs outlast ten seconds without the database", async () => {
  const nodes = await twoNodes();
  const bots = [await joinBot(nodes[0].url, "RESTART", "Cy"), await joinBot(nodes[1].url, "RESTART", "Bo")];
  await startMatch(bots[0], { seconds: 20 });
  await until(() => bots[0].timeline?.run.tick > 240);
  await postgres.restart(10_000);
  await until(() => bots.every((bot) => matchOf(bot)?.isOver));
  expect(Object.values(matchOf(bots[1]).round.results).map(({ end }) => end)).toEqual(["survived", "survived"]);
  for (const node of nodes) {
    expect(await node.stop()).toBe(0);
    expect(takeErrors(node)).toContain("PostgreSQL");
  }
});
