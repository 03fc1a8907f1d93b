import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkLevel } from "../../src/cli/check";
import { makeLink } from "../../src/recording/link";
import { writeRecording } from "../../src/recording/write";
import { lostAt } from "../activity/play";

async function run(source) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await checkLevel(source);
  const result = [process.exitCode ?? 0, ...log.mock.calls.flat()];
  process.exitCode = undefined;
  log.mockRestore();
  return result;
}

const linkTo = (level) => makeLink("https://example.com/", writeRecording(lostAt(0, "", { level })), true);
const UNFAIR = { version: 1, title: "", perfectRange: 0.6, blocks: [{ side: 1, width: 1.5, speed: 9 }] };

test("check says whether a file or a link is fair, and where it is not, with a matching status", async () => {
  const folder = mkdtempSync(join(tmpdir(), "icejump-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "my level.json"), JSON.stringify(UNFAIR));
  const unfair = [
    1,
    "Not fair.",
    "Block 1: it cannot be reached in time.",
    expect.stringMatching(/^A cure for the first fault: Make block 1 slower: 9 → [\d.]+\.$/),
  ];
  expect([await run(join(folder, "my level.json")), await run(`${linkTo(UNFAIR)}.`)]).toEqual([unfair, unfair]);
  expect(await run("src/games/climb/levels/climb-1.json")).toEqual([0, "Fair: all three stars can be won."]);
});

test.for([
  ["missing.json", "neither a file nor a link"],
  ["package.json", "This is not a level"],
  [linkTo(null), "no level"],
  [linkTo({ ...UNFAIR, blocks: [{ side: 1, width: 9, speed: 9 }] }), "Block 1: “width” is 9"],
])("check refuses source %#", async ([source, message]) => {
  await expect(checkLevel(source)).rejects.toThrow(message);
});
