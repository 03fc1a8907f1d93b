import { byGame } from "./list";
import type { Presentation } from "./presentation";

/** The presentation half of every game. */
export const PRESENTATIONS = byGame(
  import.meta.glob<Presentation>("./*/index.ts", { eager: true, import: "default" }),
  "index.ts",
);
