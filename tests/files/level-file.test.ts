import { expect, test } from "vitest";
import { record } from "../../scripts/record";
import { readLevelFile, toJson } from "../../src/games/level-file";
import { CATALOG } from "../../src/games/catalog";
import { stack } from "../../src/games/stack/rules";
import { createSetup } from "../../src/simulation/setup";
import { CLIMB_LEVEL, STACK_LEVEL } from "../games/levels";
import { evenly, fc } from "../seeded";

const read = (value) =>
  readLevelFile(new File([typeof value === "string" ? value : JSON.stringify(value)], "mine.json"));
const withBlock = (changes) => ({
  ...STACK_LEVEL,
  blocks: STACK_LEVEL.blocks.with(1, { ...STACK_LEVEL.blocks[1], ...changes }),
});

test("a level and its maker's run come back from their file, with a BOM and CRLF too", async () => {
  const made = { mode: "stack", level: STACK_LEVEL, run: record(stack, "", () => false, { level: STACK_LEVEL }) };
  const text = JSON.stringify(toJson(made), null, 2);
  expect(await read(`\ufeff${text.replaceAll("\n", "\r\n")}`)).toEqual(made);
  expect((await read(text.replace('"speed": 5', '"speed": 4'))).run, "edited by hand since").toBeNull();
});

test.for([
  [withBlock({ speed: 99 }), "Block 2: “speed” is 99, but must be at most 12."],
  [withBlock({ speed: "5" }), 'Block 2: “speed” is "5", but must be of the type number.'],
  [withBlock({ width: undefined }), "Block 2: “width” is missing."],
  [withBlock({ sped: 5 }), "Block 2: “sped” is not a field that a level has there."],
  [withBlock({ fish: "left" }), 'Block 2: “fish” is "left", but must be one of "front", "back".'],
  [{ ...STACK_LEVEL, title: "x".repeat(41) }, "The level: “title” has a length of 41, but must have at most 40."],
  [
    { ...STACK_LEVEL, feat: { landing: "late", count: 1.5 } },
    "The level: “feat.count” is 1.5, but must be a whole number.",
  ],
  [{ ...STACK_LEVEL, blocks: Array(2001).fill(STACK_LEVEL.blocks[0]) }, "must have at most 2000"],
  [{ ...STACK_LEVEL, version: 3 }, "from a newer IceJump"],
  [{ ...STACK_LEVEL, run: 7 }, "“run” cannot be read"],
  [{ ...CLIMB_LEVEL, dangers: [{ kind: "hole", x: 0, y: -1 }] }, "Danger 1: “y” is -1, but must be at least 0.5."],
  [
    { ...CLIMB_LEVEL, platforms: Array(49).fill({ x: 0, y: 30, width: 1 }) },
    "The level has more than 48 things in the 12 m above 24 m.",
  ],
  [{ ...STACK_LEVEL, blocks: [] }, "The level: “blocks” has a length of 0, but must have at least 1."],
  [{ ...STACK_LEVEL, blocks: [5] }, "Block 1 is 5, but must be of the type Object."],
  [{ ...STACK_LEVEL, version: 0 }, "The level: “version” is 0, but must be"],
  [[], "This is not a level: it has no field “blocks” or “platforms”."],
  [" ".repeat(3e6 + 1), "over the limit of 3 MB"],
])("bad level %# names its place", async ([level, message]) => {
  await expect(read(level)).rejects.toThrow(message);
});

const LINES = JSON.stringify(STACK_LEVEL, null, 2).split("\n");
const withLine = (number, change, end = "\n") => LINES.with(number - 1, change(LINES[number - 1])).join(end);

test.for([
  [withLine(8, (line) => line.replace(",", "")), "a comma is missing", 9],
  [withLine(8, (line) => line.replace(",", ""), "\r\n"), "a comma is missing", 9],
  [withLine(8, (line) => line.replace(".", ",")), "is damaged JSON", 8],
  [withLine(10, (line) => `${line},`), "is damaged JSON", 11],
  [withLine(3, (line) => line.replaceAll('"', "”")), "is damaged JSON", 3],
  [withLine(6, (line) => `${line} // easy`), "it has a comment", 6],
  [withLine(1, (line) => `// mine\n${line}`), "it has a comment", 1],
  [LINES.slice(0, 7).join("\n"), "is cut short", 7],
  [`${LINES.join("\n")}\nSent from my phone`, "something after its end", LINES.length + 1],
])("broken JSON %# is refused with its line", async ([text, reason, line]) => {
  await expect(read(text)).rejects.toThrow(new RegExp(`${reason}.* Reading stopped at line ${line}\\.$`));
});

test("broken JSON that is nested too deeply to find a line in is still refused in words", async () => {
  await expect(read("[".repeat(100_000))).rejects.toThrow(/is cut short, or has something after its end\.$/);
});

const maybe = (...values) => fc.constantFrom(undefined, ...values);
const block = fc.record({
  kind: maybe("golden", "narrow", "hesitant", "speeder", "slippery", "springy", "pincer"),
  side: fc.constantFrom(-1, 1),
  width: evenly(0.4, 2.5),
  speed: evenly(2, 12),
  wait: maybe(100, 5000),
  fish: maybe("front", "back"),
  before: maybe(["seal"], ["decoy", "snowball"]),
  wind: maybe("tail", "head"),
  volley: maybe(true),
});
const place = { x: evenly(-6, 6), y: evenly(0.5, 20), range: maybe(0, 4), speed: maybe(0.2, 5) };
const platform = fc.record({
  ...place,
  kind: maybe("moving", "breaking", "vanishing", "ledge", "blinking"),
  width: evenly(0.6, 9),
  booster: maybe("spring", "trampoline", "feather", "jetpack"),
  fish: maybe(true),
});
const danger = fc.record({
  ...place,
  kind: fc.constantFrom("monster", "hole", "ufo"),
  trait: maybe("chaser", "spiky"),
});

test.for([
  fc.record({
    rule: maybe("underwater", "double speed", "perfects only", "wobbly"),
    blocks: fc.array(block, { minLength: 1, maxLength: 5 }),
  }),
  fc.record({
    rule: maybe("low gravity", "icy", "flood", "hurry"),
    finish: evenly(1, 25),
    platforms: fc.array(platform, { maxLength: 8 }),
    dangers: fc.array(danger, { maxLength: 3 }),
  }),
])("any valid level of kind %# can be checked, and played to an end", async (levels) => {
  await fc.assert(
    fc.asyncProperty(levels, async (fields) => {
      const { mode, level } = await read({ version: 1, title: "", ...fields });
      const { rules, levelFormat } = CATALOG[mode];
      expect(levelFormat.check(level).faults.map(levelFormat.describeFault).join()).not.toMatch(
        /NaN|Infinity|undefined/,
      );
      const run = rules.start(createSetup(2, { level }));
      while (run.outcome === "playing" && run.tick < 30_000) rules.step(run, [rules.bot(run, 0)]);
      expect(run.outcome).not.toBe("playing");
    }),
    { numRuns: 20 },
  );
});
