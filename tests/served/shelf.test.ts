import { beforeAll, expect, test } from "vitest";
import { record } from "../../scripts/record";
import { createKey } from "../../src/client/identity";
import { climb } from "../../src/games/climb/rules";
import { findLevel } from "../../src/games/levels";
import { readRecording, verify } from "../../src/games/recordings";
import { LevelCodeSchema, parseMessage } from "../../src/online/protocol";
import { writeRecording } from "../../src/recording/write";
import { MAX_LEVELS_PER_PLAYER } from "../../src/server/limits";
import { finishOf, icejump, joinBot, matchOf, ownLevel, serve, stackText, startMatch, until } from "./server";

let server, shelf;
let variants = 0;
beforeAll(async () => {
  server = await serve();
  shelf = server.shelf;
});

async function publish(name, key = createKey(), fields = {}) {
  const level = ownLevel(++variants, fields);
  return { key, level, code: await shelf.publish(key, name, finishOf(level)) };
}
const refusal = (request) => request.then(() => "accepted").catch(({ code }) => code);

async function codesOf(order, key, from = shelf) {
  const pages = [await from.page(order, null, key)];
  while (pages.at(-1).next) pages.push(await from.page(order, pages.at(-1).next, key));
  return pages.flatMap(({ levels }) => levels.map(({ code }) => code));
}

test("a published level has its maker, their run, a difficulty and the number of posted finishes", async () => {
  const { key, level, code } = await publish("Ann", createKey(), { idea: "Three easy ones" });
  expect(code).toMatch(/^[A-Z\d]{6}$/);
  const opened = await shelf.open(code);
  expect(opened).toMatchObject({ level, mode: "stack", maker: "Ann", difficulty: 0, finishers: 0, isOwn: false });
  expect(verify(readRecording(opened.recording)).end.outcome).toBe("finished");

  const bo = createKey();
  for (const delay of [1, 2]) await server.boards.post(bo, "Bo", finishOf({ ...level, title: "Other" }, { delay }));
  await server.boards.rename(key, "Anna");
  const [listed] = (await shelf.page("new", null, key)).levels;
  expect(listed).toMatchObject({ code, maker: "Anna", finishers: 1, isOwn: true });
});

test("a level of Climb is published too, and a narrow, fast level is rated harder", async () => {
  const built = findLevel("climb-1").level;
  const level = { ...built, finish: built.finish - 2 };
  const text = writeRecording(record(climb, "", () => false, { level }));
  expect(await shelf.open(await shelf.publish(createKey(), "Cleo", text))).toMatchObject({ mode: "climb", level });

  const blocks = Array.from({ length: 30 }, (_, i) => ({ side: i % 2 ? 1 : -1, speed: 8, width: 0.7 }));
  const hard = await shelf.publish(createKey(), "Hal", finishOf(ownLevel(0, { blocks }), { delay: -8 }));
  expect((await shelf.open(hard)).difficulty).toBeGreaterThan(1);
});

test("only a level that its maker's run finishes by its own rules is taken, and each refusal names its cause", async () => {
  const key = createKey();
  const level = ownLevel(++variants);
  const tryWith = (text) => refusal(shelf.publish(key, "Dee", text));
  expect(await tryWith(stackText(2, "", { level }))).toBe("levelUnfinished");
  expect(await tryWith(finishOf(level, { assist: { speed: 0.5, shields: 1, ring: false } }))).toBe("levelUnfinished");
  expect(await tryWith(finishOf(level, { changes: { perfectRange: 0.3 } }))).toBe("levelUnfinished");
  expect(await tryWith(finishOf(level, { ruleset: 1 }))).toBe("levelUnfinished");
  expect(await tryWith(stackText(3, "endless"))).toBe("badMessage");
  expect(await tryWith(finishOf({ ...level, title: " " }))).toBe("levelUntitled");
  expect(await tryWith(finishOf({ ...level, title: "Big fucking tower" }))).toBe("titleRude");
  expect(await tryWith(finishOf({ ...level, idea: "Jump, you asshole" }))).toBe("hintRude");
  expect(await tryWith(finishOf({ ...findLevel("stack-1").level, title: "Mine" }))).toBe("levelBuiltIn");
  expect(await tryWith(finishOf({ ...level, blocks: Array(600).fill(level.blocks[0]) }))).toBe("levelTooLarge");
  expect(await codesOf("mine", key)).toEqual([]);
  expect(await server.boards.nameOf(key)).toBe(null);
});

test("publishing again keeps the code and the likes, and nobody else can publish the same level", async () => {
  const { key, level, code } = await publish("Eve");
  await shelf.like(createKey(), code, true);
  expect(await shelf.publish(key, undefined, finishOf({ ...level, title: "New title" }))).toBe(code);
  expect(await shelf.open(code)).toMatchObject({ likes: 1, level: { title: "New title" } });
  expect(await refusal(shelf.publish(createKey(), "Thief", finishOf(level, { delay: 2 })))).toBe("levelTaken");
});

test("likes and reports count once for each player, also across their devices, and reports delete nothing", async () => {
  const { key, code } = await publish("Fay", createKey(), { title: "Tab\tand\u001b[31m", idea: "A hint" });
  const [phone, laptop, other] = [createKey(), createKey(), createKey()];
  for (const voter of [phone, phone, laptop, other]) {
    await shelf.like(voter, code, true);
    await shelf.report(voter, code, voter === other ? "broken" : "rude");
  }
  expect(await shelf.open(code, other)).toMatchObject({ likes: 3, isLiked: true, isReported: true });
  expect(await shelf.open(code, `${phone},${laptop}`)).toMatchObject({ likes: 2, isLiked: true });
  for (let i = 0; i < 2; i++) await shelf.like(laptop, code, false);
  expect(await shelf.open(code, phone)).toMatchObject({ likes: 1, isLiked: false, isReported: true });
  expect(await refusal(shelf.like(key, code, true))).toBe("ownLevel");

  const reports = async () => (await icejump(["reports"], server.data)).stdout.trim().split("\n");
  expect(await reports()).toEqual([
    "level\trude\tcopied\tbroken\tmaker\ttitle\thint",
    `${code}\t1\t0\t1\tFay\tTab and [31m\tA hint`,
  ]);
  await server.boards.deletePlayer(other);
  expect(await shelf.open(code)).toMatchObject({ likes: 0 });
  expect((await icejump(["remove", "--reports", code.toLowerCase()], server.data)).status).toBe(0);
  expect(await reports()).toHaveLength(1);
  expect(await codesOf("new")).toContain(code);
});

test("a level leaves when its maker withdraws it or deletes their name, or when the operator removes it or them", async () => {
  const [first, second] = [await publish("Gus"), await publish("Ida")];
  const third = await publish(undefined, first.key);
  const fourth = await publish("Jo");
  await shelf.like(createKey(), first.code, true);
  expect(await refusal(shelf.withdraw(second.key, first.code))).toBe("notYourLevel");
  await shelf.withdraw(first.key, first.code);
  expect(await codesOf("mine", first.key)).toEqual([third.code]);
  await server.boards.deletePlayer(first.key);
  expect((await icejump(["remove", "--level", second.code], server.data)).status).toBe(0);
  expect((await icejump(["remove", "--level", second.code], server.data)).stderr).toContain("There is no level");
  await icejump(["remove", "--name", "Jo"], server.data);
  for (const { code } of [first, second, third, fourth]) expect(await refusal(shelf.open(code))).toBe("levelGone");
});

test("two devices that become one player keep the levels of both", async () => {
  const [old, young] = [await publish("Kim"), await publish("Kim's phone")];
  expect(await codesOf("mine", `${old.key},${young.key}`)).toEqual([young.code, old.code]);
  expect(await shelf.open(young.code)).toMatchObject({ maker: "Kim" });
});

test("the pages of each order list every level once, and a player's number of levels is limited", async () => {
  const own = await serve();
  const key = createKey();
  const codes = [];
  for (let i = 0; i < MAX_LEVELS_PER_PLAYER; i++)
    codes.push(await own.shelf.publish(key, "Lee", finishOf(ownLevel(i))));
  expect(await refusal(own.shelf.publish(key, "Lee", finishOf(ownLevel(200))))).toBe("tooManyLevels");
  for (const index of [3, 3, 3, 50, 50, 7]) await own.shelf.like(createKey(), codes[index], true);

  const newest = codes.toReversed();
  expect(await codesOf("new", undefined, own.shelf)).toEqual(newest);
  expect(await codesOf("mine", key, own.shelf)).toEqual(newest);
  expect(await codesOf("mine", undefined, own.shelf)).toEqual([]);
  const liked = [codes[3], codes[50], codes[7]];
  expect(await codesOf("popular", key, own.shelf)).toEqual([
    ...liked,
    ...newest.filter((code) => !liked.includes(code)),
  ]);
  expect(await refusal(own.shelf.page("new", "1; drop table levels"))).toBe("badMessage");
});

test("with publishing off the shelf is still read, and without the filter any title is taken", async () => {
  const first = await serve({ words: ["--allow-any-name"] });
  const code = await first.shelf.publish(createKey(), "Max", finishOf(ownLevel(1, { title: "Big fucking tower" })));
  await first.stop();
  const second = await serve({ data: first.data, words: ["--no-publishing"] });
  expect(await refusal(second.shelf.publish(createKey(), "Ned", finishOf(ownLevel(2))))).toBe("publishingOff");
  expect(await codesOf("new", undefined, second.shelf)).toEqual([code]);
});

test("a code is read as people type or paste it", () => {
  for (const typed of [
    "bcd346",
    " BCD-346\n",
    "bcd 346.",
    "ＢＣＤ３４６",
    "https://a.example/?play=BCD346&utm=x",
    "?play=bcd346).",
  ])
    expect(parseMessage(LevelCodeSchema, typed)).toBe("BCD346");
  for (const typed of ["", "BCD", "x".repeat(5000)])
    expect(() => parseMessage(LevelCodeSchema, typed)).toThrow("6 letters");
});

test("the page of ?play= has the level's preview, with its words as text", async () => {
  const { code } = await publish("Oz <b>", createKey(), { title: `"><script>$&`, zone: "storm" });
  const html = await (await fetch(`${server.url}?play=${code.toLowerCase()}`)).text();
  expect(html).toContain('og:title" content="“&quot;&gt;&lt;script&gt;$&amp;”, by Oz &lt;b&gt;"');
  expect(html).toContain(`og:image" content="${server.url}previews/stack-storm.jpg"`);
  expect(await (await fetch(`${server.url}?play=BBBBBB`)).text()).toContain('og:title" content="IceJump"');
});

test("a room races a published level, goes on if it is withdrawn, and begins no new match with it", async () => {
  const { key, level, code } = await publish("Pat");
  const host = await joinBot(server.url, "SHELF", "Host");
  const guest = await joinBot(server.url, "SHELF", "Guest");
  const settings = { mode: "climb", level: null, rounds: 1, seconds: 90, code };
  expect(await refusal(guest.client.request({ type: "configure", settings }))).toBe("notHost");
  const forged = { ...settings, code: undefined, mode: "stack", published: level };
  await host.client.request({ type: "configure", settings: forged });
  await until(() => host.client.room.settings.mode === "stack");
  expect(host.client.room.settings.published).toBeUndefined();

  await startMatch(host, settings);
  await shelf.withdraw(key, code);
  await until(() => matchOf(guest)?.isOver);
  expect(matchOf(guest).settings).toMatchObject({ mode: "stack", published: level });
  expect(Object.values(matchOf(guest).round.results)).toMatchObject(Array(2).fill({ end: "finished", score: 3 }));
  expect(await refusal(host.client.request({ type: "start" }))).toBe("levelGone");
  await until(() => guest.client.room.settings.published === undefined);
});

test("whoever joins a room is not shown a level that the operator has removed", async () => {
  const { code } = await publish("Quin");
  const { client } = await joinBot(server.url, "REMOVED", "Host");
  await client.request({ type: "configure", settings: { ...client.room.settings, code } });
  await icejump(["remove", "--level", code], server.data);
  expect((await joinBot(server.url, "REMOVED", "Guest")).client.room.settings).not.toHaveProperty("published");
});
