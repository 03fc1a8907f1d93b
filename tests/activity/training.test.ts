import { expect, test } from "vitest";
import { levelGoalsOf } from "../../src/features/results/level-goals";
import { playBot } from "../../src/features/training/checkpoints";
import { Demonstrations } from "../../src/features/training/demonstrations";
import { missOf } from "../../src/features/training/miss";
import { practiceOf } from "../../src/features/training/practice";
import { Timing } from "../../src/features/training/timing";
import { hasReached, zoneOf, zonesReachedIn } from "../../src/features/training/zones";
import { climb } from "../../src/games/climb/rules";
import { findLevel, LEVELS } from "../../src/games/levels";
import { verify } from "../../src/games/recordings";
import { stack } from "../../src/games/stack/rules";
import { createSave } from "../../src/progress/save";
import { TICK, ticksIn } from "../../src/simulation/time";
import { ZONES } from "../../src/simulation/zones";
import { lostAt, setUp } from "./play";

const GAMES = [
  { rules: stack, score: 7 },
  { rules: climb, score: 60 },
];

function levelPlay(id, changes = {}) {
  const { level, mode } = findLevel(id);
  return { kind: "level", rules: mode === "stack" ? stack : climb, level: { ...level, ...changes }, id };
}

test.for(GAMES)(
  "in $rules.name, practice goes back a few seconds as often as wanted, and earns nothing",
  ({ rules, score }) => {
    const { flow, store, play, playOn, start, until, training, card } = setUp({ rules });
    play(score);
    const [saved, lostAtTick] = [structuredClone(store.save), flow.run.endedAt];
    const practice = practiceOf(flow.attempt, training);
    for (let i = 0; i < 3; i++) {
      start(practice);
      expect([flow.screen, flow.countdown.beats > 0]).toEqual(["paused", true]);
      expect((lostAtTick - flow.run.tick) * TICK).toSatisfy((seconds) => seconds >= 2.5 && seconds <= 9);
      until(() => flow.screen === "playing");
      playOn([3 * score]);
      expect(flow.run.players[0].score).toBeGreaterThanOrEqual(3 * score);
    }
    expect([store.save, flow.attempt.eligibility.isShareable, card().recordLine]).toEqual([
      saved,
      false,
      "Practice earns nothing",
    ]);
  },
);

test("a level that is finished in practice wins no star", () => {
  const { flow, store, start, playOn, training } = setUp();
  start(levelPlay("stack-1"));
  playOn([12]);
  start(practiceOf(flow.attempt, training));
  playOn([99]);
  expect([flow.run.outcome, store.save.stars["stack-1"]]).toEqual(["finished", 0]);
});

test.for(GAMES)("in $rules.name, the miss shows what was done beside what would have worked", ({ rules, score }) => {
  for (const seed of ["one", "two", "three", "four"]) {
    const { flow, play, training } = setUp({ rules, seed });
    play(score);
    const { made, better } = missOf(flow.attempt.timeline, training);
    expect(made[0]).toEqual(better[0]);
    expect(better.at(-1).feet.y).toBeGreaterThan(made[0].feet.y);
    expect(made.at(-1).feet).not.toEqual(better.at(-1).feet);
  }
});

test.for([
  [-80, "early"],
  [0, "even"],
  [80, "late"],
])("a player who taps %i ms off tends to be %s", ([error, tendency]) => {
  const { flow, start, until, player, tap, training } = setUp();
  const timing = new Timing(flow, () => training);
  start();
  until(
    () => timing.errors.length >= 6,
    () => player().canJump && player().block?.age >= player().block?.centreTap + ticksIn(error) && tap(),
  );
  expect(timing.tendency).toBe(tendency);
});

test("the tap that lost the very first run counts too", () => {
  const { flow, start, until, player, tap, training } = setUp();
  start();
  const timing = new Timing(flow, () => training);
  until(() => player().state === "out" && flow.run.tick >= player().centreTick + ticksIn(350));
  tap();
  until(() => flow.screen === "over");
  expect(timing.errors).toEqual([expect.closeTo(350, -1.5)]);
});

/** The bot plays for the player. Gives the hazards that were demonstrated, and checks that the run waited for each. */
function watchDemonstrations(table, activity, done) {
  const { flow, store, clock, training, until } = table;
  const demonstrations = new Demonstrations(flow, store);
  const shown = [];
  function watch({ attempt, run }) {
    const before = structuredClone([run.tick, run.players]);
    const demonstrated = flow.run;
    shown.push(...demonstrations.hazard.ids);
    // Taps change neither run.
    until(
      () => !flow.waiting,
      () => flow.waiting && table.tap(),
    );
    expect([demonstrated.outcome === "lost", flow.attempt === attempt, flow.countdown.beats > 0]).toEqual([
      false,
      true,
      true,
    ]);
    expect([run.tick, run.players]).toEqual(before);
  }
  table.start(activity);
  until(
    () => flow.screen === "over" || done(),
    () => {
      const { attempt, run } = flow;
      demonstrations.update(clock.now, training);
      if (flow.waiting) watch({ attempt, run });
      const input = flow.rules.bot(flow.run, 0);
      if (input) flow.input(clock.now, 0, input);
    },
  );
  return shown;
}

test.for(LEVELS.filter(({ level }) => level.fight))(
  "the boss of $id is demonstrated once, before the first hit",
  ({ id, mode, level }) => {
    const rules = { stack, climb }[mode];
    const table = setUp({ rules });
    const fight = () =>
      watchDemonstrations(table, { kind: "level", rules, level, id }, () => table.flow.run.tick > ticksIn(3000));
    expect(fight()).toEqual([level.fight.boss]);
    expect(fight()).toEqual([]);
  },
);

test("each of Stack's hazards is demonstrated once, and the run that waits is still one that verifies", () => {
  const table = setUp();
  const shown = watchDemonstrations(table, undefined, () => table.player().score > 250);
  // prettier-ignore
  expect(shown).toEqual([
    "seal", "hesitant", "slippery", "speeder", "springy", "snowball", "tailwind", "headwind", "fog", "slideInto",
    "decoy", "underAndOver", "volley", "crossfire", "lowGravity", "stampede", "pincer", "barrage",
  ]);
  table.playOn([0]);
  expect(verify(table.flow.attempt.recording()).recording.score).toBe(table.progress.best);
  expect(watchDemonstrations(table, levelPlay("stack-4"), () => false)).toEqual([]);
});

test("each of Climb's hazards is demonstrated once in its levels", () => {
  const table = setUp({ rules: climb });
  const shown = LEVELS.filter(({ mode, level }) => mode === "climb" && !level.fight).flatMap(({ id }) =>
    watchDemonstrations(table, levelPlay(id), () => table.flow.run.tick > ticksIn(25_000)),
  );
  expect(shown.toSorted().join(" ")).toBe("blinking breaking chaser hole ledge monster shielded spiky ufo vanishing");
});

test("no demonstration interrupts a race, or a player whose record is beyond the hazard", () => {
  const racing = setUp();
  racing.race(lostAt(2, "hers"));
  expect(watchDemonstrations(racing, undefined, () => racing.player().score > 45)).toEqual([]);
  const skilled = setUp();
  skilled.play(45);
  expect(watchDemonstrations(skilled, undefined, () => skilled.player().score > 60)).toEqual(["slippery"]);
});

test.for(GAMES)(
  "in $rules.name, a start at each zone is in that zone, can be played on, and sets no record",
  ({ rules }) => {
    const { flow, store, start, wait, training } = setUp({ rules });
    ZONES.slice(1).forEach((zone, i) => {
      start({ ...flow.home, from: training.zones.startOf(i + 1) });
      wait(20);
      const { timeline, eligibility } = flow.attempt;
      expect([zoneOf(flow.attempt, training), eligibility.exclusion]).toEqual([zone, "headStart"]);
      expect(playBot(timeline, flow.run, ({ tick }) => tick > ticksIn(5000))).not.toBeNull();
    });
    expect(store.save.records).toEqual({});
  },
);

test("a zone is reached in endless play, in a level, or by playing on from a head start", () => {
  const { flow, store, play, start, playOn, training } = setUp();
  const reached = () => ZONES.filter((zone) => hasReached(store.save, "stack", training, zone));
  const keep = () => store.add(createSave({ zones: { stack: zonesReachedIn(flow.attempt, training) } }));
  expect(reached()).toEqual(["shore"]);
  play(26);
  expect(reached()).toEqual(["shore", "foothills"]);
  start({ ...flow.home, from: 90 });
  playOn([101]);
  keep();
  expect(reached()).toEqual(["shore", "foothills", "storm"]);
  const { id, level } = LEVELS.find((each) => each.mode === "stack" && each.level.zone === "space");
  start(levelPlay(id));
  playOn([1]);
  keep();
  expect(reached()).toContain(level.zone);
});

test("a greater run has a better medal, and the results name its zone", () => {
  const cards = [6, 12, 30, 97].map((score) => {
    const { play, card } = setUp();
    play(score);
    return card();
  });
  expect(cards.map(({ medal, zone }) => `${medal} ${zone}`)).toEqual(["0 Shore", "1 Shore", "2 Foothills", "3 Clouds"]);
});

test("a level's results show its own goals, and say by how much a feat was missed", () => {
  const { start, playOn, card } = setUp({ rules: climb });
  start(levelPlay("climb-1", { feat: { of: "seconds", count: 2 } }));
  playOn([9999]);
  const { goals, target, medal } = card();
  expect([target, medal]).toEqual([undefined, undefined]);
  expect(goals[2]).toMatchObject({ isWon: false, state: "missed", count: expect.stringMatching(/^\d+\/2 s$/) });
  expect(goals[2].shortfall).toMatch(/^At most 2 seconds: \d+\.\d s too slow$/);
});

test("a level with no fish asks for none", () => {
  const { flow, start } = setUp();
  start(levelPlay("stack-1", { blocks: [{ side: 1, width: 2, speed: 4 }] }));
  expect(levelGoalsOf(flow.run, stack, "")[1]).toMatchObject({ name: "No fish here", count: "" });
});

test("after a boss, the results say how many stars open the next world", () => {
  const { start, playOn, card, store } = setUp();
  start(levelPlay("stack-10"));
  playOn([99]);
  expect(card().recordLine).toMatch(/^(9|10|11) more stars open /);
  store.add(createSave({ stars: Object.fromEntries([1, 2, 3, 4].map((number) => [`stack-${number}`, 7])) }));
  expect(card().recordLine).toMatch(/ is open!$/);
});
