import type { RecordableHistogram } from "node:perf_hooks";
import type { RoomClient } from "../../src/client/room-client";
import { tickOf } from "../../src/simulation/input-log";
import { TICK_MS } from "../../src/simulation/time";
import { lagOf } from "./crowd";

/** From the end of the tick in which an input was made until now. */
export function recordDelay(delays: RecordableHistogram, startsAt: number, packed: number): void {
  delays.record(Math.max(1, Math.round(Date.now() - startsAt - (tickOf(packed) + 1) * TICK_MS)));
}

/** Records the delay of every input that a player gets from a rival, in the round that has been announced. */
export function timeInputs(clients: readonly RoomClient[], delays: RecordableHistogram): void {
  const { startsAt } = clients[0]!.room!.match!.round;
  for (const client of clients) {
    for (const [player, rival] of clients.entries()) {
      if (rival === client) continue;
      const stream = client.streamOf(rival.seat);
      const apply = stream.apply.bind(stream);
      stream.apply = (update) => {
        for (let at = 2; at < update.length; at++) recordDelay(delays, startsAt + lagOf(player), update[at]!);
        return apply(update);
      };
    }
  }
}
