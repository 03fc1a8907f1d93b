import type { Hands } from "../../input/hands";
import type { Coach } from "../definition";
import { describeControls, tapWords } from "../prompts";
import type { StackRun } from "./rules/state";

export function createStackCoach(hands: Hands): Coach<StackRun> {
  const advice = {
    wait: { words: "Wait…", bright: false },
    tap: { words: `${tapWords(hands)}!`, bright: true },
    early: { words: "Too early. Again!", bright: false },
    spent: { words: "No jump left", bright: false },
  };
  return {
    controls: describeControls(hands, (player) => hands.keyFor(`act${player}`, `tap${player}`)),
    phrases: Object.values(advice).map(({ words }) => words),
    advise({ block, lessons, canJump, practising, state }) {
      if (!block) return null;
      if (practising) return advice.early;
      if (!canJump) return state === "idle" ? advice.spent : null;
      // The call comes as the window opens, which is about one reaction time before its centre.
      return lessons === 0 ? null : block.age < block.earliestTap ? advice.wait : advice.tap;
    },
  };
}
