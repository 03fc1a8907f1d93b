import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import { whenServing } from "../../scripts/server";
import { playInThreeBrowsers } from "./three-browsers";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const [pinned] = JSON.parse(readFileSync("tests/pinned/recordings.json", "utf8"));
const folder = mkdtempSync(join(tmpdir(), "icejump-"));
afterAll(() => rmSync(folder, { recursive: true }));

// The test runner's NODE_ENV would change what is built.
const env = { ...process.env, NODE_ENV: undefined, DATABASE_URL: undefined };
const run = (cwd, command, ...words) => execFileSync(command, words, { cwd, env, encoding: "utf8", stdio: "pipe" });

const SOURCES = {
  "npm pack"() {
    run(".", "npm", "pack", "--pack-destination", folder);
    return join(folder, `icejump-${version}.tgz`);
  },
  "a git URL": () => `git+${pathToFileURL(makeRepository("repository"))}`,
};

/** A repository of the files as they stand, committed or not. */
function makeRepository(name) {
  const repository = join(folder, name);
  const paths = run(".", "git", "ls-files", "--cached", "--others", "--exclude-standard").trim().split("\n");
  for (const path of paths.filter(existsSync)) cpSync(path, join(repository, path));
  for (const words of [
    ["init"],
    ["add", "."],
    ["-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Test"],
  ])
    run(repository, "git", ...words);
  return repository;
}

/** Starts a server as a user would, who has `home` as their home folder. Stopping it is their Ctrl+C. */
async function startAt(cwd, home, command, ...words) {
  const child = spawn(command, words, { cwd, env: { ...env, XDG_DATA_HOME: join(home, "data") }, detached: true });
  const closed = once(child, "close");
  const stop = () => (
    child.exitCode === null && child.signalCode === null && process.kill(-child.pid, "SIGINT"),
    closed
  );
  onTestFinished(stop);
  return { ...(await whenServing(child)), stop };
}

test(
  "from a fresh clone's npm start, three browsers play a match, and a restart loses nothing",
  { timeout: 900_000 },
  async () => {
    const clone = makeRepository("clone");
    await playInThreeBrowsers(() => startAt(clone, clone, "npm", "start", "--", "--port", "0"), clone);
    expect(existsSync(join(clone, "data/icejump/icejump.sqlite"))).toBe(true);
  },
);

test.for([
  ["Ctrl-C", "bash", (pid) => process.kill(-pid, "SIGINT")],
  ["Ctrl-C", "sh", (pid) => process.kill(-pid, "SIGINT")],
  ["SIGTERM", "bash", (pid) => process.kill(pid, "SIGTERM")],
  ["SIGTERM", "sh", (pid) => process.kill(pid, "SIGTERM")],
])("one %s stops npm start cleanly, where its shell is %s", async ([, shell, send]) => {
  const clone = mkdtempSync(join(folder, "built-"));
  cpSync("package.json", join(clone, "package.json"));
  symlinkSync(dirname(inject("command")), join(clone, "bin"));
  const words = ["start", "--ignore-scripts", `--script-shell=${shell}`, "--", "--port", "0"];
  const { process: npm, printed } = await startAt(clone, clone, "npm", ...words);
  send(npm.pid);
  expect(await once(npm, "close")).toEqual([0, null]);
  expect(printed).toEqual({ output: expect.stringContaining("IceJump has stopped."), errors: "" });
});

describe.for(Object.keys(SOURCES))("installed from %s", (source) => {
  const home = join(folder, `home from ${source}`);
  const command = join(home, "node_modules/.bin/icejump");
  const icejump = (...words) => spawnSync(command, words, { cwd: home, encoding: "utf8" });

  async function start(...words) {
    const { url, printed } = await startAt(home, home, command, "--port", "0", ...words);
    return { address: url, output: () => printed.output };
  }

  beforeAll(() => {
    mkdirSync(home);
    writeFileSync(join(home, "package.json"), "{}");
    run(home, "npm", "install", SOURCES[source]());
  });

  test("icejump serves the game on loopback, and says when its port is taken", async () => {
    const { address, output } = await start();
    expect(output()).toMatch(/^IceJump is at http:\/\/127\.0\.0\.1:\d+\/\n/);
    const script = (await (await fetch(address)).text()).match(/type="module"[^>]* src="(\S+\.js)"/)[1];
    expect(Object.fromEntries((await fetch(new URL(script, address))).headers)).toMatchObject({
      "content-type": expect.stringContaining("javascript"),
      "content-encoding": "gzip",
      "cache-control": expect.stringContaining("immutable"),
    });
    expect((await fetch(`${address}package.json`)).status).toBe(404);
    const { port } = new URL(address);
    expect(icejump("--port", port, "--data", "other")).toMatchObject({
      status: 1,
      stderr: `icejump: Port ${port} is taken. Choose another with --port.\n`,
    });
  });

  test("three browsers play a match, and a restart loses nothing", async () => {
    await playInThreeBrowsers(() => startAt(home, home, command, "--port", "0"), home);
    expect(existsSync(join(home, "data/icejump/icejump.sqlite"))).toBe(true);
  });

  test("--host prints a QR code", async () => {
    const { output } = await start("--host", "127.0.0.1");
    await expect.poll(output).toContain("█▄▄▄█");
  });

  test("--help, --version and bad arguments", () => {
    expect(icejump("--help")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("icejump verify [--json] LINK"),
    });
    expect(icejump("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
    for (const words of [["--port", "http"], ["--prot"], ["play"], ["verify"], ["remove"], ["--allow-origin", "*"]])
      expect(icejump(...words).status, `${words}`).toBe(2);
  });

  test("verify prints the score, or why the link is invalid", () => {
    const link = `https://example.com/#r=${pinned.text}`;
    expect(icejump("verify", `${link}.`)).toMatchObject({ status: 0, stdout: `${pinned.score}\n` });
    expect(JSON.parse(icejump("verify", "--json", link).stdout)).toMatchObject({ ruleset: 1, scores: [pinned.score] });
    expect(spawnSync(command, ["verify", "-"], { input: link, encoding: "utf8" }).stdout).toBe(`${pinned.score}\n`);
    expect(icejump("verify", link.slice(0, -5))).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("cut short"),
    });
  });
});
