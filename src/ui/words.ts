import { PRESENTATIONS } from "../games/presentations";
import { Attempt } from "../activity/attempt";
import type { Winner } from "../simulation/rules";
import type { GameId } from "../games/list";

export const GAME_NAMES: Record<GameId, string> = Object.fromEntries(
  Object.entries(PRESENTATIONS).map(([id, { name }]) => [id, name]),
) as Record<GameId, string>;

export function formatDate(time: number, timeZone?: string): string {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium", timeZone });
}

/** A daily challenge's UTC date. */
export function formatDay(day: string): string {
  return formatDate(Date.parse(day), "UTC");
}

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return count === 1 ? one : many;
}

/** What the top of the screen says of a run. */
export function badgeFor({ eligibility: { exclusion, daily }, countedBeforeLab, activity }: Attempt): string | null {
  if (activity.kind === "room") return null;
  if (exclusion === "replay") return "Replay";
  if (exclusion === "lab")
    return countedBeforeLab > 0 ? `Lab run: counted up to ${countedBeforeLab}` : "Lab run: no records";
  if (activity.kind === "level") return activity.id && `Level ${activity.id.split("-")[1]}: ${activity.level.title}`;
  if (exclusion === "custom") return "Custom run: no records";
  if (exclusion === "headStart") return "Head start: no records";
  if (exclusion === "bot") return null;
  return daily && `Daily challenge, ${formatDay(daily)}`;
}

/** Null while it can still change. */
export function describeWinner(winner: Winner): string | null {
  return winner === null ? null : winner === "draw" ? "A draw!" : `Player ${winner + 1} wins!`;
}
