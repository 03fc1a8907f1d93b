import { expect, test } from "vitest";
import { climb } from "../../../src/games/climb/rules";
import { LAST_TIER, tierOf } from "../../../src/games/climb/rules/ruleset-1/generator";
import { searchUp } from "../../../src/games/climb/rules/search";
import { playClimb, STANDARD } from "./play";

const LAST_TIER_SCREEN = 48;
const seeds = (count) => Array.from({ length: count }, (_, i) => `seed ${i}`);

test("on 200 seeds a search finds a way up through 24 screens of the last tier, with two keys, no booster and no shot", () => {
  expect([tierOf(LAST_TIER_SCREEN - 1, STANDARD), tierOf(LAST_TIER_SCREEN, STANDARD)]).toEqual([
    LAST_TIER - 1,
    LAST_TIER,
  ]);
  const goal = (LAST_TIER_SCREEN + 24) * STANDARD.screenHeight;
  const stuck = seeds(200)
    .map((seed) => ({ seed, height: searchUp(playClimb({ seed }).run, goal).height }))
    .filter(({ height }) => height < goal);
  expect(stuck).toEqual([]);
});

test("the search gives up on a world that is impossible", () => {
  expect(searchUp(playClimb({ tuning: { lastGap: 4, tierLength: 1 } }).run, 200).height).toBeLessThan(100);
});

test("the bot reaches the last tier on at least 95% of seeds, in about three minutes", async ({ annotate }) => {
  const seconds = seeds(200).flatMap((seed) => {
    const { run, player } = playClimb({ seed });
    while (player.state !== "out" && player.peak < LAST_TIER_SCREEN * STANDARD.screenHeight && run.tick < 72_000)
      climb.step(run, [climb.bot(run, 0)]);
    return player.peak >= LAST_TIER_SCREEN * STANDARD.screenHeight ? [run.tick / 120] : [];
  });
  const median = seconds.sort((a, b) => a - b)[seconds.length >> 1];
  await annotate(`${seconds.length} of 200, in a median of ${median.toFixed()} s`);
  expect(seconds.length).toBeGreaterThanOrEqual(190);
  expect(median).toBeGreaterThan(140);
  expect(median).toBeLessThan(220);
});

test("each tier has fewer and trickier platforms and more dangers, and the designed stretches are mixed in", () => {
  const tiers = [5, 15, 35, 60].map((screen) =>
    seeds(400).map((seed) => climb.rulesets[0].generate(seed, STANDARD).screenAt(screen)),
  );
  const means = (count) => tiers.map((plans) => plans.reduce((sum, plan) => sum + count(plan), 0) / plans.length);
  const rising = (values) => values.every((value, i) => i === 0 || value > values[i - 1]);
  expect(rising(means(({ platforms }) => -platforms.length))).toBe(true);
  expect(
    rising(means(({ platforms }) => platforms.filter(({ kind }) => kind !== "plain").length / platforms.length)),
  ).toBe(true);
  expect(rising(means(({ dangers }) => dangers.length))).toBe(true);

  const path = (plan) => plan.platforms.filter(({ onPath }) => onPath);
  const isStaircase = (plan) => path(plan).length > 4;
  const isLadder = (plan) =>
    path(plan)
      .slice(1)
      .every(({ kind }) => kind === "vanishing");
  const isGauntlet = (plan) => plan.dangers.length === 2;
  for (const isDesigned of [isStaircase, isLadder, isGauntlet])
    expect(tiers[3].filter(isDesigned).length).toBeGreaterThan(20);
});
