import { CATALOG } from "../../src/games/catalog";
import { dailySeed } from "../../src/simulation/daily";
import { rulesetOf } from "../../src/simulation/ruleset";
import { createSetup } from "../../src/simulation/setup";
import { box, fields, hashOf } from "./fingerprint";
import { KINDS } from "./kinds";
import inputs from "./course-inputs.json";
import { RELEASED_LEVELS } from "./released-levels";
import released from "./ruleset-2.json";
import { isFeatDone } from "../../src/simulation/course";

// Everything that a ruleset or a level decides before a run is played: its values, and what comes when.

const RULESETS = [1, 2];
const SEEDS = Array.from({ length: 20 }, (_, i) => `seed ${i}`);
const DAILY_SEEDS = Array.from({ length: 14 }, (_, i) => dailySeed(`2027-01-${10 + i}`));
/** The first blocks or screens, to past the last introduction, and some far later ones. */
const INDEXES = Array.from({ length: 280 }, (_, i) => (i < 260 ? i : (i - 250) ** 3));
const HEIGHTS = Array.from({ length: 60 }, (_, i) => i * 1.37);

const motion = fields("width speed cruise pause acceleration topSpeed");
const block = fields("kind side freeWidth wait pace fish gust isInFog beat needsPerfect isSafe isSkippable");
const obstacle = fields("kind side speed");
const platform = fields("kind range speed phase onPath booster fish");
const danger = fields("kind range speed phase trait");
const feat = fields("landing count inRow on");

const PARTS = {
  stack(course, index) {
    const plan = course.blockAt(index);
    return [block(plan), motion(plan), plan.obstacles.map(obstacle)];
  },
  climb(course, index) {
    const { platforms, dangers } = course.screenAt(index);
    return [platforms.map(platform), dangers.map(danger), [...platforms, ...dangers].map(box)];
  },
};

const STARTS = {
  stack: (course) => feat(course.feat),
  climb: (course) => HEIGHTS.map((at) => [fields("x y")(course.startAt(Math.floor(at))), course.arrivalAbove(at)]),
};

/** Whether a player who has done this much of everything has the feat. */
function hasFeat({ goals }, count) {
  const player = { feat: count, bounces: count, throws: count, tally: { monsters: count } };
  return isFeatDone(goals.featOf(player, { tick: 120 * count, endedAt: Infinity }));
}

/** A later mechanic may add a value, so only the released ones count. */
const valuesOf = (mode, tuning) => Object.keys(released.tuning[mode]).map((key) => tuning[key]);

function hashSeed(mode, ruleset, seed, changes) {
  const { course, tuning } = CATALOG[mode].rules.start(createSetup(ruleset, { seed, changes }));
  const parts = INDEXES.map((index) => PARTS[mode](course, index));
  return hashOf([valuesOf(mode, tuning), course.finish, STARTS[mode](course), parts]);
}

function hashLevel(mode, ruleset, level) {
  const { course, tuning } = CATALOG[mode].rules.start(createSetup(ruleset, { level }));
  const parts = INDEXES.slice(0, 60).map((index) => PARTS[mode](course, index));
  const feats = INDEXES.slice(0, 100).map((count) => hasFeat(course, count));
  return hashOf([valuesOf(mode, tuning), course.finish, course.goals.fish, feats, STARTS[mode](course), parts]);
}

function casesOf(mode, ruleset) {
  const { id } = rulesetOf(CATALOG[mode].rules.rulesets, ruleset);
  const name = `${mode} ${id}`;
  return [
    ...inputs.levels[mode].map((level, i) => [`${name}, level ${i}`, () => hashLevel(mode, id, level)]),
    ...[...SEEDS, ...DAILY_SEEDS].map((seed) => [`${name}, ${seed}`, () => hashSeed(mode, id, seed, {})]),
    ...inputs.tunings[mode].map((changes, i) => [
      `${name}, tuning ${i}`,
      () => hashOf([SEEDS[i], DAILY_SEEDS[i]].map((seed) => hashSeed(mode, id, seed, changes))),
    ]),
  ];
}

function releasedCase({ id, mode, level, run }) {
  return [id.replace("-", " 2, released level "), () => hashLevel(mode, run.setup.ruleset, level)];
}

/** By name, the function that works out each pinned hash. */
export const COURSES = Object.fromEntries([
  ...Object.entries(KINDS),
  ...Object.keys(PARTS).flatMap((mode) => RULESETS.flatMap((ruleset) => casesOf(mode, ruleset))),
  ...RELEASED_LEVELS.map(releasedCase),
]);
