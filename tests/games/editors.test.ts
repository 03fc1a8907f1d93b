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

const BOSSES = (
  await Promise.all(
    EDITED.map(async (mode) => (await PRESENTATIONS[mode].loadEditor()).bosses.map((boss) => [mode, boss])),
  )
).flat();

test.for(BOSSES)(
  "in %s, a blank level becomes a fair fight against the %s, and then a fair course",
  async ([mode, boss]) => {
    const editor = await PRESENTATIONS[mode].loadEditor();
    const level = { ...structuredClone(editor.blank), boss: "owl", feat: editor.usualFeat };
    const faults = () => CATALOG[mode].levelFormat.check(parseLevel(mode, level)).faults;
    editor.chooseBoss(level, boss);
    expect([level.fight.boss, level.boss, level.feat, editor.finishOf(level), faults()]).toEqual([
      boss,
      undefined,
      undefined,
      null,
      [],
    ]);
    editor.chooseBoss(level, null);
    expect([level.fight, editor.bandsOf(level), faults().filter(({ star }) => star === "finish")]).toEqual([
      undefined,
      [],
      [],
    ]);
  },
);

test("a boss's opening takes nothing from a block, and leaves time for every fish", async () => {
  const editor = await PRESENTATIONS.stack.loadEditor();
  const level = structuredClone(editor.blank);
  level.blocks[0].fish = "front";
  level.blocks[1].before = ["seal"];
  editor.chooseBoss(level, "yeti");
  expect(level.blocks.map(({ fish, before }) => fish ?? before[0])).toEqual([
    "front",
    "snowball",
    "seal",
    "snowball",
    "snowball",
  ]);
  expect(CATALOG.stack.levelFormat.check(parseLevel("stack", level)).faults).toEqual([]);
});

test("in a Stack fight a block joins the phase in which it is put, and is played from that phase", async () => {
  const editor = await PRESENTATIONS.stack.loadEditor();
  const level = structuredClone(editor.blank);
  editor.chooseBoss(level, "walrus");
  const starts = () => editor.shapesOf(level).map((shape) => editor.startOf(level, shape));
  const row = (index, x = 1) => ({ x, y: editor.heightOf(index) });
  editor.brushes[0].add(level, row(2));
  expect(starts()).toEqual([0, 1, 1, 2]);
  editor.move(level, { list: "blocks", index: 3 }, row(3, -1));
  expect(starts(), "only to the other side").toEqual([0, 1, 1, 2]);
  editor.move(level, { list: "blocks", index: 1 }, row(3));
  expect(starts()).toEqual([0, 1, 2, 2]);
  expect(editor.bandsOf(level).map(({ label, height }) => [label, height / editor.gap])).toEqual([
    ["Phase 1", 1],
    ["Phase 2", 1],
    ["Phase 3", 2],
  ]);
});

test("nothing can be put above a Climb arena, and no run begins in its middle", async () => {
  const editor = await PRESENTATIONS.climb.loadEditor();
  const level = structuredClone(editor.blank);
  editor.chooseBoss(level, "fox");
  editor.brushes[0].add(level, { x: 0, y: 14 });
  expect([level.platforms.map(({ y }) => y), level.finish]).toEqual([[2.4, 10], 10]);
  expect(editor.startOf(level, editor.shapesOf(level)[0])).toBeNull();
});

const stackLevel = (block, fields) => ({ ...fields, blocks: [{ side: 1, width: 1.5, speed: 4.2, ...block }] });

test.for([
  ["stack", stackLevel({ speed: 8 }), /^Block 1: it leaves \d+ ms to tap in, of the 120 that are fair\.$/],
  ["stack", stackLevel({ speed: 12 }), /^Block 1: it cannot be reached in time\.$/],
  ["stack", stackLevel({ width: 0.5, fish: "back" }), /^Block 1: its fish leaves \d+ ms to tap in/],
  ["stack", stackLevel({}, { perfectRange: 0.1 }), /^The feat: too few blocks leave 120 ms for such a landing\./],
  ["climb", { finish: 20, platforms: [{ x: 0, y: 2.25, width: 2 }] }, /^At 2\.3 m: no way on was found\.$/],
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
