import type { RulesManifest } from "../simulation/manifest";
import { byGame } from "./list";

/** The rules half of every game. It is not part of the page's first download. */
export const CATALOG = byGame(
  import.meta.glob<RulesManifest>("./*/rules/manifest.ts", { eager: true, import: "default" }),
  "rules/manifest.ts",
);
