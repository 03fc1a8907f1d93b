import type { GameId } from "../games/list";
import type { Level } from "../simulation/level";

// What a page and a server say to each other about published levels.

export const SHELF_PAGE_SIZE = 12;

export const SHELF_ORDERS = ["new", "popular", "mine"] as const;
export type ShelfOrder = (typeof SHELF_ORDERS)[number];

export const REPORT_REASONS = ["rude", "copied", "broken"] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

/** A published level, as one player sees it. */
export interface ShelfLevel {
  code: string;
  mode: GameId;
  level: Level;
  maker: string;
  /** What `rateLevel` gives. */
  difficulty: number | null;
  /** How many players are on its board. */
  finishers: number;
  likes: number;
  isOwn: boolean;
  isLiked: boolean;
  isReported: boolean;
}

export interface OpenedLevel extends ShelfLevel {
  /** Its maker's run, with no name. */
  recording: string;
}

export interface ShelfPage {
  levels: ShelfLevel[];
  /** What to ask for the next page with, or null on the last. */
  next: string | null;
}
