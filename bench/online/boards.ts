import { setImmediate as nextTurn } from "node:timers/promises";
import { BoardsClient } from "../../src/client/boards-client";
import { createKey } from "../../src/client/identity";
import { climb } from "../../src/games/climb/rules";
import { stack } from "../../src/games/stack/rules";
import { verify } from "../../src/games/recordings";
import { writeRecording } from "../../src/recording/write";
import { times } from "../../src/scene/geometry";
import { recount } from "../../src/server/boards/buckets";
import { changeBoards } from "../../src/server/boards/entries";
import { openForOperator } from "../../src/server/database/folder";
import { digest } from "../../src/server/digest";
import { nameColumns } from "../../src/server/players/names";
import { median, printHead, printRow, timeOf, type Bench } from "../bench";
import { recordFor } from "../rules";
import { withServer } from "./measured-server";

const [WARM_UP_RUNS, RUNS, AT_ONCE] = [100, 500, 8];
const ROWS_AT_A_TIME = 5000;
const BOARD = "climb/2/all";

async function benchPosting(seed: string): Promise<void> {
  const runs = Array.from({ length: WARM_UP_RUNS + RUNS }, (_, i) =>
    recordFor(i % 2 ? climb : stack, `${seed} ${i}`, 1),
  );
  const texts = runs.map((run) => writeRecording(run)!);
  const alone = await timeOf(() => runs.slice(WARM_UP_RUNS).forEach(verify));
  const posting = await withServer(async ({ url }) => {
    const client = new BoardsClient(url);
    let next = 0;
    async function postUpTo(end: number): Promise<void> {
      while (next < end) await client.post(createKey(), `Player ${next}`, texts[next++]!);
    }
    const postAll = (end: number): unknown => Promise.all(Array.from({ length: AT_ONCE }, () => postUpTo(end)));
    await postAll(WARM_UP_RUNS);
    return timeOf(() => postAll(texts.length));
  });
  printHead("one-minute runs", "a second", "of the rules' rate");
  printRow("the rules alone", (1000 * RUNS) / alone, 1);
  printRow("posted", (1000 * RUNS) / posting, alone / posting);
}

/** Scores fall off as real ones do. The key's player is in the middle. */
async function fill(folder: string, rows: number, key: string): Promise<void> {
  const database = await openForOperator(folder);
  await changeBoards(database, async (transaction) => {
    for (let first = 1; first <= rows; first += ROWS_AT_A_TIME) {
      const ids = times(ROWS_AT_A_TIME, (i) => first + i);
      const players = ids.map((id) => ({ key: id === 1 ? digest(key) : null, ...nameColumns(`P${id}`) }));
      const entries = ids.map((player) => {
        const points = player === 1 ? 550 : Math.floor(-800 * Math.log(1 - Math.random()));
        return { board: BOARD, player, points, recording: "" };
      });
      await transaction.insertInto("players").values(players).execute();
      await transaction.insertInto("entries").values(entries).execute();
      await recount(transaction, entries, []);
      await nextTurn();
    }
  });
  await database.destroy();
}

export async function benchBoards({ seed }: Bench): Promise<void> {
  await benchPosting(seed);
  printHead("rows on a board", "its top, ms", "with a rank and neighbours, ms", "that rank");
  const key = createKey();
  for (const rows of [10_000, 1_000_000]) {
    await withServer(
      async ({ url }) => {
        const client = new BoardsClient(url);
        const times: [number[], number[]] = [[], []];
        for (let i = 0; i < 400; i++)
          times[i % 2]!.push(await timeOf(() => client.read(BOARD, i % 2 ? key : undefined)));
        printRow(rows, ...times.map(median), (await client.read(BOARD, key)).rows.find(({ isOwn }) => isOwn)!.rank);
      },
      (folder) => fill(folder, rows, key),
    );
  }
}
