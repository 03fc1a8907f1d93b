// Makes the gold ghost of every built-in level anew. The same levels always give the same ghosts.
import { writeFileSync } from "node:fs";
import type { BuiltInLevel } from "../src/games/levels";
import { GAME_IDS } from "../src/games/list";
import { writeRecording } from "../src/recording/write";
import type { Log } from "../src/simulation/input-log";
import type { GameLab } from "../src/simulation/lab";
import { rulesetOfLevel } from "../src/simulation/level";
import { byRank, resultOf, type RunResult } from "../src/simulation/ranking";
import { createSetup } from "../src/simulation/setup";
import { TICK } from "../src/simulation/time";
import { CATALOG } from "./games";
import { readLevels } from "./level-files";

const TRIES = 60;
/** The better player has to beat a ghost in this share of their tries. */
const LEAST_BEATEN = 0.25;

/** The gold player's median finish or, if the better player seldom beats that, the next one down that they do. */
function makeGhost({ id, mode, level }: BuiltInLevel, lab: GameLab): string {
  const { rules } = CATALOG[mode];
  const setup = createSetup(rulesetOfLevel(rules, level), { level });
  const { gold, better } = lab.goldPlayersOf!(setup);
  const finishes = Array.from({ length: TRIES }, (_, index) => {
    const log: Log = [];
    return { log, result: resultOf(rules, gold(index, log)) };
  })
    .filter(({ result }) => result.isFinished)
    .sort((a, b) => byRank(a.result, b.result));
  const rivals = Array.from({ length: TRIES }, (_, index) => resultOf(rules, better(index)));
  const beatenShare = (result: RunResult): number => rivals.filter((rival) => byRank(rival, result) < 0).length / TRIES;
  const ghost = finishes.slice(finishes.length >> 1).find(({ result }) => beatenShare(result) >= LEAST_BEATEN);
  if (!ghost) throw new Error(`${id}: the better player beats none of the gold player's ${finishes.length} finishes.`);

  const { score, stars, fish, ticks } = ghost.result;
  const beaten = Math.round(100 * beatenShare(ghost.result));
  console.log(`${id}: ${stars} stars, ${fish} fish, ${(ticks * TICK).toFixed(1)} s, beaten in ${beaten}% of tries`);
  // The game has the level already, and adds it when it loads the ghost.
  const run = { mode, setup: { ...setup, level: null }, log: ghost.log, ticks, score };
  return writeRecording({ ...run, name: "", outfit: "", character: "" })!;
}

for (const mode of GAME_IDS) {
  const lab = await CATALOG[mode].loadLab?.();
  if (!lab?.goldPlayersOf) continue;
  const ghosts = Object.fromEntries(readLevels(mode).map((each) => [each.id, makeGhost(each, lab)]));
  writeFileSync(`src/games/${mode}/gold-ghosts.json`, `${JSON.stringify(ghosts, null, 2)}\n`);
}
