import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { record } from "../../scripts/record";
import { climb } from "../../src/games/climb/rules";
import { stack } from "../../src/games/stack/rules";
import { writeRecording } from "../../src/recording/write";
import { LEVELS } from "../../src/games/levels";

const TEN_MINUTES = 72_000;

test("long recordings of both games, and every fight, give the same bits in V8, SpiderMonkey and JavaScriptCore", async () => {
  const long = [stack, climb].flatMap((mode) =>
    mode.rulesets.flatMap(({ id: ruleset }) =>
      [1, 2].map((players) => record(mode, "engines", (run) => run.tick === TEN_MINUTES, { players, ruleset })),
    ),
  );
  // In Climb's ruleset 2 even the bot is lost in the end.
  expect(Math.min(...long.map(({ ticks }) => ticks))).toBeGreaterThan(TEN_MINUTES / 2);
  const texts = [
    ...long.map(writeRecording),
    ...LEVELS.filter(({ level }) => level.fight).map(({ mode, level }) =>
      writeRecording(record({ stack, climb }[mode], "", () => false, { level })),
    ),
    ...JSON.parse(readFileSync("tests/pinned/recordings.json", "utf8")).map(({ text }) => text),
  ];

  const lib = { entry: "tests/release/engine-entry.ts", name: "Rules", formats: ["iife"] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    build: { write: false, lib },
  });
  const folder = mkdtempSync(join(tmpdir(), "icejump-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const script = join(folder, "play.js");
  // The bare engines are not browsers, and lack the first. Debian's SpiderMonkey is older than the other two.
  const host = `globalThis.structuredClone = (value) => JSON.parse(JSON.stringify(value));
    Array.prototype.toSorted ??= function (order) { return [...this].sort(order); };
    Array.prototype.findLast ??= function (matches) { return [...this].reverse().find(matches); };`;
  writeFileSync(
    script,
    `${host}\n${output[0].code}\n(globalThis.print ?? console.log)(JSON.stringify(Rules.play(${JSON.stringify(texts)})));`,
  );

  const [v8, ...others] = [process.execPath, "gjs", "jsc"].map((command) =>
    JSON.parse(execFileSync(command, [script], { encoding: "utf8" })),
  );
  expect(v8.slice(0, long.length).map(([score]) => score)).toEqual(long.map(({ score }) => score));
  expect(others).toEqual([v8, v8]);
});
