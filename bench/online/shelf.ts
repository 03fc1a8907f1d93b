import { setImmediate as nextTurn } from "node:timers/promises";
import { readLevels } from "../../scripts/level-files";
import { createKey } from "../../src/client/identity";
import { ShelfClient } from "../../src/client/shelf-client";
import { times } from "../../src/scene/geometry";
import { changeBoards } from "../../src/server/boards/entries";
import { digest } from "../../src/server/digest";
import { nameColumns } from "../../src/server/players/names";
import type { Database } from "../../src/server/database/schema";
import { openForOperator } from "../../src/server/database/folder";
import { median, printHead, printRow, timeOf } from "../bench";
import { withServer } from "./measured-server";

const ROWS_AT_A_TIME = 1000;
const LEVELS_A_PLAYER = 20;

/** Copies of the built-in levels. Few have many likes. The key's player has made the first twenty. */
async function fillShelf(database: Database, count: number, key: string): Promise<void> {
  const texts = readLevels("stack").map(({ level }) => JSON.stringify(level));
  await changeBoards(database, async (transaction) => {
    for (let first = 0; first < count; first += ROWS_AT_A_TIME) {
      const players = times(ROWS_AT_A_TIME / LEVELS_A_PLAYER, (i) => ({
        key: digest(first + i === 0 ? key : createKey()),
        ...nameColumns(`P${first + i}`),
      }));
      const levels = times(ROWS_AT_A_TIME, (i) => first + i).map((index) => ({
        code: String(index).padStart(6, "0"),
        player: 1 + Math.floor(index / LEVELS_A_PLAYER),
        board: `stack/2/level/${index}`,
        mode: "stack",
        likes: Math.floor(1 / (1 - Math.random())) - 1,
        published_at: index,
        level: texts[index % texts.length]!,
        recording: "",
      }));
      await transaction.insertInto("players").values(players).execute();
      await transaction.insertInto("levels").values(levels).execute();
      await nextTurn();
    }
  });
  await database.destroy();
}

async function timePages(url: string, count: number, key: string): Promise<number[]> {
  const client = new ShelfClient(url);
  const middle = `0.${count / 2}.Z`;
  const pages = [
    ["new", null],
    ["new", middle],
    ["popular", null],
    ["popular", middle],
    ["mine", null],
  ] as const;
  const samples = pages.map((): number[] => []);
  for (let round = 0; round < 200; round++)
    for (const [i, [order, after]] of pages.entries())
      samples[i]!.push(await timeOf(() => client.page(order, after, key)));
  return samples.map(median);
}

export async function benchShelf(): Promise<void> {
  printHead("published levels", "New, ms", "its middle page", "Popular", "its middle page", "Mine");
  const key = createKey();
  for (const count of [1000, 100_000]) {
    await withServer(
      async ({ url }) => printRow(count, ...(await timePages(url, count, key))),
      async (folder) => fillShelf(await openForOperator(folder), count, key),
    );
  }
}
