import { expect, test } from "vitest";
import { CATALOG } from "../../src/games/catalog";
import { loadGoldGhost } from "../../src/games/gold";
import { LEVELS } from "../../src/games/levels";
import { verify } from "../../src/games/recordings";
import { byRank, resultOf } from "../../src/simulation/ranking";

const TRIES = 40;
/** The ghosts were chosen with players of lower indexes. */
const FIRST_PLAYER = 1000;

test.for(LEVELS)(
  "the gold ghost of $id finishes, and a better player beats it: else `npm run ghosts`",
  async (each) => {
    const { rules, loadLab } = CATALOG[each.mode];
    const ghost = await loadGoldGhost(each);
    const result = resultOf(rules, verify(ghost).end);
    expect(result).toMatchObject({ isFinished: true, ticks: ghost.ticks, score: ghost.score });

    const { better } = (await loadLab()).goldPlayersOf(ghost.setup);
    const tries = Array.from({ length: TRIES }, (_, i) => resultOf(rules, better(FIRST_PLAYER + i)));
    expect(tries.filter((run) => byRank(run, result) < 0).length / TRIES).toBeGreaterThanOrEqual(0.1);
  },
);
