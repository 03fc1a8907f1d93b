import { fork } from "node:child_process";
import { createHistogram, type RecordableHistogram } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { io } from "socket.io-client";
import { whenServing, type RunningServer } from "../../scripts/server";
import { BoardsClient } from "../../src/client/boards-client";
import { createKey } from "../../src/client/identity";
import type { RoomClient } from "../../src/client/room-client";
import { stack } from "../../src/games/stack/rules";
import { climb } from "../../src/games/climb/rules";
import { writeRecording } from "../../src/recording/write";
import { times } from "../../src/scene/geometry";
import type { Log } from "../../src/simulation/input-log";
import { median, printHead, printRow, type Bench } from "../bench";
import { recordFor } from "../rules";
import { botInputs, lagOf, playRound, replayLive, seatPlayers, startMatch, waitFor } from "./crowd";
import { recordDelay, timeInputs } from "./delays";
import { METERED, usageOf, withServer } from "./measured-server";

const [ROOMS, PLAYERS] = [25, 20];
const [WARM_UP_MS, MEASURE_MS] = [8000, 20_000];
const ROUND_SECONDS = 35;
const POLLING_ROOMS = [5, ROOMS];
const STARTS = 9;

/** Gives the share of one core that the server has used. */
async function measure(
  name: string,
  server: RunningServer,
  delays: RecordableHistogram,
  milliseconds: number,
): Promise<number> {
  const [before, start] = [await usageOf(server), performance.now()];
  delays.reset();
  await sleep(milliseconds);
  const [after, elapsed] = [await usageOf(server), performance.now() - start];
  const share = (after.cpuMs - before.cpuMs) / elapsed;
  printRow(
    name,
    (1000 * delays.count) / elapsed,
    delays.percentile(50),
    delays.percentile(99),
    100 * share,
    after.peakMB,
  );
  return share;
}

/** Starts a round of Climb in each room, and waits until it is well under way. `end` waits for the rest of it. */
async function playInRooms(
  rooms: readonly RoomClient[][],
): Promise<{ delays: RecordableHistogram; logs: Log[]; end(): Promise<void> }> {
  // The bot's code is compiled before the countdown, in which it has to play every room's course.
  recordFor(climb, "warm-up", 1);
  await Promise.all(rooms.map((clients) => startMatch(clients, { mode: "climb", rounds: 1, seconds: ROUND_SECONDS })));
  const logs = rooms.map(([host]) => botInputs("climb", host!.room!.match!.round.seed, ROUND_SECONDS));
  await waitFor(() => rooms.flat().every(({ room }) => room!.match));
  const delays = createHistogram();
  for (const clients of rooms) timeInputs(clients, delays);
  const stops = rooms.map((clients, i) => playRound(clients, logs[i]!));
  await sleep(rooms[0]![0]!.room!.match!.round.startsAt + WARM_UP_MS - Date.now());

  async function end(): Promise<void> {
    await waitFor(() => rooms.every(([host]) => host!.room!.match!.isOver));
    const ends = rooms.flatMap(([host]) => Object.values(host!.room!.match!.round.results).map((result) => result.end));
    if (ends.includes("cut")) throw new Error("A simulated player was cut off.");
    for (const stop of stops) stop();
    for (const client of rooms.flat()) client.close();
  }
  return { delays, logs, end };
}

async function measureRooms(server: RunningServer, seed: string): Promise<{ share: number; logs: Log[] }> {
  const longRun = writeRecording(recordFor(stack, seed, 120))!;
  const { delays, logs, end } = await playInRooms(
    await Promise.all(times(ROOMS, () => seatPlayers(server.url, PLAYERS))),
  );
  const share = await measure("icejump, 500", server, delays, MEASURE_MS);
  const posted = new BoardsClient(server.url).post(createKey(), "Long", longRun);
  await Promise.all([measure("the same, while it checks a two-hour run", server, delays, 3000), posted]);
  await end();
  return { share, logs };
}

async function measurePolling(server: RunningServer, rooms: number): Promise<void> {
  const seat = (): Promise<RoomClient[]> => seatPlayers(server.url, PLAYERS, true);
  const { delays, end } = await playInRooms(await Promise.all(times(rooms, seat)));
  await measure(`icejump, ${rooms * PLAYERS} by polling`, server, delays, MEASURE_MS);
  await end();
}

async function measureRelay(logs: readonly Log[]): Promise<number> {
  const server = await whenServing(
    fork("bench/online/relay.ts", { silent: true, execArgv: ["--import", "tsx", ...METERED] }),
  );
  const delays = createHistogram();
  const rooms = times(ROOMS, (room) =>
    times(PLAYERS, (seat) => io(server.url, { transports: ["websocket"], forceNew: true, auth: { room, seat } })),
  );
  await waitFor(() => rooms.flat().every(({ connected }) => connected));
  const startsAt = Date.now();
  for (const socket of rooms.flat())
    socket.on("input", (seat: number, input: number) => recordDelay(delays, startsAt + lagOf(seat), input));
  const stops = rooms.map((sockets, i) => {
    const sent = sockets.map(() => 0);
    return replayLive(logs[i]!, PLAYERS, startsAt, (player, _, soFar) => {
      while (sent[player]! < soFar.length) sockets[player]!.emit("input", soFar[sent[player]!++]);
    });
  });
  await sleep(WARM_UP_MS);
  const share = await measure("a plain relay, 500", server, delays, MEASURE_MS);
  for (const stop of stops) stop();
  for (const socket of rooms.flat()) socket.close();
  await server.stop();
  return share;
}

/** 500 players of Climb in 25 rooms, the same inputs through a plain relay, and players without WebSockets. */
export async function benchRooms({ seed }: Bench): Promise<void> {
  printHead(
    "players",
    "inputs delivered a second",
    "median ms",
    "99th percentile ms",
    "CPU, % of a core",
    "most resident MB",
  );
  const { share, logs } = await withServer((server) => measureRooms(server, seed));
  const relayShare = await measureRelay(logs);
  for (const rooms of POLLING_ROOMS) await withServer((server) => measurePolling(server, rooms));
  console.log(`\nIt uses ${(share / relayShare).toFixed(2)} of the relay's CPU.`);
}

/** Times are measured from starting the command on a new folder. */
export async function benchStart(): Promise<void> {
  const samples: [number, number][] = [];
  for (let i = 0; i < STARTS; i++) {
    const started = performance.now();
    await withServer(async ({ url }) => {
      const serving = performance.now();
      const [host] = await seatPlayers(url, 1);
      samples.push([serving - started, performance.now() - serving]);
      host!.close();
    });
  }
  printHead("a new folder", "ms");
  printRow("until the server listens", median(samples.map(([listening]) => listening)));
  printRow("then, opening the first room", median(samples.map(([, room]) => room)));
}

/** Rooms of two play one short round of Stack after another. */
export async function benchMemory(): Promise<void> {
  printHead("rounds played", "heap MB", "resident MB");
  await withServer(async (server) => {
    const rooms = await Promise.all(times(200, () => seatPlayers(server.url, 2)));
    for (let played = rooms.length; played <= 1400; played += rooms.length) {
      await Promise.all(
        rooms.map(async (clients) => {
          await startMatch(clients, { mode: "stack", rounds: 1, seconds: 10 });
          const stop = playRound(clients, botInputs("stack", clients[0]!.room!.match!.round.seed, 3));
          await waitFor(() => clients[0]!.room!.match!.isOver).finally(stop);
        }),
      );
      const { heapMB, residentMB } = await usageOf(server, true);
      printRow(played, heapMB, residentMB);
    }
    for (const client of rooms.flat()) client.close();
  });
}
