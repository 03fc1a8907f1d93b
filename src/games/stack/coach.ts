import type { InputDevices } from "../../input/devices";
import type { Coach } from "../definition";
import { describeControls, tapWords } from "../prompts";
import type { BlockKind } from "./rules/kinds";
import type { Situation } from "./rules/ruleset-2/situations";
import { isOnSpring, type StackRun } from "./rules/state";

/** What is said for as long as something new is on its way. */
const INTRODUCTIONS: Record<Situation | BlockKind | "fish", string | null> = {
  plain: null,
  fish: "Land on the fish!",
  golden: "Golden!",
  narrow: "Narrow!",
  seal: "Jump over it!",
  hesitant: "Wait for it…",
  slippery: "Slippery!",
  speeder: "It speeds up!",
  springy: "Springy!",
  snowball: "Over the ball!",
  tailwind: "Wind! Jump later",
  headwind: "Wind! Jump sooner",
  fog: "Fog! On the fourth beep",
  slideInto: "Slippery, and back!",
  decoy: "Don’t jump!",
  underAndOver: "Under, then over!",
  volley: "Three in a row!",
  crossfire: "Left, right, left!",
  lowGravity: "Low gravity! Jump early",
  stampede: "Stampede!",
  pincer: "Land as they meet!",
  barrage: "Six in a row!",
};

export function createStackCoach(devices: InputDevices): Coach<StackRun> {
  const advice = {
    wait: { words: "Wait…", bright: false },
    tap: { words: `${tapWords(devices)}!`, bright: true },
    early: { words: "Too early. Again!", bright: false },
    dive: { words: `${tapWords(devices)} to dive!`, bright: true },
    spent: { words: "No jump left", bright: false },
  };
  const news = Object.fromEntries(
    Object.entries(INTRODUCTIONS).map(([name, words]) => [name, words && { words, bright: false }]),
  );
  return {
    controls: describeControls(devices, (player) => devices.keyFor(`act${player}`, `tap${player}`)),
    phrases: [
      ...Object.values(advice).map(({ words }) => words),
      ...Object.values(INTRODUCTIONS).filter((words) => words !== null),
    ],
    advise(player) {
      const { block, lessons, canJump, practising, state, plan, passed, freeBlocks } = player;
      const introduction =
        plan.introduces && passed === 0 && freeBlocks === 0 && state !== "out" && news[plan.introduces];
      if (introduction && lessons === 0) return introduction;
      if (plan.isSafe && isOnSpring(player) && (canJump || !block) && state !== "out") return advice.dive;
      if (!block) return null;
      if (practising) return advice.early;
      if (!canJump) return state === "idle" ? advice.spent : null;
      // The call comes as the window opens, which is about one reaction time before its centre.
      return lessons === 0 ? null : block.age < block.earliestTap ? advice.wait : advice.tap;
    },
  };
}
