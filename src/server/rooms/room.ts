import { GAME_IDS } from "../../games/list";
import {
  ROUND_SECONDS,
  type Profile,
  type Result,
  type RoomMatch,
  type RoomSettings,
  type RoomView,
} from "../../online/protocol";

export interface Seat extends Profile {
  id: number;
  /** Digests of the device's key, and of that with the tab's. */
  player: string;
  tab: string;
  /** The id of the connection that last took this seat, and of the node that has that connection. */
  connection: string;
  node: string;
  awaySince: number | null;
}

/** How far a run has been verified. Another node can take it up from here, and check that its past is the same. */
export interface Checkpoint {
  result: Result;
  inputsDigest: string;
}

/** A room's stored state, which is everything but its inputs and its league. Any node may change it: see `saveRoom`. */
export interface Room {
  code: string;
  /** Raised by one each time that the room is stored. */
  version: number;
  host: number | null;
  isLocked: boolean;
  settings: RoomSettings;
  seats: Seat[];
  nextSeat: number;
  /** Players whom a host has removed. */
  banned: string[];
  match: RoomMatch | null;
  /**
   * Both are by seat. `players` has the player behind each standing, and `checkpoints` each unfinished run of the
   * round.
   */
  players: Record<number, string>;
  checkpoints: Record<number, Checkpoint>;
}

export function createRoom(code: string, version: number = 0): Room {
  return {
    code,
    version,
    host: null,
    isLocked: false,
    settings: { mode: GAME_IDS[0], level: null, rounds: 3, seconds: ROUND_SECONDS.usual },
    seats: [],
    nextSeat: 1,
    banned: [],
    match: null,
    players: {},
    checkpoints: {},
  };
}

export function viewOf({ code, host, isLocked, settings, seats, match }: Room): RoomView {
  const shown = seats.map(({ id, name, character, outfit, isScreen, awaySince }) => {
    return { id, name, character, outfit, isScreen, isAway: awaySince !== null };
  });
  return { code, host, isLocked, settings, seats: shown, match };
}

/** The entrants of the round under way who have no result yet. */
export function stillPlaying({ match }: Room): number[] {
  return match?.round.endedAt === null ? match.round.entrants.filter((seat) => !match.round.results[seat]) : [];
}

export function endsMatch(before: Room, after: Room): boolean {
  return after.match?.isOver === true && !before.match?.isOver;
}
