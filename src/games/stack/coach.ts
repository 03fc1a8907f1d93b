import type { InputDevices } from "../../input/devices";
import { clamp } from "../../physics/scalar";
import { ticksIn } from "../../simulation/time";
import type { Callout, Coach } from "../definition";
import { askForTap, describeControls } from "../prompts";
import { KINDS } from "./kinds";
import { leapOf } from "./rules/block";
import type { Topic } from "./rules/course";
import { BOUNCE_AND_DIVE } from "./rules/leaps";
import type { Stacker, StackRun } from "./rules/state";
import { playWords } from "./words/play";

/** The least and the most time that the announcements of one block share, once it has appeared. */
const SHARED_TICKS = [ticksIn(300), ticksIn(2000)] as const;

function announcementOf(topic: Topic): string | null {
  return isKind(topic) ? KINDS[topic].words.announcement : playWords.announcements[topic];
}

function isKind(topic: Topic): topic is keyof typeof KINDS {
  return topic in KINDS;
}

/**
 * What is new about the block or obstacle that comes next. If several things are, the first is announced until the
 * block appears, and the others share the time from then until the tap.
 */
function topicFor({ plan, passed, block }: Stacker, { tick }: StackRun): Topic | undefined {
  const topics = plan.introduces[passed] ?? [];
  // A fish is announced only once it can be seen.
  const first = topics.find((topic) => topic !== "fish");
  if (!block) return first;
  const later = topics.filter((topic) => topic !== first);
  if (later.length === 0) return first;
  const elapsed = Math.max(0, tick - block.sentAt);
  const share = elapsed / clamp(elapsed + block.centreTap - block.age, ...SHARED_TICKS);
  return later[Math.min(later.length - 1, Math.floor(share * later.length))];
}

export function createStackCoach(devices: InputDevices): Coach<StackRun> {
  const words = playWords.advice;
  const advice = {
    wait: { words: words.wait, bright: false },
    tap: { words: askForTap(devices, words.tap), bright: true },
    early: { words: words.early, bright: false },
    dive: { words: words.dive, bright: true },
    spent: { words: words.spent, bright: false },
  };
  const announcements = new Map<Topic | undefined, Callout>();
  for (const topic of Object.keys({ ...KINDS, ...playWords.announcements }) as Topic[]) {
    const announcement = announcementOf(topic);
    if (announcement) announcements.set(topic, { words: announcement, bright: false });
  }
  return {
    controls: describeControls(devices),
    phrases: [...Object.values(advice), ...announcements.values()].map((callout) => callout.words),
    advise(player, run) {
      const { block, lessons, canJump, practising, state, plan, freeBlocks } = player;
      const announcement = announcements.get(topicFor(player, run));
      if (announcement && lessons === 0 && freeBlocks === 0 && state !== "out") return announcement;
      if (plan.isSafe && leapOf(player) === BOUNCE_AND_DIVE && (canJump || !block) && state !== "out")
        return advice.dive;
      if (!block) return null;
      if (practising) return advice.early;
      if (!canJump) return state === "idle" ? advice.spent : null;
      // The call comes as the window opens, which is about one reaction time before its centre.
      return lessons === 0 ? null : block.age < block.earliestTap ? advice.wait : advice.tap;
    },
  };
}
