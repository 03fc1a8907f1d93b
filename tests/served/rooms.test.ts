import { beforeAll, describe, test } from "vitest";
import { findLevel } from "../../src/games/levels";
import { createKey } from "../../src/client/identity";
import { placesOver } from "../../src/online/ranking";
import { joinBot, joinRequest, matchOf, rawSocket, serve, startMatch, until } from "./server";
import { harmIn } from "../../src/simulation/run";

const SOCKET_IO_DISCONNECT = "1";
const FOUND = { value: { exists: true, refusal: null } };

let server;
beforeAll(async () => void (server = await serve({ words: ["--trust-proxy"] })));

async function room(...players) {
  const bots = [];
  for (const [name, options] of players)
    bots.push(await joinBot(server.url, bots[0]?.client.room.code ?? null, name, options));
  await until(() => bots.every(({ client }) => client.room.seats.length === bots.length));
  return Object.assign(bots, { code: bots[0].client.room.code });
}
const tableOf = (bot) =>
  placesOver(matchOf(bot).standings).map(({ place, name, points, score }) => [place, name, points, score]);
const from = (address) => rawSocket(server.url, { headers: { "x-forwarded-for": `10.9.9.9, ${address}` } });

describe.concurrent("on one node", () => {
  test("a match of two rounds has the server's scores, new seeds, a rematch and a league", async ({ expect }) => {
    const bots = await room(
      ["Ann", { quitAt: 1 }],
      ["Bo", { quitAt: 3 }],
      ["Cy", { quitAt: 1 }],
      [{ name: "Wall", isScreen: true }],
    );
    const [ann, bo, , wall] = bots;
    expect(bots.code).toMatch(/^[A-Z\d]{6}$/);
    await startMatch(ann, { rounds: 2 });
    const { seed, entrants } = matchOf(ann).round;
    expect(entrants).toHaveLength(3);
    await expect(ann.client.request({ type: "start" })).rejects.toThrow("under way");
    await until(() => bots.every((bot) => matchOf(bot)?.isOver));
    expect(matchOf(ann).round.seed).not.toBe(seed);
    for (const bot of bots)
      expect(tableOf(bot)).toEqual([
        [1, "Bo", 6, 6],
        [2, "Ann", 4, 2],
        [2, "Cy", 4, 2],
      ]);
    expect(wall.client.streamOf(bo.client.seat).log).toEqual(bo.timeline.log);

    await ann.client.request({ type: "start" });
    await until(() => matchOf(ann).round.number === 1 && matchOf(ann).round.endedAt);
    await ann.client.request({ type: "stop" });
    expect(await bo.client.request({ type: "league" })).toMatchObject([
      { name: "Bo", points: 9, matches: 2, wins: 2 },
      { name: "Ann", points: 6, matches: 2, wins: 0 },
      { name: "Cy", points: 6, matches: 2, wins: 0 },
    ]);
  });

  test("at the time limit survivors keep their score, and one who has vanished holds nobody up", async ({ expect }) => {
    const [ann, bo] = await room(["Ann"], ["Bo"]);
    await startMatch(ann, { mode: "climb", seconds: 10 });
    await until(() => bo.timeline?.run.tick > 300);
    bo.close();
    await until(() => matchOf(ann).isOver);
    const { results } = matchOf(ann).round;
    expect(results[ann.client.seat]).toMatchObject({
      end: "survived",
      ticks: 1200,
      score: ann.timeline.run.players[0].score,
    });
    bo.timeline.seek(0);
    bo.timeline.seek(results[bo.client.seat].ticks);
    expect(results[bo.client.seat]).toMatchObject({ end: "cut", score: bo.timeline.run.players[0].score });
    expect(results[bo.client.seat].score).toBeGreaterThan(0);
  });

  test("a level is played to its finish", async ({ expect }) => {
    const [ann] = await room(["Ann", { level: findLevel("stack-1").level }]);
    await expect(startMatch(ann, { level: "climb-1" })).rejects.toThrow("no such level");
    await startMatch(ann, { level: "stack-1" });
    await until(() => matchOf(ann).isOver);
    expect(matchOf(ann).round.results[1]).toMatchObject({
      end: "finished",
      score: findLevel("stack-1").level.blocks.length,
    });
  });

  test("a boss is fought until the time is up, and the harm done is the result", async ({ expect }) => {
    const [ann] = await room(["Ann", { level: findLevel("stack-10").level }]);
    await startMatch(ann, { level: "stack-10", seconds: 10 });
    await until(() => matchOf(ann).isOver);
    const harm = harmIn(ann.timeline.run.players[0].fight);
    expect(harm).toBeGreaterThan(0);
    expect(matchOf(ann).round.results[1]).toMatchObject({ end: "survived", isFinished: false, distance: harm });
  });

  test("only the host locks and removes, a removed player stays out, and another takes over", async ({ expect }) => {
    const key = createKey();
    const bots = await room(["Ann"], ["Bo"], ["Cy", { key }]);
    const [ann, bo, cy] = bots;
    await expect(bo.client.request({ type: "remove", seat: cy.client.seat })).rejects.toThrow("Only the host");
    const dismissed = new Promise((done) => cy.client.events.on("dismissed", done));
    await ann.client.request({ type: "remove", seat: cy.client.seat });
    expect(await dismissed).toMatchObject({ code: "removed", message: "The host has removed you." });
    await expect(joinBot(server.url, bots.code, "Cy again", { key })).rejects.toThrow("removed");
    await ann.client.request({ type: "lock", isLocked: true });
    await expect(joinBot(server.url, bots.code, "Dee")).rejects.toThrow("locked");
    await ann.client.leave();
    await until(() => bo.client.isHost);
    await bo.client.request({ type: "lock", isLocked: false });
    const dee = await joinBot(server.url, bots.code, "Dee");
    bo.close();
    await until(() => dee.client.isHost);
    expect(dee.client.room.seats).toMatchObject([
      { name: "Bo", isAway: true },
      { name: "Dee", isAway: false },
    ]);
  });

  test("fifty join at once, and the next is told that the room is full", async ({ expect }) => {
    const sockets = await Promise.all(Array.from({ length: 51 }, () => rawSocket(server.url)));
    const answers = await Promise.all(
      sockets.map((socket) => socket.ask(joinRequest("class-7b", "Sam", { mayCreate: true }))),
    );
    expect(answers.flatMap(({ refusal }) => refusal ?? [])).toEqual([{ code: "roomFull", parameters: [50] }]);
    const { seats } = answers.map(({ value }) => value?.room).find((view) => view?.seats.length === 50);
    expect(new Set(seats.map(({ name }) => name)).size).toBe(50);
  });

  test("a code is taken as people type and paste it, and a wrong one makes no room", async ({ expect }) => {
    const { code } = await room(["Ann"]);
    const socket = await from("10.0.0.1");
    for (const typed of [
      ` ${code.toLowerCase()}\n`,
      `${code.slice(0, 3)}-${code.slice(3)}.`,
      `Come: http://a.example/?room=${code}&name=x`,
    ])
      expect(await socket.ask({ type: "find", code: typed })).toEqual(FOUND);
    expect((await socket.ask(joinRequest("NOWHERE", "Bo"))).refusal.code).toBe("noSuchRoom");
    expect(await socket.ask({ type: "find", code: "NOWHERE" })).toEqual({ value: { exists: false, refusal: null } });
  });

  test("whoever tries codes quickly learns nothing more, while seats and other networks go on", async ({ expect }) => {
    const { code } = await room(["Ann"]);
    const seat = joinRequest(code, "Bo");
    await (await from("2001:db8::1")).ask(seat);
    for (const host of [5, 6]) {
      const socket = await from(`2001:db8::${host}`);
      await Promise.all(Array.from({ length: 70 }, () => socket.ask({ type: "find", code: "HELDKEY" })));
      expect(await socket.ask({ type: "find", code })).toEqual(FOUND);
    }
    for (const host of [2, 3]) {
      const socket = await from(`2001:db8::${host}`);
      await Promise.all(Array.from({ length: 61 }, (_, i) => socket.ask({ type: "find", code: `WRONG${host}X${i}` })));
    }
    const socket = await from("2001:db8::4");
    for (const request of [{ type: "find", code }, joinRequest(code, "Cy"), joinRequest("WRONG", "Cy")])
      expect((await socket.ask(request)).refusal.code).toBe("tooManyWrongCodes");
    expect((await socket.ask(seat)).value.seat).toBe(2);
    expect(await (await from("2001:db9::1")).ask({ type: "find", code })).toEqual(FOUND);
  });

  test("a connection that says that it has left is closed", async ({ expect }) => {
    const socket = await rawSocket(server.url);
    const reason = new Promise((done) => socket.on("disconnect", done));
    socket.io.engine.write(SOCKET_IO_DISCONNECT);
    expect(await reason).toBe("transport close");
  });

  test("an empty message closes only its own connection", async ({ expect }) => {
    const [sender, other] = await Promise.all([rawSocket(server.url), rawSocket(server.url)]);
    sender.io.engine.write("");
    await until(() => !sender.connected);
    expect(await other.ask({ type: "time" })).toEqual({ value: expect.any(Number) });
  });

  test("another site, another version, a flood and a huge message are turned away", async ({ expect }) => {
    await expect(rawSocket(server.url, { headers: { origin: "https://other.example" } })).rejects.toThrow(
      "--allow-origin",
    );
    // A page of version 1 shows the message, and offers to reload only if it is exactly this.
    await expect(rawSocket(server.url, { version: 1 })).rejects.toMatchObject({
      message: "This page and the server are different versions of IceJump. Reload the page.",
      data: { code: "otherVersion" },
    });
    const [flood, huge] = await Promise.all([rawSocket(server.url), rawSocket(server.url)]);
    const dismissed = new Promise((done) => flood.on("dismissed", done));
    for (let i = 0; i < 1600; i++) flood.emit("report", 1, [i, 0]);
    huge.emit("report", "x".repeat(200_000));
    expect(await dismissed).toEqual({ code: "tooFast", parameters: [] });
    await until(() => !flood.connected && !huge.connected);
  });
});
