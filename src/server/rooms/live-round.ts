import { InputStream, type InputUpdate } from "../../online/input-stream";
import type { RoomMatch, Round, SeatUpdate } from "../../online/protocol";
import { ticksInto, type RoundPlan } from "../../online/round";
import { entry, search } from "../../simulation/input-log";
import { ticksIn } from "../../simulation/time";
import { planOf } from "./plan";
import { stillPlaying, type Room } from "./room";
import { closeRun } from "./rounds";
import { VerifiedRun } from "./verified-run";

/** Without a limit, players could report a whole round at once, and have megabytes sent to everybody in one batch. */
const RELAYED_AHEAD_TICKS = ticksIn(5000);

function isElsewhere({ seats }: Room, id: number, node: string): boolean {
  return seats.some((seat) => seat.id === id && seat.node !== node);
}

/** What one node holds of a round under way: everybody's inputs, and the runs of the players who are connected to it. */
export class LiveRound {
  readonly id: number;
  private readonly round: Round;
  private readonly plan: RoundPlan;
  private readonly streams: Map<number, Record<"received" | "sent", InputStream>> = new Map();
  private readonly runs: Map<number, VerifiedRun> = new Map();
  /** The seats whose players report to this node. Other seats' inputs are relayed by other nodes. */
  private readonly local: Set<number> = new Set();

  constructor(match: RoomMatch) {
    this.round = match.round;
    this.id = match.round.id;
    this.plan = planOf(match);
    for (const seat of match.round.entrants)
      this.streams.set(seat, { received: new InputStream(), sent: new InputStream() });
  }

  get hasRuns(): boolean {
    return this.runs.size > 0;
  }

  get haveAllRunsEnded(): boolean {
    return [...this.runs.values()].every(({ result }) => result);
  }

  /**
   * Starts verifying the runs of players who are connected to this node, and stops for all others. Returns whether it
   * has taken over a run in mid-round.
   */
  follow(room: Room, node: string, now: number): boolean {
    const playing = stillPlaying(room);
    for (const id of this.runs.keys()) if (!playing.includes(id) || isElsewhere(room, id, node)) this.runs.delete(id);
    for (const id of this.local) if (isElsewhere(room, id, node)) this.local.delete(id);
    const arrivals = room.seats.filter(
      ({ id }) => playing.includes(id) && !isElsewhere(room, id, node) && !this.runs.has(id),
    );
    const tick = ticksInto(this.round, now);
    for (const { id } of arrivals) {
      this.runs.set(id, new VerifiedRun(this.plan, this.streams.get(id)!.received, room.checkpoints[id], tick));
      this.local.add(id);
    }
    const stoppedTick = Math.ceil(ticksInto(this.round, room.match?.round.stoppedAt ?? Infinity));
    for (const run of this.runs.values()) run.lastTick = Math.min(run.lastTick, stoppedTick);
    return arrivals.length > 0 && tick > 0;
  }

  report(seat: number, update: InputUpdate, now: number): void {
    this.runs.get(seat)?.receive(update, ticksInto(this.round, now));
  }

  /**
   * Ends the run of a player who has left or reloaded. After a reload, a run that has not begun can still be played.
   */
  abandon(seat: number, isLeaving: boolean, now: number): void {
    const run = this.runs.get(seat);
    if (isLeaving || run?.hasBegun) run?.cut(ticksInto(this.round, now));
  }

  /** Applies inputs that another node has relayed. Returns false if earlier ones are missing. */
  relay(updates: readonly SeatUpdate[]): boolean {
    const foreign = updates.filter(([seat]) => !this.local.has(seat));
    return !foreign.map(([seat, update]) => this.streams.get(seat)?.received.apply(update)).includes(false);
  }

  verify(now: number): void {
    for (const run of this.runs.values()) run.advance(ticksInto(this.round, now));
  }

  /** The inputs that have arrived since the last batch, except those that are too far ahead of the clock. */
  takeBatch(now: number): SeatUpdate[] {
    const batch: SeatUpdate[] = [];
    const limit = Math.floor(ticksInto(this.round, now)) + RELAYED_AHEAD_TICKS;
    for (const [seat, { received, sent }] of this.streams) {
      const tick = Math.max(sent.tick, Math.min(received.tick, limit));
      const log = tick < received.tick ? received.log.slice(0, search(received.log, entry(tick, 0, 0))) : received.log;
      const update = sent.updateTo(tick, log);
      if (tick === sent.tick && !sent.isChangedBy(update)) continue;
      sent.apply(update);
      batch.push([seat, update]);
    }
    return batch;
  }

  /** Every input that has been relayed so far, for a player or a node that joins in mid-round. */
  get history(): SeatUpdate[] {
    return Array.from(this.streams, ([seat, { sent }]) => [seat, sent.whole]);
  }

  onlyLocal(updates: readonly SeatUpdate[]): SeatUpdate[] {
    return updates.filter(([seat]) => this.local.has(seat));
  }

  /** Writes this node's results and checkpoints into the room. */
  recordIn(room: Room, node: string): void {
    if (room.match?.round.id !== this.id) return;
    const playing = stillPlaying(room);
    for (const [id, run] of this.runs) {
      if (!playing.includes(id) || isElsewhere(room, id, node)) continue;
      const checkpoint = !run.result && run.checkpoint;
      if (run.result) closeRun(room, id, run.result);
      else if (checkpoint) room.checkpoints[id] = checkpoint;
    }
  }
}
