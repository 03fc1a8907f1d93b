import { NEVER } from "../../simulation/time";
import { PLAIN_TRAINING, type Hazard, type SketchedThing, type Training } from "../training";
import { isPair, twinOf } from "./rules/block";
import type { Topic } from "./rules/course";
import { isOverhead, OBSTACLE_RULES } from "./rules/kinds";
import { ZONE_BLOCKS } from "./rules/ruleset-2/generator";
import { hasGotPast, towerTop, type Block, type Stacker, type StackRun } from "./rules/state";
import { towerBlockAt } from "./rules/tower";

/** How many blocks a demonstration lands on. It is 1 for whatever is not listed, and 0 for what needs none. */
const BLOCKS_SHOWN: Partial<Record<Topic, number>> = {
  golden: 0,
  narrow: 0,
  fish: 0,
  slippery: 2,
  springy: 2,
  slideInto: 2,
  volley: 3,
  crossfire: 4,
  barrage: 4,
};

function isBetweenBlocks({ block, state, freeBlocks, finished }: Stacker): boolean {
  return !block && state === "idle" && freeBlocks === 0 && !finished;
}

function isPast({ players }: StackRun, start: StackRun): boolean {
  return hasGotPast(players[0]!, start.players[0]!);
}

function hazardAhead({ players, course }: StackRun, isNew: (id: string) => boolean): Hazard<StackRun> | null {
  const player = players[0]!;
  const { plan, passed, score } = player;
  if (!isBetweenBlocks(player) || plan.beat > 0) return null;
  const topics = [...(plan.introduces[passed] ?? [])];
  // A level does not announce its volleys.
  if (course.finish !== null && course.blockAt(score + 1).beat > 0) topics.push("volley");
  const ids = topics.filter((topic) => BLOCKS_SHOWN[topic] !== 0 && isNew(topic));
  if (ids.length === 0) return null;
  const blocks = Math.max(...ids.map((topic) => BLOCKS_SHOWN[topic] ?? 1));
  const isObstacle = ids.every((topic) => topic in OBSTACLE_RULES);
  return {
    ids,
    isPassed({ players: [shown] }) {
      return shown!.finished || shown!.score >= score + blocks || (isObstacle && shown!.passed > passed);
    },
    isHandsOff: ({ players: [shown] }) => isOverhead(shown!.block?.obstacle),
  };
}

/** Whether a thing must not be touched at all. */
function isHarmful({ obstacle, role }: Block): boolean {
  return obstacle !== null && (!role || role === "charge" || role === "stare");
}

function sketch({ players, tuning }: StackRun): SketchedThing[] {
  const player = players[0]!;
  const { block, tower, score, shift } = player;
  const height = tuning.blockHeight;
  const things: SketchedThing[] = [];
  for (let index = Math.max(0, score - 2); index < score; index++) {
    const { x, width } = towerBlockAt(tower, index);
    things.push({ id: `block ${index}`, look: "ground", x: x + shift, y: index * height, width, height });
  }
  if (towerTop(player, tuning) <= height)
    things.push({ id: "floor", look: "ground", x: 0, y: -3, width: 20, height: 3 });
  if (!block) return things;
  const id = block.obstacle ? `obstacle ${score} ${player.passed}` : `block ${score}`;
  things.push({ ...block, id, look: isHarmful(block) ? "danger" : "target" });
  if (isPair(player, block)) things.push({ ...twinOf(block), id: `twin ${score}`, look: "target" });
  return things;
}

export const STACK_TRAINING: Training<StackRun> = {
  ...PLAIN_TRAINING,
  isCheckpoint: ({ players: [player] }) => isBetweenBlocks(player!) && player!.wait <= 1,
  isPast,
  sketch,
  hazardAhead,
  timedEvents: ["land", "clear", "saved"],
  timingErrorOf({ players: [player], course }) {
    const { tapError, score, state, fight } = player!;
    // In a fight many a tap is early or late on purpose, so only the one that lost it counts.
    if (fight) return tapError === null || tapError < -NEVER / 2 || state !== "out" ? null : tapError;
    // A tap for a fish is early or late on purpose.
    const hadFish =
      course.blockAt(state === "idle" && player!.passed === 0 ? Math.max(0, score - 1) : score).fish !== 0;
    return tapError === null || tapError < -NEVER / 2 || hadFish ? null : tapError;
  },
  zones: { at: (blocks) => Math.floor(blocks / ZONE_BLOCKS), startOf: (zone) => zone * ZONE_BLOCKS },
};
