import { expect, test } from "vitest";
import { LEVELS } from "../../../src/games/levels";
import { createStackCoach } from "../../../src/games/stack/coach";
import { KINDS } from "../../../src/games/stack/kinds";
import { stack } from "../../../src/games/stack/rules";
import { BLOCK_KINDS, OBSTACLE_KINDS } from "../../../src/games/stack/rules/kinds";
import { playWords } from "../../../src/games/stack/words/play";
import { dailySeed } from "../../../src/simulation/daily";
import { fc } from "../../seeded";
import { playStack } from "./play";

const BLOCK = { side: 1, width: 1.5, speed: 4.2 };
const coach = createStackCoach({ deviceOf: () => "touch" });
const TOPICS = new Map([
  ...Object.entries(KINDS).map(([kind, { words }]) => [words.announcement, kind]),
  ...Object.entries(playWords.announcements).map(([topic, words]) => [words, topic]),
]);

/** What is true of the block or the obstacle that comes next. */
function featuresOf({ plan, passed }) {
  if (plan.obstacles[passed]) return [plan.obstacles[passed].kind];
  const wind = plan.gust * plan.side > 0 ? "headwind" : "tailwind";
  return [plan.kind, plan.fish && "fish", plan.gust && wind, plan.isInFog && "fog"].filter(Boolean);
}

/** Lets the bot play. Gives the topics that were announced in order, those that came, and those announced wrongly. */
function listen(setup, blocks = Infinity) {
  const { run, player, step } = playStack({ ruleset: 2, ...setup });
  const [announced, came, wrong] = [new Set(), new Set(), new Set()];
  while (run.outcome === "playing" && player.score < blocks) {
    const topic = TOPICS.get(coach.advise(player, run)?.words);
    if (topic) announced.add(topic);
    if (topic && !featuresOf(player).includes(topic)) wrong.add(topic);
    for (const feature of featuresOf(player)) if (feature !== "plain") came.add(feature);
    step(stack.bot(run, 0));
  }
  return { announced: [...announced], came: [...came], wrong: [...wrong], isFinished: player.finished };
}

const listenTo = (...blocks) =>
  listen({ level: { version: 1, title: "", blocks: blocks.map((block) => ({ ...BLOCK, ...block })) } });

test("an obstacle that a volley leaves no time for is not announced, until one does come", () => {
  expect(listenTo({}, { volley: true, before: ["decoy"] }).announced).toEqual([]);
  expect(listenTo({}, { volley: true, before: ["decoy"] }, { before: ["decoy"] }).announced).toEqual(["decoy"]);
});

test("a block that is new in several ways is announced in each, after its obstacles", () => {
  expect(listenTo({ kind: "springy", wind: "tail" }).announced).toEqual(["springy", "tailwind"]);
  const all = listenTo({ kind: "golden", fish: "back", fog: true, before: ["seal", "decoy"] });
  expect(all).toMatchObject({ announced: ["seal", "decoy", "golden", "fish", "fog"], wrong: [] });
});

test("in any level, what is announced is what comes, and all that comes is announced", () => {
  const block = fc.record(
    {
      kind: fc.constantFrom(...BLOCK_KINDS),
      before: fc.array(fc.constantFrom(...OBSTACLE_KINDS), { maxLength: 2 }),
      fish: fc.constant("back"),
      wind: fc.constantFrom("head", "tail"),
      fog: fc.boolean(),
      volley: fc.boolean(),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(fc.array(block, { minLength: 1, maxLength: 4 }), (blocks) => {
      const { announced, came, wrong, isFinished } = listenTo(...blocks);
      expect(wrong).toEqual([]);
      // A run that is lost can end before all of a block's news has been told.
      expect(new Set(announced)).toEqual(new Set(came.filter((topic) => isFinished || announced.includes(topic))));
    }),
    { numRuns: 100 },
  );
  for (const { level } of LEVELS.filter(({ mode }) => mode === "stack")) expect(listen({ level }).wrong).toEqual([]);
});

test("on a daily of decoys, the first fish is not announced at a decoy", () => {
  const sundays = Array.from({ length: 30 }, (_, i) => dailySeed(`${2027 + 28 * i}-01-03`));
  const seeds = sundays.filter((seed) => playStack({ ruleset: 2, seed }).run.course.blockAt(10).obstacles.length > 0);
  expect(seeds.length).toBeGreaterThan(0);
  for (const seed of seeds) expect(listen({ seed, tuning: { boostBlocks: 0 } }, 12).wrong).toEqual([]);
});
