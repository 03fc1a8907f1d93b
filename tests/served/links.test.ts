import { existsSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { record } from "../../scripts/record";
import { createKey } from "../../src/client/identity";
import { GAME_IDS } from "../../src/games/list";
import { readRecording } from "../../src/games/recordings";
import { stack } from "../../src/games/stack/rules";
import { writeRecording } from "../../src/recording/write";
import { ZONES } from "../../src/simulation/zones";
import { finishOf, icejump, ownLevel, serve, stackRun, stackText } from "./server";

const COPY = "https://games.example/icejump/";
let server;
beforeAll(async () => void (server = await serve({ words: ["--allow-origin", COPY] })));

const shorten = (name, recording, { key = createKey(), site = server.url, zone = "summit" } = {}) =>
  server.links.add(key, name, { recording, site, zone });

async function pageAt(path) {
  const response = await fetch(`${server.url}s/${path}`);
  const html = await response.text();
  const tag = (name) => RegExp(`og:${name}" content="([^"]*)"`).exec(html)?.[1];
  const target = new URL(/<a [^>]*href="([^"]*)"/.exec(html)[1], response.url).href;
  return { status: response.status, html, title: tag("title"), image: tag("image"), target };
}

test("a short link's preview has the name, the verified score, and the picture of its game and zone", async () => {
  const code = await shorten("Ann", stackText(7, "one", { name: "Somebody else" }));
  const page = await pageAt(code);
  expect(page).toMatchObject({ status: 200, title: "Ann scored 7 in Stack", target: `${server.url}#s=${code}` });
  expect(page.image).toBe(`${server.url}previews/stack-summit.jpg`);
  expect((await fetch(page.image)).headers.get("content-type")).toBe("image/jpeg");
  const { name, recording } = await server.links.read(code);
  expect([name, readRecording(recording)]).toMatchObject(["Ann", { score: 7, name: "" }]);
});

test("every game has a picture for every zone", () => {
  const files = GAME_IDS.flatMap((mode) => ZONES.map((zone) => `public/previews/${mode}-${zone}.jpg`));
  expect(files.filter((path) => !existsSync(path))).toEqual([]);
});

test("a false score, a rude name or title, and a copy of somebody's run get no link", async () => {
  const run = stackRun(14, "two");
  await expect(shorten("Bo", writeRecording({ ...run, score: 99 }))).rejects.toMatchObject({ code: "wrongScore" });
  await expect(shorten("asshole", writeRecording(run))).rejects.toMatchObject({ code: "nameRude" });
  await expect(shorten("Bo", finishOf(ownLevel(1, { title: "shit" })))).rejects.toMatchObject({ code: "titleRude" });
  await shorten("Bo", writeRecording(run));
  await expect(shorten("Thief", writeRecording(run))).rejects.toMatchObject({ code: "runCopied" });
});

test("the preview says what kind of run it is", async () => {
  const key = createKey();
  const titleOf = async (text) => (await pageAt(await shorten("Cy", text, { key }))).title;
  const assist = { speed: 0.5, shields: 0, ring: false };
  expect(await titleOf(stackText(3, "a", { assist }))).toBe("Cy scored 3 in Stack (with assist)");
  expect(await titleOf(finishOf(ownLevel(2)))).toMatch(/^Cy finished “Level 2” with \d stars$/);
  expect(await titleOf(stackText(1, "", { level: ownLevel(2) }))).toBe("Cy sent the level “Level 2”");
  const duel = record(stack, "b", ({ players }) => players[0].score === 2, { players: 2 });
  expect(await titleOf(writeRecording(duel))).toBe("Cy sent a round of Stack: 2 : 2");
});

test("a name stays text in the page", async () => {
  const { html, title } = await pageAt(await shorten(`"><img src=x>$'&`, stackText(2, "three")));
  expect(title).toBe("&quot;&gt;&lt;img src=x&gt;$&#39;&amp; scored 2 in Stack");
  expect(html).not.toContain("<img");
});

test("a link works as people paste or type it, and one run keeps one code", async () => {
  const [key, text] = [createKey(), stackText(4, "four")];
  const code = await shorten("Dee", text, { key });
  expect(await shorten(undefined, text, { key })).toBe(code);
  for (const path of [
    code.toLowerCase(),
    `${code}).`,
    `${code}/`,
    `${code}?fbclid=a/b`,
    `${code}%20`,
    `%E2%80%8B${code}`,
  ])
    expect((await pageAt(path)).target).toBe(`${server.url}#s=${code}`);
});

test("a link opens the copy that made it only if the server works for that copy", async () => {
  const text = stackText(3, "five");
  const code = await shorten("Eve", text, { site: COPY });
  expect(await pageAt(code)).toMatchObject({ target: `${COPY}#s=${code}`, image: `${COPY}previews/stack-summit.jpg` });
  const foreign = await pageAt(await shorten("Fay", text, { site: "https://elsewhere.example/" }));
  expect(foreign.html).not.toContain("elsewhere");
  await expect(shorten("Gus", text, { site: "javascript:alert(1)" })).rejects.toMatchObject({ code: "badMessage" });
});

test("a link follows a change of name, and goes with the name", async () => {
  const key = createKey();
  const [own, other] = [
    await shorten("Hal", stackText(2, "six"), { key }),
    await shorten("Ida", stackText(2, "seven")),
  ];
  await server.boards.rename(key, "Harold");
  expect((await pageAt(own)).title).toBe("Harold scored 2 in Stack");
  await server.boards.deletePlayer(key);
  await icejump(["remove", "--name", "Ida"], server.data);
  for (const code of [own, other]) {
    expect(await pageAt(code)).toMatchObject({
      status: 404,
      target: server.url,
      html: expect.stringContaining("deleted"),
    });
    await expect(server.links.read(code)).rejects.toMatchObject({ code: "linkGone" });
  }
});
