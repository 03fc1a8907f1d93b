import { beforeAll, describe, expect, test } from "vitest";
import { createKey } from "../../src/client/identity";
import { ticksInto } from "../../src/online/round";
import { joinBot, matchOf, rawSocket, serve, startMatch, until } from "./server";

let server;
beforeAll(async () => void (server = await serve()));

const leagueOf = async ({ client }) =>
  (await client.request({ type: "league" })).map(({ name, points, wins }) => `${name} ${points} ${wins}`);
const dismissalOf = ({ client }) => new Promise((done) => client.events.on("dismissed", ({ code }) => done(code)));

describe.concurrent("a teacher's room", () => {
  test("a removed player's tabs and league row go, and the row is whole when they are let back in", async () => {
    const key = createKey();
    const teacher = await joinBot(server.url, "REMOVE", { name: "Teacher", isScreen: true });
    const tabs = [];
    for (const quitAt of [2, 1]) tabs.push(await joinBot(server.url, "REMOVE", "Bo", { key, quitAt }));
    const absent = await joinBot(server.url, "REMOVE", "Cy", { quitAt: 1 });
    await startMatch(teacher);
    await until(() => matchOf(teacher).isOver);
    await absent.client.leave();
    expect(await leagueOf(teacher)).toEqual(["Bo 3 1", "Cy 2 0"]);

    const dismissals = Promise.all(tabs.map(dismissalOf));
    await teacher.client.request({ type: "remove", seat: tabs[1].client.seat });
    const [{ id }] = await teacher.client.request({ type: "league" });
    await teacher.client.request({ type: "removeFromLeague", player: id });
    expect([await dismissals, await leagueOf(teacher)]).toEqual([["removed", "removed"], []]);
    await until(() => matchOf(teacher).standings.length === 0);

    const [bo] = await teacher.client.request({ type: "removed" });
    await teacher.client.request({ type: "letBack", player: bo.id });
    const back = await joinBot(server.url, "REMOVE", "Bob", { key });
    expect(await leagueOf(teacher)).toEqual(["Bob 3 1"]);
    await expect(back.client.request({ type: "removed" })).rejects.toThrow("Only the host");
  });

  test("End match in mid-round stops every run at one moment, and counts the round", async () => {
    const teacher = await joinBot(server.url, "BELL", "Teacher");
    await joinBot(server.url, "BELL", "Pupil");
    await startMatch(teacher, { rounds: 3 });
    await until(() => teacher.timeline?.run.players[0].score >= 1);
    await teacher.client.request({ type: "stop" });
    await until(() => matchOf(teacher).isOver);
    const { round } = matchOf(teacher);
    const ticks = Math.ceil(ticksInto(round, round.stoppedAt));
    expect(round).toMatchObject({
      number: 1,
      results: { 1: { end: "survived", ticks }, 2: { end: "survived", ticks } },
    });
    expect(await leagueOf(teacher)).toEqual(["Pupil 2 1", "Teacher 2 1"]);
  });

  test("a link to a locked room says so, except to its owner", async () => {
    const key = createKey();
    const teacher = await joinBot(server.url, "LOCKED", "Teacher", { key });
    await teacher.client.request({ type: "lock", isLocked: true });
    const socket = await rawSocket(server.url);
    const refusalFor = async (credential) =>
      (await socket.ask({ type: "find", code: "LOCKED", credential })).value.refusal;
    expect([await refusalFor(undefined), await refusalFor(key)]).toEqual([
      { code: "roomLocked", parameters: [] },
      null,
    ]);
  });

  test("after a restart the owner is host again, though a pupil was back first", async () => {
    const key = createKey();
    const first = await serve();
    const bots = [await joinBot(first.url, "CLASS", "Teacher", { key }), await joinBot(first.url, "CLASS", "Pupil")];
    for (const bot of bots) bot.close();
    await first.stop("SIGKILL");
    const { url } = await serve({ data: first.data });
    const pupil = await joinBot(url, "CLASS", "Early");
    await until(() => pupil.client.isHost);
    await expect(pupil.client.request({ type: "remove", seat: 1 })).rejects.toThrow("cannot be removed");
    const teacher = await joinBot(url, "CLASS", "Teacher", { key });
    expect([teacher.client.seat, teacher.client.isHost]).toEqual([1, true]);
  });
});
