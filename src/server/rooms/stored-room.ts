import type { Result, RoomMatch } from "../../online/protocol";
import { emptyResultIn, isPlayable } from "./plan";
import { createRoom, type Room } from "./room";

// A stored room may have been written by an earlier release, or by a build that had other games.

/** All that a server of version 1 stored of a run. */
type OldResult = Pick<Result, "score" | "ticks" | "end"> & { perfects: number };
type OldRoom = Pick<Room, "code" | "host"> & { banned: string[] };

/** The run's inputs were not stored, so its score stands in for its distance, and a finish counts as one star. */
function upgradeResult(stored: Result | OldResult, match: RoomMatch): Result {
  if ("distance" in stored) return stored;
  const { distance, perfects } = emptyResultIn(match);
  const isFinished = stored.end === "finished";
  return {
    ...stored,
    distance: distance === null ? null : stored.score,
    isFinished,
    stars: Number(isFinished),
    fish: 0,
    perfects: perfects === null ? null : stored.perfects,
  };
}

/** A server of version 1 knew no owner, and kept only the keys of those who were removed. Its host is first in line. */
function upgradeRoom(stored: Room | OldRoom): Room {
  if (!("banned" in stored)) return stored;
  const { banned, ...rest } = stored;
  const removals = banned.map((player) => ({ player, name: "", isByOwner: true, isLetBack: false, standing: null }));
  return { ...createRoom(stored.code), ...rest, ownerSeat: stored.host, removals };
}

/** Reads a room's stored state. It keeps the seats in any case, but drops a match that this build cannot play. */
export function parseRoom(state: string): Room {
  const room = upgradeRoom(JSON.parse(state));
  if (!isPlayable(room.settings)) room.settings = createRoom(room.code).settings;
  const { match } = room;
  if (!match || !isPlayable(match.settings)) {
    const removals = room.removals.map((removal) => ({ ...removal, standing: null }));
    return { ...room, match: null, players: {}, checkpoints: {}, removals };
  }
  const { results } = match.round;
  for (const [seat, result] of Object.entries(results)) results[Number(seat)] = upgradeResult(result, match);
  for (const checkpoint of Object.values(room.checkpoints)) checkpoint.result = upgradeResult(checkpoint.result, match);
  return room;
}
