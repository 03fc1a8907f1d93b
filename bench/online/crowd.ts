import { setTimeout as sleep } from "node:timers/promises";
import { record } from "../../scripts/record";
import { createKey } from "../../src/client/identity";
import { RoomClient } from "../../src/client/room-client";
import type { RoomSettings } from "../../src/online/protocol";
import { ticksInto } from "../../src/online/round";
import { CATALOG } from "../../src/games/catalog";
import { tickOf, type Log } from "../../src/simulation/input-log";
import type { ModeName } from "../../src/simulation/setup";
import { TICKS_PER_SECOND } from "../../src/simulation/time";

const FRAME_MS = 1000 / 60;
const CAST = [
  "penguin",
  "puffin",
  "seal",
  "hare",
  "fox",
  "owl",
  "bear",
  "walrus",
  "reindeer",
  "narwhal",
  "mammoth",
  "yeti",
];

export async function waitFor(condition: () => unknown): Promise<void> {
  while (!condition()) await sleep(20);
}

export async function seatPlayers(url: string, code: string, count: number): Promise<RoomClient[]> {
  const clients = Array.from({ length: count }, () => new RoomClient(url));
  for (const [i, client] of clients.entries()) {
    const profile = { name: `Player ${i + 1}`, character: CAST[i % CAST.length]!, outfit: "", isScreen: false };
    await client.join({ code, mayCreate: true, key: createKey(), tab: createKey(), profile });
  }
  return clients;
}

export async function startMatch([host]: readonly RoomClient[], settings: Omit<RoomSettings, "level">): Promise<void> {
  await host!.request({ type: "configure", settings: { ...settings, level: null } });
  await host!.request({ type: "start" });
  await waitFor(() => host!.room!.match?.isOver === false);
}

/** The bot's inputs on a course. One machine cannot also think for 500 players, so all in a room make the same. */
export function botInputs(mode: ModeName, seed: string, seconds: number): Log {
  return record(CATALOG[mode].rules, seed, (run) => run.tick === seconds * TICKS_PER_SECOND).log;
}

/** Calls `frame` 60 times a second with the tick and the inputs so far, until the function that it gives is called. */
export function replayLive(log: Log, tickNow: () => number, frame: (tick: number, soFar: Log) => void): () => void {
  const soFar: Log = [];
  const timer = setInterval(() => {
    const tick = Math.floor(tickNow());
    while (soFar.length < log.length && tickOf(log[soFar.length]!) < tick) soFar.push(log[soFar.length]!);
    frame(tick, soFar);
  }, FRAME_MS);
  return () => clearInterval(timer);
}

/** Has everybody report these inputs in the round that has been announced. */
export function playRound(clients: readonly RoomClient[], log: Log): () => void {
  const { round } = clients[0]!.room!.match!;
  return replayLive(
    log,
    () => ticksInto(round, Date.now()),
    (tick, soFar) => clients.forEach((client) => client.report(round.id, tick, soFar)),
  );
}
