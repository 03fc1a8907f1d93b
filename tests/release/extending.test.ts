import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startServer } from "../../scripts/server";
import { IN_ROUND, playUntil, RESULTS, STANDINGS, visitServer } from "../browser/online";
import { savedData, resultsText } from "../browser/visit";

// Follows docs/extending.md in a copy of the project: adds the example game, block and ruleset, and builds it.

const copy = mkdtempSync(join(tmpdir(), "icejump-extended-"));
const run = (program, ...words) =>
  promisify(execFile)(program, words, { cwd: copy, env: { ...process.env, NODE_ENV: "production" } }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
const tool = (name, ...words) => run(resolve("node_modules/.bin", name), ...words);
const load = (path) => import(join(copy, path));
const edit = (path, old, fresh) =>
  writeFileSync(join(copy, path), readFileSync(join(copy, path), "utf8").replace(old, fresh));
const RULESET_3 = "src/games/stack/rules/ruleset-3/index.ts";
let server;

beforeAll(async () => {
  const files = readdirSync(".").filter((name) => /\.(json|html|config\.ts)$|^LICENSE$/.test(name));
  for (const name of [...files, "src", "assets", "fonts", "public", "scripts"])
    cpSync(name, join(copy, name), { recursive: true });
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"));

  cpSync("docs/examples/flutter", join(copy, "src/games/flutter"), { recursive: true });
  edit("src/games/list.ts", "] as const", '  "flutter",\n] as const');
  await run("git", "apply", resolve("docs/examples/mending-block.patch"));

  const [ruleset] = /import \{ RULESET_2 \}[^`]*/.exec(readFileSync("docs/extending.md", "utf8"));
  mkdirSync(dirname(join(copy, RULESET_3)));
  writeFileSync(join(copy, RULESET_3), ruleset);
  edit(
    "src/games/stack/rules/endless.ts",
    /export const RULESETS = \[(.*)\]/,
    'import { RULESET_3 } from "./ruleset-3";\nexport const RULESETS = [$1, RULESET_3]',
  );

  await Promise.all([
    tool("tsc").then(() => tool("tsc", "-p", "tsconfig.rules.json")),
    tool("vite", "build").then(() => tool("vite", "build", "--config", "vite.cli.config.ts")),
  ]);
  const options = { env: { DATABASE_URL: "" } };
  server = await startServer(join(copy, "bin/icejump.js"), ["--data", join(copy, "data")], options);
});

afterAll(async () => {
  await server?.stop();
  rmSync(copy, { recursive: true, force: true });
});

async function race(player) {
  await player.when("document.querySelector('dialog[open]')");
  await player.press("Race");
  await player.when("icejump.snapshot().screen === 'playing' && !document.querySelector('dialog[open]')");
}

async function closeDialogs(player) {
  while (await player.page.locator("dialog[open]").count()) {
    await player.page.keyboard.press("Escape");
    await player.wait(600, 300);
  }
}

/** Flaps with real taps until it has this score, and then misses the next pad. */
async function flutterTo(player, score) {
  const { RULESET_1 } = await load("src/games/flutter/rules/ruleset-1.ts");
  let now = await player.until(({ screen }) => screen === "playing", 200);
  const course = RULESET_1.generate(now.seed, RULESET_1.tuning);
  while (now.players[0].score < score && now.outcome === "playing") {
    const [{ y, vy, score: index }] = now.players;
    const { bottom, height } = course.padAt(index);
    if (vy <= 2 && y < bottom + height / 2 - 1.1) await player.tap();
    now = await player.page.evaluate("runFrames([40, 40], true), icejump.snapshot()");
  }
  return player.until(({ outcome }) => outcome === "lost", 500);
}

test("the example game has at most 400 lines, and the example block is in two files", () => {
  const files = readdirSync("docs/examples/flutter", { recursive: true }).filter((name) => name.endsWith(".ts"));
  const source = files.map((name) => readFileSync(join("docs/examples/flutter", name), "utf8")).join("");
  expect(source.split("\n").length).toBeLessThanOrEqual(400);
  expect(readFileSync("docs/examples/mending-block.patch", "utf8").match(/^\+\+\+ /gm)).toHaveLength(2);
});

test("the example game is played, keeps a record, is posted, and gives a link that is verified and raced", async () => {
  const player = await visitServer(`${server.url}?mode=flutter&seed=pads`, {
    save: { settings: { boardName: "Ann" } },
  });
  await player.tap();
  expect(await flutterTo(player, 2)).toMatchObject({ mode: "flutter", players: [{ score: 2 }] });
  await player.lose();
  expect(await resultsText(player)).toContain("Under the pad");
  expect((await savedData(player)).records[1].flutter.best).toBe(2);

  await player.press("Post");
  await player.page.getByText("You are 1st of 1").waitFor();
  const { BoardsClient } = await load("src/client/boards-client.ts");
  expect((await new BoardsClient(server.url).read("flutter/1/all")).rows).toMatchObject([{ name: "Ann", points: 2 }]);
  await closeDialogs(player);

  await player.press("Share");
  const link = await player.page.getByRole("textbox", { name: "Link" }).inputValue();
  const { stdout } = await run(process.execPath, "bin/icejump.js", "verify", link);
  expect(stdout.trim()).toBe("2");

  const friend = await visitServer(link);
  await race(friend);
  expect(await flutterTo(friend, 3)).toMatchObject({ seed: "pads", opponents: [{ score: 2, state: "out" }] });
});

test("the example game is played in a room", async () => {
  const player = await visitServer(`${server.url}?mode=flutter&room=flutter&name=Bo`);
  await player.press("Join");
  await player.page.getByRole("button", { name: "Start" }).waitFor();
  const { BotPlayer } = await load("scripts/room-bot.ts");
  const rival = await BotPlayer.join(server.url, "FLUTTER", { name: "Cy" }, { quitAt: 2 });
  onTestFinished(() => rival.close());
  await player.press("Game");
  await player.page.getByRole("combobox", { name: "Game" }).selectOption("flutter");
  await expect.poll(() => rival.client.room.settings.mode).toBe("flutter");
  await player.page.getByRole("combobox", { name: "Rounds" }).selectOption("1");
  await expect.poll(() => rival.client.room.settings.rounds).toBe(1);
  await player.press("Start");
  await playUntil(player, IN_ROUND);
  expect(await flutterTo(player, 1)).toMatchObject({ mode: "flutter", opponents: [{ name: "Cy" }] });
  await playUntil(player, RESULTS);
  const standings = await player.page.evaluate(STANDINGS);
  expect(standings.map((cells) => cells.slice(0, 3).join(" "))).toEqual(["1 Cy 2", "2 Bo 1"]);
});

test("the example game's own guide, daily and lab open, with nothing of another game's", async () => {
  const player = await visitServer(`${server.url}?mode=flutter`);
  const { page } = player;
  expect(await page.getByRole("button", { name: "Levels" }).count()).toBe(0);
  await player.press("How to play");
  await page.getByText("Touch it to score").waitFor();
  await closeDialogs(player);
  await player.press("Daily");
  await page.locator(".calendar").waitFor();
  await player.press("Play");
  expect(await player.when("icejump.snapshot().screen === 'playing'")).toMatchObject({ mode: "flutter" });

  await page.keyboard.press("l");
  await page.getByLabel("padHeight").fill("4");
  await page.keyboard.press("Enter");
  await player.wait(100);
  expect([await page.getByLabel("jumpSpeed").isVisible(), await page.locator("aside figure").isVisible()]).toEqual([
    false,
    false,
  ]);
});

test("the example block has its effect in a level, and is in How to play and the editor", async () => {
  const [{ stack }, { parseLevel }, { record }, { makeLink }, { writeRecording }] = await Promise.all(
    [
      "src/games/stack/rules/index",
      "src/games/level-file",
      "scripts/record",
      "src/recording/link",
      "src/recording/write",
    ].map((path) => load(`${path}.ts`)),
  );
  const blocks = ["plain", "mending", "plain"].map((kind) => ({ kind, side: 1, width: 1.6, speed: 4.2 }));
  const level = parseLevel("stack", { version: 1, title: "Mending", rule: "wobbly", blocks });
  const leans = [];
  function playLate({ players: [{ block, canJump, score, lean }] }) {
    leans[score] = lean;
    return Number(canJump && block?.age >= block?.centreTap + 12);
  }
  const recording = record(stack, "", () => false, { level, play: playLate });
  expect(leans.map((lean) => lean !== 0)).toEqual([false, true, false]);

  const racer = await visitServer(makeLink(server.url, writeRecording(recording)));
  await race(racer);
  expect((await racer.land(2, 70)).players[0].score).toBe(2);

  const player = await visitServer(server.url);
  await player.press("How to play");
  await player.page.getByText("Straightens a leaning tower.").waitFor();
  await closeDialogs(player);
  await player.press("Make a level");
  await player.page.getByRole("button", { name: "Mending" }).click();
  await player.page.getByText("Fair: all three stars can be won.").waitFor();
  expect(JSON.stringify((await savedData(player)).drafts)).toContain("mending");
});

test("the example ruleset brings the block into endless play, and the one before it stays as it was", async () => {
  const { stack } = await load("src/games/stack/rules/index.ts");
  const [before, after] = stack.rulesets.slice(-2).map(({ generate, tuning }) => {
    const course = generate("seed", tuning);
    return Array.from({ length: 100 }, (_, index) => index).filter((index) => course.blockAt(index).kind === "mending");
  });
  expect([before, after[0]]).toEqual([[], 33]);
  expect(after.length).toBeGreaterThan(1);
});

test("a kind that lacks its sound, or its whole presentation, does not compile", async () => {
  const path = "src/games/stack/kinds.ts";
  edit(path, /sounds: \{ mend: .*/, "sounds: {},");
  await expect(tool("tsc")).rejects.toThrow("Property 'mend' is missing");
  cpSync(path, join(copy, path));
  await expect(tool("tsc")).rejects.toThrow("Property 'mending' is missing");
});
