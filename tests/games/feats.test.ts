import { describe, expect, test } from "vitest";
import { record } from "../../scripts/record";
import { CATALOG } from "../../src/games/catalog";
import { describeFeat } from "../../src/games/feats";
import { parseLevel } from "../../src/games/level-file";
import { readRecording } from "../../src/games/recordings";
import { featFields } from "../../src/games/stack/editor-feat";
import { LANDING_KINDS, SITUATIONS } from "../../src/games/stack/rules/feats";
import { writeRecording } from "../../src/recording/write";
import { starsOf } from "../../src/simulation/level";
import { playClimb } from "./climb/play";
import { playStack } from "./stack/play";

const HEAD = { version: 2, ruleset: 2, title: "" };
const BLOCK = { side: -1, width: 1.5, speed: 3.6 };
const levelOf = (feat, blocks = [{}], fields = {}) => ({
  ...HEAD,
  ...fields,
  feat,
  blocks: blocks.map((own) => ({ ...BLOCK, ...own })),
});
const countOf = ({ run, player }) => run.course.goals.featOf(player, run).count;

/** Plays a level with each tap so many ticks late. A tick moves a block by 0.03 units. */
function played(level, lateness) {
  const game = playStack({ ruleset: 2, level });
  for (const late of lateness) game.meet(late);
  expect(game.run.outcome).toBe("finished");
  return game;
}

describe("in Stack", () => {
  const blocks = [{}, {}, {}, {}, { side: 1 }, { side: 1 }, {}];
  const LATENESS = [0, 5, -10, -22, -10, 10, -10];

  test.for([
    [{ landing: "perfect" }, 2],
    [{ landing: "bullseye" }, 1],
    [{ landing: "early" }, 4],
    [{ landing: "late" }, 1],
    [{ landing: "edge" }, 1],
    [{ landing: "left" }, 4],
    [{ landing: "right" }, 1],
    [{ landing: "turns" }, 3],
    [{ landing: "turns", inRow: true }, 3],
    [{ landing: "left", inRow: true }, 2],
    [{ landing: "early", count: 2 }, 2],
    [{ landing: "early", count: 2, atMost: true, inRow: true }, 4],
  ])("the feat %j counts its own landings", ([feat, count]) => {
    expect(countOf(played(levelOf({ count: 9, ...feat }, blocks), LATENESS))).toBe(count);
  });

  test.for([
    ["fog", [{}, { fog: true }, {}]],
    ["wind", [{}, { wind: "tail", speed: 4.8 }, {}]],
    ["volley", [{ volley: true }, { volley: true }, {}]],
    ["obstacle", [{}, { before: ["seal"] }, { before: ["seal"], volley: true }]],
    ["dive", [{ kind: "springy" }, {}, {}]],
    ["slide", [{ kind: "slippery" }, {}, {}]],
  ])("a feat on %s counts only the block that is met that way", ([on, three]) => {
    const taps = Array(on === "obstacle" ? 4 : 3).fill(0);
    expect(countOf(played(levelOf({ landing: "perfect", count: 3, on }, three), taps))).toBe(1);
  });

  test("a limit wins its star until it is passed", () => {
    const level = levelOf({ landing: "late", count: 1, atMost: true }, [{}, {}]);
    expect([starsOf(played(level, [10, 0]).run), starsOf(played(level, [10, 10]).run)]).toEqual([7, 3]);
  });

  test.for([
    [{ landing: "edge", count: 1 }, [{}], [{ speed: 4.6 }]],
    [{ landing: "turns", count: 2 }, [{}, { width: 1.2 }], [{}, { width: 0.6 }]],
    [{ landing: "perfect", count: 0, atMost: true }, [{}], [{ width: 0.6 }]],
    [{ landing: "left", count: 1, on: "fog" }, [{ fog: true }], [{}]],
  ])("the check finds %j fair only where it has a fair window", ([feat, fair, unfair]) => {
    const faultsOn = (own) => CATALOG.stack.levelFormat.check(levelOf(feat, own)).faults.map(({ code }) => code);
    expect([faultsOn(fair), faultsOn(unfair)]).toEqual([[], ["feat"]]);
  });

  test("the editor offers every landing and situation by a name of its own, and a limit may be 0", () => {
    const fieldOf = (key, feat) => featFields(levelOf(feat)).find((field) => field.key === key);
    expect(fieldOf("feat.landing").choices).toEqual(LANDING_KINDS);
    const { choices, names } = fieldOf("feat.on");
    expect([choices.slice(-SITUATIONS.length), new Set(names.filter(Boolean)).size]).toEqual([
      SITUATIONS,
      choices.length,
    ]);
    expect([fieldOf("feat.count").range[0], fieldOf("feat.count", { atMost: true }).range[0]]).toEqual([1, 0]);
  });
});

describe("in Climb", () => {
  test.for([
    ["cracks", { kind: "breaking", y: 2 }, 1],
    ["bumps", { kind: "ledge", y: 3 }, 4],
    ["repeats", { y: 2 }, 2],
  ])("a climber who only bounces on the spot has its %s counted", ([of, platform, count]) => {
    const countWith = (x) => {
      const platforms = [{ x, width: 2, ...platform }];
      const game = playClimb({ ruleset: 2, level: { ...HEAD, finish: 30, feat: { of, count: 0 }, platforms } });
      game.until(() => game.player.bounces === 4 && game.player.state === "falling");
      return game.run.course.goals.featOf(game.player, game.run);
    };
    expect(countWith(0)).toMatchObject({ count, isLimit: true });
    // Beside the platform it uses only the floor, which never counts.
    expect(countWith(3).count).toBe(0);
  });
});

test.for([
  ["stack", { landing: "perfect", count: 3, inRow: true, on: "narrow" }, "3 perfects in a row on narrow blocks"],
  ["stack", { landing: "edge", count: 1 }, "1 landing on the very edge"],
  ["stack", { landing: "late", count: 0, atMost: true, on: "fog" }, "Never land late in fog"],
  ["stack", { landing: "early", count: 2, atMost: true }, "At most 2 early landings"],
  ["climb", { of: "bumps", count: 0 }, "Never bump a ledge"],
])("feat %# is put into words", ([mode, feat, text]) => expect(describeFeat(CATALOG[mode], { feat })).toBe(text));

test.for([
  ["stack", levelOf({ landing: "edge", count: 1 })],
  ["stack", levelOf({ landing: "late", count: 1, atMost: true })],
  ["stack", levelOf({ landing: "late", count: 0 })],
  ["stack", levelOf({ landing: "late", count: 1, on: "fog" })],
  ["climb", { ...HEAD, finish: 2, platforms: [], feat: { of: "cracks", count: 0 } }],
])("new feat %# is refused in a file or a link of version 1", ([mode, level]) => {
  const old = { ...level, version: 1, ruleset: undefined };
  const linked = (each) =>
    readRecording(writeRecording(record(CATALOG[mode].rules, "", () => true, { level: each }))).setup.level;
  expect([parseLevel(mode, level), linked(level)]).toEqual([level, level]);
  expect(() => parseLevel(mode, old)).toThrow("has to have “version” 2");
  expect(() => linked(old)).toThrow("has to have “version” 2");
});
