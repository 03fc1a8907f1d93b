import { expect, test } from "vitest";
import { CATALOG } from "../../src/games/catalog";
import { parseLevel } from "../../src/games/level-file";
import { LEVELS } from "../../src/games/levels";
import { GAME_IDS } from "../../src/games/list";
import { PRESENTATIONS } from "../../src/games/presentations";

const EDITED = GAME_IDS.filter((mode) => PRESENTATIONS[mode].loadEditor);

/** The blank level, after each brush has added its thing. */
function withEveryBrush({ blank, brushes }) {
  const level = structuredClone(blank);
  brushes.forEach((brush, i) => brush.add(level, { x: 1, y: 2 * i + 1 }));
  return level;
}

test.for(EDITED)("every picture that the editor of %s asks for is an entry of its guide", async (mode) => {
  const editor = await PRESENTATIONS[mode].loadEditor();
  const ids = (await PRESENTATIONS[mode].loadGuide("glacier")).entries.map(({ id }) => id);
  const levels = [withEveryBrush(editor), ...LEVELS.filter((each) => each.mode === mode).map(({ level }) => level)];
  const things = [...editor.brushes, ...levels.flatMap((level) => editor.shapesOf(level))];
  expect(new Set(ids).size).toBe(ids.length);
  expect(things.flatMap(({ sprite, extras = [] }) => [sprite, ...extras]).filter((id) => !ids.includes(id))).toEqual(
    [],
  );
});

test.for(EDITED)("in the editor of %s every choice has a name of its own, and makes a valid level", async (mode) => {
  const editor = await PRESENTATIONS[mode].loadEditor();
  const level = withEveryBrush(editor);
  for (const selection of [null, ...editor.shapesOf(level)])
    for (const { key, choices, names } of editor.fieldsOf(level, selection).filter((field) => field.choices)) {
      expect(new Set(names.filter(Boolean)).size, key).toBe(choices.length);
      for (const choice of choices) {
        const changed = structuredClone({ feat: editor.usualFeat, ...level });
        const [outer, inner] = key.split(".");
        const holder = selection ? changed[selection.list][selection.index] : inner ? changed[outer] : changed;
        holder[inner ?? outer] = choice;
        expect(() => parseLevel(mode, changed)).not.toThrow();
      }
    }
});

const stackLevel = (block, fields) => ({ ...fields, blocks: [{ side: 1, width: 1.5, speed: 4.2, ...block }] });

test.for([
  [
    "stack",
    stackLevel({ speed: 8 }),
    /^Block 1: it leaves \d+ ms to tap in, of the 120 that are fair\. Try it slower, or wider\.$/,
  ],
  ["stack", stackLevel({ speed: 12 }), /^Block 1: it cannot be reached in time\. Try it slower, or wider\.$/],
  ["stack", stackLevel({ width: 0.5, fish: "back" }), /^Block 1: its fish leaves \d+ ms to tap in/],
  ["stack", stackLevel({}, { perfectRange: 0.1 }), /^The feat: too few blocks leave 120 ms for such a landing\./],
  [
    "climb",
    { finish: 20, platforms: [{ x: 0, y: 2.25, width: 2 }] },
    /^At 2\.3 m: no way on was found\. Try a nearer platform\.$/,
  ],
])("fault %# is a code with numbers, which its game puts into words", ([mode, level, sentence]) => {
  const { check, describeFault } = CATALOG[mode].levelFormat;
  const [fault] = check({ version: 1, title: "", ...level }).faults;
  expect(Object.keys(fault)).toEqual(["star", "at", "code", "values"]);
  expect(describeFault(fault)).toMatch(sentence);
});

test("a verdict rates the time to tap in at each block", () => {
  const blocks = [4.2, 6.5, 9].map((speed) => ({ side: 1, width: 1.5, speed }));
  const { bars } = CATALOG.stack.levelFormat.check({ version: 1, title: "", blocks });
  expect(bars.map(({ at, rating }) => [at, rating])).toEqual([
    [0, "easy"],
    [1, "tight"],
    [2, "unfair"],
  ]);
});
