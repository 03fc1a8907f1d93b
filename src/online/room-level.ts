import { findLevel } from "../games/levels";
import type { Level } from "../simulation/level";
import type { RoomSettings } from "./protocol";

/** The level that a room is set to, or null for the endless course. */
export function levelOf({ level, published }: RoomSettings): Level | null {
  return published ?? (level === null ? null : findLevel(level)!.level);
}
