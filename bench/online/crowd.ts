import { setTimeout as sleep } from "node:timers/promises";
import { record } from "../../scripts/record";
import { createKey } from "../../src/client/identity";
import { RoomClient } from "../../src/client/room-client";
import type { RoomSettings } from "../../src/online/protocol";
import { CATALOG } from "../../scripts/games";
import { tickOf, type Log } from "../../src/simulation/input-log";
import type { GameId } from "../../src/games/list";
import { TICK_MS, TICKS_PER_SECOND } from "../../src/simulation/time";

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

/** Connects players and seats them in a new room. */
export async function seatPlayers(url: string, count: number, isPolling: boolean = false): Promise<RoomClient[]> {
  const clients = Array.from({ length: count }, () => new RoomClient(url));
  for (const [i, client] of clients.entries()) {
    const profile = { name: `Player ${i + 1}`, character: CAST[i % CAST.length]!, outfit: "", isScreen: false };
    if (isPolling) client["socket"].io.opts.transports = ["polling"];
    const code = clients[0]!.room?.code ?? null;
    await client.join({ code, mayCreate: true, credential: createKey(), tab: createKey(), profile });
  }
  return clients;
}

export async function startMatch([host]: readonly RoomClient[], settings: Omit<RoomSettings, "level">): Promise<void> {
  await host!.request({ type: "configure", settings: { ...settings, level: null } });
  await host!.request({ type: "start" });
  await waitFor(() => host!.room!.match?.isOver === false);
}

/**
 * The bot's inputs on a course. All players of a room send the same ones, since one machine cannot run 500 bots too.
 */
export function botInputs(mode: GameId, seed: string, seconds: number): Log {
  return record(CATALOG[mode].rules, seed, (run) => run.tick === seconds * TICKS_PER_SECOND).log;
}

/** People do not act in step, so each player's clock is a little further behind. In milliseconds. */
export function lagOf(player: number): number {
  return (player * 137) % 400;
}

/** Calls `frame` 60 times a second for each player, with their tick and their inputs so far. Gives a way to stop. */
export function replayLive(
  log: Log,
  players: number,
  startsAt: number,
  frame: (player: number, tick: number, soFar: Log) => void,
): () => void {
  const logs = Array.from({ length: players }, (): Log => []);
  const timer = setInterval(() => {
    logs.forEach((soFar, player) => {
      const tick = Math.floor((Date.now() - startsAt - lagOf(player)) / TICK_MS);
      while (soFar.length < log.length && tickOf(log[soFar.length]!) < tick) soFar.push(log[soFar.length]!);
      frame(player, tick, soFar);
    });
  }, FRAME_MS);
  return () => clearInterval(timer);
}

/** Has everybody report these inputs in the round that has been announced. */
export function playRound(clients: readonly RoomClient[], log: Log): () => void {
  const { id, startsAt } = clients[0]!.room!.match!.round;
  return replayLive(log, clients.length, startsAt, (player, tick, soFar) => clients[player]!.report(id, tick, soFar));
}
