// Keeps the hash of a released level that is about to change, so that its board and its links stay known.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import type { EarlierForm } from "../src/games/built-in";
import { hashOfLevel } from "../src/games/level-hash";
import { GAME_IDS } from "../src/games/list";
import { rulesetOfLevel } from "../src/simulation/level";
import { CATALOG } from "./games";
import { readLevels } from "./level-files";

const ids = process.argv.slice(2);
const levels = GAME_IDS.flatMap(readLevels).filter(({ id }) => ids.includes(id));
if (ids.length === 0 || levels.length < new Set(ids).size) {
  console.error("Give the ids of built-in levels, as in: npm run keep-level -- stack-7");
  process.exit(1);
}

for (const { id, mode, level } of levels) {
  const path = `src/games/${mode}/earlier-levels.json`;
  const kept: Record<string, EarlierForm[]> = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
  const hash = hashOfLevel(mode, level);
  const form = { hash, ruleset: rulesetOfLevel(CATALOG[mode].rules, level), isFight: level.fight && true };
  kept[id] = [form, ...(kept[id] ?? []).filter((each) => each.hash !== hash)];
  const lines = Object.entries(kept).map(([key, forms]) => `  "${key}": ${JSON.stringify(forms)}`);
  writeFileSync(path, `{\n${lines.join(",\n")}\n}\n`);
  console.log(`${id}: ${hash}`);
}
