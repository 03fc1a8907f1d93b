import type { Attempt } from "../activity/attempt";
import { formatDay } from "../words/dates";
import { words } from "../words/play";

/** What the top of the screen says that a run counts for. Null for an ordinary run. */
export function badgeFor(attempt: Attempt): string | null {
  const text = describe(attempt);
  if (!attempt.timeline.setup.assist || attempt.activity.kind === "demonstration") return text;
  return text ? words.badge.withAssist(text) : words.badge.assist;
}

function describe({ eligibility, countedBeforeLab, activity, levelId, timeline, day }: Attempt): string | null {
  const { exclusion, dailyCourse, isContest } = eligibility;
  const { level } = timeline.setup;
  const { badge } = words;
  if (activity.kind === "room") return null;
  if (activity.kind === "demonstration") return badge.demonstration;
  if (exclusion === "practice") return badge.practice;
  if (exclusion === "replay") return badge.replay;
  if (exclusion === "lab") return countedBeforeLab > 0 ? badge.labAfter(countedBeforeLab) : badge.lab;
  if (!isContest) return badge.noContest;
  if (exclusion === "headStart") return badge.headStart;
  if (exclusion === "custom") return activity.kind === "level" && !levelId ? null : badge.custom;
  if (level) return levelId && badge.level(levelId.split("-").at(-1)!, level.title);
  if (exclusion === "bot" || !dailyCourse) return null;
  if (exclusion === "twoPlayers") return badge.dailyOfTwo;
  return (dailyCourse === day ? badge.daily : badge.otherDaily)(formatDay(dailyCourse));
}
