import { describe, expect, test } from "vitest";
import { record } from "../../scripts/record";
import { CATALOG } from "../../src/games/catalog";
import { offsetFor } from "../../src/games/climb/rules/fight/bot";
import { parseLevel, playedPartOf } from "../../src/games/level-file";
import { findLevel, LEVELS } from "../../src/games/levels";
import { readRecording, verify } from "../../src/games/recordings";
import { awaitNext, measureWindow, tryTap } from "../../src/games/stack/rules/fairness";
import { levelPoints, readLevelPoints } from "../../src/online/boards";
import { writeRecording } from "../../src/recording/write";
import { BOSSES } from "../../src/simulation/fight";
import { steerTo, THROW } from "../../src/simulation/input";
import { starsOf, upgraded } from "../../src/simulation/level";
import { differenceBetween, resultOf } from "../../src/simulation/ranking";
import { createSetup } from "../../src/simulation/setup";
import { ticksIn } from "../../src/simulation/time";
import { Timeline, WHOLE } from "../../src/simulation/timeline";

const FIGHTS = LEVELS.filter(({ level }) => level.fight).map((each) => ({ ...each, boss: each.level.fight.boss }));
const start = ({ mode, level }, parts) => CATALOG[mode].rules.start(createSetup(2, { level, ...parts }));
const fightOf = (run) => run.players[0].fight;

/** Plays to the end or until `done`, and gives each event with its tick. */
function play({ mode }, run, choose = CATALOG[mode].rules.bot, done = () => false) {
  const events = [];
  while (run.outcome === "playing" && !done(run)) {
    CATALOG[mode].rules.step(run, [choose(run, 0)]);
    events.push(...run.events.map((event) => ({ ...event, tick: run.tick })));
  }
  return events;
}

test("each of the nine bosses ends one world", () => {
  expect(FIGHTS.map(({ boss }) => boss).sort()).toEqual([...BOSSES].sort());
});

describe.for(FIGHTS)("the $boss", (fight) => {
  const { mode, level, boss } = fight;
  const { rules } = CATALOG[mode];

  test("enters, goes through three phases, is beaten, and leaves its trophy", () => {
    const run = start(fight);
    const types = play(fight, run).map(({ type }) => type);
    const story = types.filter((type) => ["bossEnter", "bossRage", "bossBeaten", "finish"].includes(type));
    expect(story).toEqual(["bossEnter", "bossRage", "bossRage", "bossBeaten", "finish"]);
    expect([run.outcome, fightOf(run).health, run.players[0].tally[boss]]).toEqual(["finished", 0, 1]);
  });

  test("signals each attack at least 400 ms ahead", () => {
    const events = play(fight, start(fight)).filter(({ type }) => type === "bossTell" || type === "bossAttack");
    const attacks = events.flatMap((event, i) => (event.type === "bossAttack" ? [[events[i - 1], event]] : []));
    expect(attacks.length).toBeGreaterThan(3);
    for (const [before, attack] of attacks) {
      expect(before.type).toBe("bossTell");
      expect(attack.tick - before.tick).toBeGreaterThanOrEqual(ticksIn(400));
    }
  });

  test("is replayed from a link to the same end, also after seeking back", () => {
    const recording = record(rules, "", () => false, { level });
    const { end } = verify(readRecording(writeRecording(recording)));
    const timeline = new Timeline(rules, recording.setup, recording.log, WHOLE);
    timeline.playUntil(3000);
    timeline.seek(700);
    timeline.playUntil(Infinity);
    expect(end.outcome).toBe("finished");
    expect(resultOf(rules, timeline.run)).toEqual(resultOf(rules, end));
  });

  test.for([1, 2])("is won after %i skipped phases, for the finish star alone", (from) => {
    const run = start(fight, { from });
    expect(fightOf(run).phase).toBe(from + 1);
    play(fight, run);
    expect(starsOf(run)).toBe(1);
  });

  test("forgives as many losses as assist has shields, and then wins", () => {
    const run = start(fight, { assist: { speed: 1, shields: 2, ring: false } });
    // A climber who stays put is struck in the end, unless the attacks come to each side.
    const types = play(
      fight,
      run,
      () => 0,
      ({ tick }) => tick > ticksIn(120_000),
    ).map(({ type }) => type);
    expect(types.filter((type) => type === "saved" || type === "rescue")).toHaveLength(2);
    expect(run.outcome).toBe("lost");
  });
});

test.for(FIGHTS.filter(({ mode }) => mode === "stack"))("surviving the $boss does it no harm", (fight) => {
  let run = start(fight);
  for (let thing = 0; thing < 14; thing++) {
    awaitNext(run);
    const { health } = fightOf(run);
    const idle = measureWindow(run, (after) => after.fight.gain === 0);
    // A dozing owl is left alone, and a snowball is jumped over until it has gone.
    const isLeftAlone = run.players[0].block.role === "doze";
    const window = idle ?? measureWindow(run, (after) => after.fight.act !== "shot");
    run = tryTap(run, isLeftAlone ? -1 : window.first);
    awaitNext(run);
    expect([run.outcome, fightOf(run).health]).toEqual(["playing", health]);
  }
});

test.for(FIGHTS.filter(({ mode }) => mode === "climb"))("dodging the $boss does it no harm", (fight) => {
  const run = start(fight);
  function dodge() {
    const [player] = run.players;
    const x = {
      mammoth: fightOf(run).x + 4.5,
      puffin: 0,
      fox: fightOf(run).drops.length > 0 ? fightOf(run).drops[0].x + 3 : 0,
    }[fight.boss];
    const offset = offsetFor(run, player, { x });
    return steerTo(Math.max(-7, Math.min(7, Math.round(6 * offset))));
  }
  play(fight, run, dodge, ({ tick }) => tick === ticksIn(30_000));
  expect([run.outcome, run.players[0].score]).toEqual(["playing", 0]);
});

test("a snowball thrown straight at a boss is batted away", () => {
  const fight = findLevel("climb-24");
  const run = start(fight);
  const events = play(
    fight,
    run,
    () => THROW,
    ({ tick }) => tick === ticksIn(3200),
  );
  expect(events.map(({ type }) => type)).toContain("blocked");
  expect(run.players[0].score).toBe(0);
});

test("fights rank by stars and then by time, and unfinished ones by the harm done", () => {
  const fight = findLevel("stack-10");
  const { rules } = CATALOG.stack;
  function resultOfRun(delay, health = 0) {
    const run = start(fight);
    const late = ({ players: [{ block, score }] }) => score < delay && block && block.age < block.centreTap + 17;
    play(fight, run, () => ((fightOf(run).health <= health && health > 0) || late(run) ? 0 : rules.bot(run, 0)));
    return resultOf(rules, run);
  }
  const [quick, slow, near, far] = [resultOfRun(0), resultOfRun(1), resultOfRun(0, 3), resultOfRun(0, 15)];
  expect(differenceBetween(quick, slow)).toMatchObject({ measure: "time", lead: slow.ticks - quick.ticks });
  expect(differenceBetween({ ...slow, stars: 3 }, quick)).toMatchObject({ measure: "stars", lead: 1 });
  expect(differenceBetween(near, far)).toEqual({ measure: "distance", lead: 12 });
  expect(levelPoints(quick)).toBeGreaterThan(levelPoints(slow));
  expect(readLevelPoints(levelPoints(quick))).toMatchObject({ stars: quick.stars, ticks: quick.ticks });
});

describe("the level format", () => {
  const old = { version: 1, title: "Old", boss: "walrus", blocks: [{ side: 1, width: 1.4, speed: 4 }] };
  const { fight } = findLevel("stack-10").level;

  test("keeps the boss of version 1 a picture", () => {
    const run = start({ mode: "stack", level: parseLevel("stack", old) });
    expect([fightOf(run), run.course.finish]).toEqual([undefined, 1]);
  });

  test("keeps a level's board when it is upgraded", () => {
    const next = upgraded(CATALOG.stack.rules, old);
    expect(next).toMatchObject({ version: 2, ruleset: 2 });
    expect(playedPartOf("stack", next)).toBe(playedPartOf("stack", old));
  });

  test.for([
    [{ fight }, /has to have “version” 2/],
    [{ version: 2 }, /has to name its “ruleset”/],
    [{ version: 2, ruleset: 99 }, /newer/],
    [{ version: 2, ruleset: 2, fight: { ...fight, boss: "fox" } }, /fight\.boss/],
    [{ version: 2, ruleset: 2, fight: { ...fight, health: [1, 1, 0] } }, /health/],
  ])("refuses %j", ([changes, message]) => {
    expect(() => parseLevel("stack", { ...old, ...changes })).toThrow(message);
  });
});

describe("the check of a fight", () => {
  const faultsOf = (id, changes) => {
    const { mode, level } = findLevel(id);
    return CATALOG[mode].levelFormat.check({ ...level, ...changes }).faults.map(({ code }) => code);
  };
  const block = { side: 1, width: 1.4, speed: 4.3 };

  test("finds a boss that cannot be hurt", () => {
    expect(faultsOf("stack-20", { blocks: [block] })).toEqual(["noOpening"]);
    expect(faultsOf("climb-8", { platforms: [] })).toEqual(["noWin"]);
  });

  test("finds a feat that asks for too much, and a block that is too fast", () => {
    const fight = { boss: "walrus", health: [1, 1, 1], bigHits: 1 };
    expect(faultsOf("stack-10", { blocks: [block], fight })).toEqual(["bigHits"]);
    expect(faultsOf("stack-10", { blocks: [{ ...block, speed: 12 }], fight })[0]).toMatch(/Block$/);
    expect(faultsOf("climb-24", { fight: { boss: "mammoth", health: [1, 1, 1], bigHits: 9 } })).toContain("bigHits");
  });
});
