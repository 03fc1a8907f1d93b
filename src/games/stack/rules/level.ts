import type { Conditions } from "../../../simulation/ruleset";
import { ticksIn } from "../../../simulation/time";
import { obstaclesBefore, planBlock, volleyBeat, type BlockPlan, type Topic } from "./course";
import { featCounter, isInVolley } from "./feats";
import type { ObstacleKind } from "./kinds";
import type { LevelBlock, StackLevel } from "./level-schema";
import type { Stacker, StackRun } from "./state";
import type { StackTuning } from "./tuning";
import { USUAL_STACK_FEAT } from "./rewards";

export const USUAL_WAIT = 500;

/** A field with this value plays the same as no field. */
export const STACK_DEFAULTS = {
  pace: 1,
  feat: USUAL_STACK_FEAT,
  inRow: false,
  atMost: false,
  kind: "plain",
  wait: USUAL_WAIT,
  before: [],
  fog: false,
  volley: false,
  phase: 1,
};

/** How many times as quick a rule makes the jump, and the blocks. */
const TEMPOS: Record<string, readonly [jump: number, blocks: number]> = {
  underwater: [0.6, 0.7],
  "double speed": [1.55, 2],
};

/** The obstacles that come before a block. A volley leaves no time for any. */
export function obstaclesOf(block: LevelBlock, index: number): readonly ObstacleKind[] {
  return isInVolley(block, index) ? [] : (block.before ?? []);
}

/** For each block, the `introduces` of its plan: whatever comes there for the first time in the level. */
function introductionsIn(blocks: readonly LevelBlock[]): Topic[][][] {
  const seen = new Set<Topic | undefined>([undefined, "plain"]);
  function unseen(...topics: (Topic | undefined)[]): Topic[] {
    const fresh = topics.filter((topic) => !seen.has(topic)) as Topic[];
    for (const topic of fresh) seen.add(topic);
    return fresh;
  }
  return blocks.map((block, index) => {
    const { kind, fish, wind, fog } = block;
    // What changes the moment to tap comes last, so that it is what the player sees when they tap.
    return [
      ...obstaclesOf(block, index).map((obstacle) => unseen(obstacle)),
      unseen(kind, fish && "fish", wind && `${wind}wind`, fog ? "fog" : undefined),
    ];
  });
}

export function conditionsOfLevel(level: StackLevel, standard: StackTuning): Conditions<StackRun> {
  const { blocks, rule = "", feat = USUAL_STACK_FEAT, perfectRange = standard.perfectRange } = level;
  const [jumpTempo, tempo] = TEMPOS[rule] ?? [1, 1];
  const pace = (level.pace ?? 1) * jumpTempo;
  const tuning = { ...standard, perfectRange, leanFrom: 0, leanGain: rule === "wobbly" ? 0.7 : 0, boostBlocks: 0 };
  const introductions = introductionsIn(blocks);

  function blockAt(index: number): BlockPlan {
    // Each landing plans the next block, so the last one asks for a block past the end. That one never comes.
    const block: LevelBlock = blocks[index] ?? { side: 1, width: 1, speed: 4 };
    const { kind = "plain", side, width, wait = USUAL_WAIT, fish, wind, fog = false } = block;
    const speed = block.speed * tempo;
    return {
      ...planBlock(kind, width, speed, tuning),
      side,
      pace,
      wait: ticksIn(wait / tempo),
      introduces: introductions[index] ?? [],
      obstacles: obstaclesBefore(obstaclesOf(block, index), side, speed, tuning),
      fish: fish ? (fish === "front" ? -1 : 1) : 0,
      gust: wind ? (wind === "head" ? side : -side) * tuning.gustDistance : 0,
      isInFog: fog,
      beat: isInVolley(block, index) ? volleyBeat(tuning, pace) : 0,
      needsPerfect: rule === "perfects only",
    };
  }

  const onLanding = featCounter(feat, blocks, tuning);
  const goals = {
    fish: blocks.filter(({ fish }) => fish).length,
    featOf: (player: object) => ({
      count: (player as Stacker).feat,
      target: feat.count,
      isLimit: feat.atMost ?? false,
      isTime: false,
    }),
  };
  return { tuning, course: { finish: blocks.length, blockAt, extremesAt: () => [], feat, onLanding, goals } };
}
