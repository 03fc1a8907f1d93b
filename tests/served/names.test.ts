import { beforeAll, describe, expect, test } from "vitest";
import { createKey } from "../../src/client/identity";
import { BoardIds } from "../../src/online/boards";
import { dailySeed } from "../../src/simulation/daily";
import { addDays, dayOf } from "../../src/simulation/days";
import { icejump, joinBot, matchOf, serve, stackText, startMatch, until } from "./server";

const ids = new BoardIds("stack", 2);
let server, boards;
beforeAll(async () => void ({ boards } = server = await serve()));

const ownRows = async (board, key) =>
  (await boards.read(board, key)).rows.filter(({ isOwn }) => isOwn).map(({ name, points }) => `${name} ${points}`);
const leagueOf = async ({ client }) =>
  (await client.request({ type: "league" })).map(({ name, points }) => `${name} ${points}`);

describe.concurrent("names", () => {
  test("an obscene name is refused in a room and on a board, unless the operator allows any", async () => {
    const [key, run] = [createKey(), stackText(2, "rude")];
    const { client } = await joinBot(server.url, "FILTER", "Analise", { key });
    await boards.post(key, "Analise", run);
    const refusals = await Promise.allSettled([
      joinBot(server.url, "FILTER", "sh1thead"),
      client.setProfile({ name: "sh1thead", character: "", outfit: "", isScreen: true }),
      boards.post(createKey(), "sh1thead", run),
      boards.rename(key, "sh1thead"),
    ]);
    expect(refusals.map(({ reason }) => reason?.code)).toEqual(Array(4).fill("nameRude"));
    const lenient = await serve({ words: ["--allow-any-name"] });
    await joinBot(lenient.url, null, "sh1thead");
    await lenient.boards.post(createKey(), "sh1thead", run);
  });

  test("a new name moves the rows, frees the old one, and cannot look like another's", async () => {
    const key = createKey();
    expect([await boards.rename(key, "Pat"), await boards.nameOf(key)]).toEqual([false, null]);
    await expect(boards.post(key, undefined, stackText(3, "pat"))).rejects.toMatchObject({ code: "nameMissing" });
    await boards.post(key, "Pta", stackText(3, "pat"));
    expect(await boards.rename(key, "Pat")).toBe(true);
    await boards.post(key, undefined, stackText(4, "pat"));
    expect(await ownRows(ids.allTime, key)).toEqual(["Pat 4"]);
    await boards.post(createKey(), "Pta", stackText(1, "other"));
    await expect(boards.post(createKey(), "P\u0430t", stackText(1, "other"))).rejects.toThrow("taken");
  });

  test("two keys that are shown together become one player, for both devices, with one week and one league row", async () => {
    const today = dayOf(Date.now());
    const days = [1, 2]
      .map((back) => [addDays(today, -back - 1), addDays(today, -back)])
      .find(([a, b]) => ids.week(a) === ids.week(b));
    const [phone, laptop] = [createKey(), createKey()];
    await boards.post(phone, "Jo", stackText(2, dailySeed(days[0])));
    await boards.post(laptop, "Jo laptop", stackText(1, dailySeed(days[0])));
    await boards.post(laptop, "Jo laptop", stackText(5, dailySeed(days[1])));
    const owner = await joinBot(server.url, "MERGE", "Jo laptop", { key: laptop, quitAt: 2 });
    const other = await joinBot(server.url, "MERGE", "Jo", { key: phone, quitAt: 1 });
    await startMatch(owner);
    await until(() => matchOf(owner).isOver);
    for (const { client } of [owner, other]) await client.leave();

    for (const credential of [`${phone},${laptop}`, phone, laptop]) {
      expect(await ownRows(ids.allTime, credential)).toEqual(["Jo 5"]);
      expect(await ownRows(ids.week(days[0]), credential)).toEqual(["Jo 7"]);
    }
    expect((await boards.read(ids.week(days[0]))).players).toBe(1);
    await joinBot(server.url, "MERGE", "Pupil");
    const back = await joinBot(server.url, "MERGE", "Jo", { key: phone });
    expect([back.client.isHost, await leagueOf(back)]).toEqual([true, ["Jo 3"]]);
  });

  test.for([
    ["its player", "Gus", (key) => boards.deletePlayer(key)],
    ["the operator", "Hal", () => icejump(["remove", "--name", "H\u0430l"], server.data)],
  ])("a name that %s deletes leaves a match under way and the last standings, for good", async ([, name, erase]) => {
    const key = createKey();
    const rooms = [];
    for (const code of [`${name}OVER`, `${name}LIVE`]) {
      const host = await joinBot(server.url, code, "Host", { quitAt: 1 });
      const player = await joinBot(server.url, code, name, { key, quitAt: 1 });
      await startMatch(host, { rounds: code.endsWith("OVER") ? 1 : 10 });
      rooms.push({ host, player });
    }
    const [over, live] = rooms;
    await until(() => matchOf(over.host).isOver && matchOf(live.host).standings[0].points > 0);
    await over.player.client.leave();
    const dismissed = new Promise((done) => live.player.client.events.on("dismissed", done));

    await erase(key);
    expect(await dismissed).toMatchObject({ code: "nameErased" });
    await live.host.client.request({ type: "stop" });
    for (const { host } of rooms) {
      await until(() => matchOf(host).isOver && !JSON.stringify(host.client.room).includes(`"${name}"`));
      expect(await leagueOf(host)).toEqual([expect.stringContaining("Host")]);
    }
  });

  test("a name that the operator has removed from a lobby cannot join a room again", async () => {
    await joinBot(server.url, "LOBBY", "Troll");
    expect(await icejump(["remove", "--name", "troll"], server.data)).toMatchObject({ status: 0 });
    await expect(joinBot(server.url, "LOBBY", "Tr0ll")).rejects.toMatchObject({ code: "nameRemoved" });
  });
});
