import { describe, expect, test } from "vitest";
import { LEVELS, WORLDS } from "../../src/games/levels";
import { record } from "../../scripts/record";
import { parseLevel } from "../../src/games/level-file";
import { CATALOG } from "../../src/games/catalog";
import { makeLink } from "../../src/recording/link";
import { verify } from "../../src/games/recordings";
import { writeRecording } from "../../src/recording/write";

test("there are 60 levels of Stack and 24 of Climb, each with a title and an idea of its own", () => {
  expect(["stack", "climb"].map((game) => LEVELS.filter(({ mode }) => mode === game).length)).toEqual([60, 24]);
  for (const key of ["title", "idea"]) expect(new Set(LEVELS.map(({ level }) => level[key])).size).toBe(84);
});

test.for(LEVELS)(
  "$id is valid, its stars can be won fairly, and the bot's run of 20 to 90 s fits a link",
  ({ mode, level }) => {
    const { rules, levelFormat } = CATALOG[mode];
    expect(parseLevel(mode, level)).toEqual(level);
    expect(levelFormat.check(level).faults).toEqual([]);
    const recording = record(rules, "", () => false, { level, name: "Alexandra" });
    const { end } = verify(recording);
    expect([end.outcome, end.course.goals.fish > 0 || level.rule === "perfects only"]).toEqual(["finished", true]);
    expect(recording.ticks / 120).toBeGreaterThanOrEqual(20);
    expect(recording.ticks / 120).toBeLessThanOrEqual(90);
    expect(makeLink("https://somebody.github.io/icejump/", writeRecording(recording), true).length).toBeLessThanOrEqual(
      2000,
    );
  },
);

const OBSTACLES = {
  stack: [/"seal"/, /"snowball"/, /"fog"/, /"springy"/, /"wind"/, /"decoy"/],
  climb: [/"ledge"/, /"hole"/, /"ufo"/],
};

describe.for(["stack", "climb"])("in %s", (mode) => {
  const worlds = WORLDS[mode];

  test("each world has an obstacle that the others lack, and a boss at its end alone", () => {
    for (const [i, obstacle] of OBSTACLES[mode].entries())
      expect(worlds.map((world) => obstacle.test(JSON.stringify(world)))).toEqual(worlds.map((_, j) => i === j));
    for (const { levels } of worlds) expect(levels.findIndex(({ level }) => level.fight)).toBe(levels.length - 1);
  });

  test("a world opens with two stars on each level before it, and two such levels to spare", () => {
    for (const [i, { starsToOpen, levels }] of [...worlds.entries()].slice(1))
      expect(starsToOpen).toBeLessThanOrEqual(2 * (i * levels.length - 2));
  });
});
