import { signal } from "@preact/signals";
import type { ShelfOrder } from "../../online/shelf";
import { SERVER_URL } from "../../ui/site";
import type { ShownLevel } from "./server";

export type ShelfTab = ShelfOrder | "received";

/** Where the player is on the shelf. It lasts while a level is played, so that they come back to the same page. */
export const place = {
  tab: signal<ShelfTab>(SERVER_URL ? "new" : "received"),
  /** For each page after the first, up to the present one, where it begins. */
  pages: signal<readonly string[]>([]),
  played: null as ShownLevel | null,
};

export function turnTo(tab: ShelfTab): void {
  place.tab.value = tab;
  place.pages.value = [];
}
