import { fork } from "node:child_process";
import { once } from "node:events";
import { createHistogram } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import type { RunningServer } from "../../scripts/server";
import { BoardsClient } from "../../src/client/boards-client";
import { createKey } from "../../src/client/identity";
import { stack } from "../../src/games/stack/rules";
import { writeRecording } from "../../src/recording/write";
import { printHead, printRow, timeOf, type Bench } from "../bench";
import { recordFor } from "../rules";
import { botInputs, playRound, seatPlayers, startMatch, waitFor } from "./crowd";
import { timeInputs } from "./delays";
import type { FloodName } from "./flooder";
import { usageOf, withServer } from "./measured-server";

const PLAYERS = 20;
const [WARM_UP_MS, FLOOD_MS] = [2000, 15_000];
const ROUND_SECONDS = 25;

const FLOODS: readonly FloodName[] = [
  "50 in a room send 95 profiles at once",
  "50 in a room send 9 profiles a second",
  "1,100 in 22 rooms send 9 profiles a second",
  "1,100 send 140 inputs a second",
  "a two-hour run is posted 620 times",
  "levels of 500 kB are posted, 8 at a time",
  "1,100 ask for a room each",
];

/** Does something once a second for as long as the flood lasts, and gives its longest time. */
async function slowestOf(work: () => Promise<unknown>): Promise<number | string> {
  let slowest = 0;
  try {
    for (const end = Date.now() + FLOOD_MS; Date.now() < end; await sleep(1000))
      slowest = Math.max(slowest, await timeOf(work));
  } catch {
    return "refused";
  }
  return slowest;
}

async function measure(server: RunningServer, flood: FloodName | null, seed: string): Promise<void> {
  const flooder =
    flood &&
    fork("bench/online/flooder.ts", [flood, server.url, seed], {
      execArgv: ["--import", "tsx", "--import", "./scripts/catalog-hook.mjs"],
    });
  if (flooder) await once(flooder, "message");
  const [key, text, boards] = [createKey(), writeRecording(recordFor(stack, seed, 1))!, new BoardsClient(server.url)];
  const clients = await seatPlayers(server.url, PLAYERS);
  const host = clients[0]!;
  await startMatch(clients, { mode: "climb", rounds: 1, seconds: ROUND_SECONDS });
  await waitFor(() => clients.every(({ room }) => room!.match));
  const { seed: course, startsAt } = host.room!.match!.round;
  const delays = createHistogram();
  timeInputs(clients, delays);
  const stop = playRound(clients, botInputs("climb", course, ROUND_SECONDS));
  await sleep(startsAt + WARM_UP_MS - Date.now());

  delays.reset();
  flooder?.send("start");
  const [change, post] = await Promise.all([
    slowestOf(() => host.request({ type: "lock", isLocked: true })),
    slowestOf(() => boards.post(key, "Honest", text)),
    sleep(FLOOD_MS),
  ]);
  const cut = Object.values(host.room!.match!.round.results).filter(({ end }) => end === "cut").length;
  const { peakMB } = await usageOf(server);
  printRow(flood ?? "none", delays.percentile(50), delays.percentile(99), cut, change, post, peakMB);
  flooder?.kill();
  stop();
  for (const client of clients) client.close();
}

/** An honest room plays Climb during each flood. It has the flooder's address, as a classmate would. */
export async function benchFloods({ seed }: Bench): Promise<void> {
  printHead(
    "flood",
    "median ms",
    "99th percentile ms",
    "runs cut",
    "slowest change ms",
    "slowest post ms",
    "most resident MB",
  );
  for (const flood of [null, ...FLOODS]) await withServer((server) => measure(server, flood, seed));
}
