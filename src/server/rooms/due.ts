import { BREAK_MS, ticksInto } from "../../online/round";
import { ticksIn } from "../../simulation/time";
import { UNSETTLED_TICKS } from "../../simulation/timeline";
import { claimsRoom, giveRoomTo, rightfulHost } from "./hosting";
import { stillPlaying, type Room, type Seat } from "./room";
import { closeRun, endRound, readyPlayers, startRound } from "./rounds";
import { dropSeat, isAwayFor, SEAT_KEPT_MS } from "./seating";
import { CUT_AFTER_TICKS } from "./verified-run";

export const CHECKPOINT_MS = 2000;
/**
 * Normally the player's own node ends a run whose inputs have stopped. If a run's checkpoint falls this far behind,
 * that node must have died, and any node may end the run.
 */
const ABANDONED_AFTER_TICKS = CUT_AFTER_TICKS + UNSETTLED_TICKS + ticksIn(CHECKPOINT_MS + 1000);

/** What a node can tell of the world outside the room. */
export interface Outlook {
  now: number;
  /** Whether a seat's connection is there. Undefined if only another node can tell. */
  isConnected(seat: Seat): boolean | undefined;
  /** The database has just been out of reach, so an old checkpoint says nothing about its node. */
  isRecovering: boolean;
}

/**
 * The next change that time or a lost connection calls for, or null. No node owns a room: every node that has one of
 * its players asks this, and the first to store the change wins.
 */
export function dueChange(room: Room, { now, isConnected, isRecovering }: Outlook): (() => unknown) | null {
  for (const seat of room.seats) {
    if (isConnected(seat) === (seat.awaySince !== null)) return () => (seat.awaySince = seat.awaySince ? null : now);
    if (isAwayFor(seat, SEAT_KEPT_MS, now)) return () => dropSeat(room, seat);
  }
  const host = rightfulHost(room, now);
  if ((host?.id ?? null) !== room.host) return () => (room.host = host?.id ?? null);
  if (host && claimsRoom(room, host)) return () => giveRoomTo(room, host);

  const { match } = room;
  if (!match || match.isOver) return null;
  if (match.round.endedAt !== null) {
    if (now < match.round.endedAt + BREAK_MS) return null;
    return readyPlayers(room, now).length > 0 ? () => startRound(room, now) : () => (match.isOver = true);
  }
  const playing = stillPlaying(room);
  if (playing.length === 0) return () => endRound(match, now);
  const oldest = ticksInto(match.round, now) - ABANDONED_AFTER_TICKS;
  const abandoned = playing.find((seat) => (room.checkpoints[seat]?.result.ticks ?? 0) < oldest);
  return abandoned === undefined || isRecovering ? null : () => closeRun(room, abandoned);
}

export function makeDueChanges(room: Room, outlook: Outlook): void {
  for (let change; (change = dueChange(room, outlook));) change();
}
