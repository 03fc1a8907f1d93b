import { PRESENTATIONS } from "../games/presentations";
import type { GameId } from "../games/list";

export const GAME_NAMES: Record<GameId, string> = Object.fromEntries(
  Object.entries(PRESENTATIONS).map(([id, { name }]) => [id, name]),
) as Record<GameId, string>;

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return count === 1 ? one : many;
}
