import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { subset } from "semver";
import { expect, onTestFinished, test } from "vitest";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));

test("every Node that the package admits is one that its direct dependencies admit", () => {
  const { engines, dependencies, devDependencies } = read("package.json");
  const { packages } = read("package-lock.json");
  const refusing = Object.keys({ ...dependencies, ...devDependencies }).filter(
    (name) => !subset(engines.node, packages[`node_modules/${name}`].engines?.node ?? "*"),
  );
  expect(refusing).toEqual([]);
});

test("the linter refuses what the oldest browsers lack, unless the code tests for it", () => {
  const folder = mkdtempSync(join(tmpdir(), "icejump-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const lines = [
    "document.body.checkVisibility();",
    "void navigator.userActivation.isActive;",
    "Object.groupBy([], String);",
    "void new OffscreenCanvas(1, 1);",
    "void navigator.wakeLock?.request();",
    "[1].toSorted();",
  ];
  writeFileSync(join(folder, "sample.ts"), lines.join("\n"));
  const rules = { "browsers/supported": ["error", { ownNames: [] }] };
  writeFileSync(
    join(folder, ".oxlintrc.json"),
    JSON.stringify({ jsPlugins: [resolve("scripts/lint-browsers.mjs")], rules }),
  );
  const { stdout } = spawnSync(process.execPath, [resolve("node_modules/oxlint/bin/oxlint"), "-f", "unix"], {
    cwd: folder,
    encoding: "utf8",
  });
  expect(stdout.match(/(?<=lacks )\w+/g).sort()).toEqual([
    "OffscreenCanvas",
    "checkVisibility",
    "groupBy",
    "userActivation",
  ]);
});
