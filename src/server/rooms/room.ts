import { GAME_IDS } from "../../games/list";
import {
  ROUND_SECONDS,
  type Profile,
  type Result,
  type RoomMatch,
  type RoomSettings,
  type RoomView,
  type Standing,
} from "../../online/protocol";
import { digest } from "../digest";

export interface Seat extends Profile {
  id: number;
  /** Digests of the player's main key, and of the tab's key. */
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

/** A player whom a host has removed. */
export interface Removal {
  player: string;
  name: string;
  /** Then a host who only stands in for the owner cannot undo it. */
  isByOwner: boolean;
  /** They may join again, even while the room is locked. */
  isLetBack: boolean;
  /** Their place in the latest match, which they get back if they return. */
  standing: Standing | null;
}

/** A room's stored state, which is everything but its inputs and its league. Any node may change it: see `saveRoom`. */
export interface Room {
  code: string;
  /** Raised by one each time that the room is stored. */
  version: number;
  /** The player who made the room or was handed it. It is null in a room from an earlier release, until it has a host. */
  owner: string | null;
  /** If the owner has several tabs in the room, this one is the host. */
  ownerSeat: number | null;
  host: number | null;
  isLocked: boolean;
  settings: RoomSettings;
  seats: Seat[];
  nextSeat: number;
  removals: Removal[];
  /** The latest seats whose names were deleted. Their tabs must not bring those names back by reconnecting. */
  erased: Pick<Seat, "id" | "tab">[];
  leagueVersion: number;
  match: RoomMatch | null;
  /**
   * Both are by seat. `players` has the player behind each standing, and `checkpoints` each unfinished run of the
   * round.
   */
  players: Record<number, string>;
  checkpoints: Record<number, Checkpoint>;
}

export function createRoom(code: string, version: number = 0, owner: string | null = null): Room {
  return {
    code,
    version,
    owner,
    ownerSeat: null,
    host: null,
    isLocked: false,
    settings: { mode: GAME_IDS[0], level: null, rounds: 3, seconds: ROUND_SECONDS.usual },
    seats: [],
    nextSeat: 1,
    removals: [],
    erased: [],
    leagueVersion: 0,
    match: null,
    players: {},
    checkpoints: {},
  };
}

/** The removals that keep somebody out. */
export function bansOf({ removals }: Room): Removal[] {
  return removals.filter(({ isLetBack }) => !isLetBack);
}

export function viewOf(room: Room): RoomView {
  const { code, host, isLocked, settings, match, leagueVersion } = room;
  const seats = room.seats.map(({ id, name, character, outfit, isScreen, awaySince, player }) => {
    return { id, name, character, outfit, isScreen, isAway: awaySince !== null, isOwner: player === room.owner };
  });
  return { code, host, isLocked, settings, seats, match, removed: bansOf(room).length, leagueVersion };
}

/** The id by which pages know a player. It differs from room to room, and gives no key away. */
export function publicIdOf(code: string, player: string): string {
  return digest(`${code} ${player}`);
}

/** The entrants of the round under way who have no result yet. */
export function stillPlaying({ match }: Room): number[] {
  return match?.round.endedAt === null ? match.round.entrants.filter((seat) => !match.round.results[seat]) : [];
}

export function endsMatch(before: Room, after: Room): boolean {
  return after.match?.isOver === true && !before.match?.isOver;
}
