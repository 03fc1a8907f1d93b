import { randomBytes } from "node:crypto";
import type { Result, RoomMatch } from "../../online/protocol";
import { Refusal } from "../../online/refusal";
import { countedScore, placesIn } from "../../online/ranking";
import { emptyResultIn } from "./plan";
import { stillPlaying, type Room, type Seat } from "./room";
import { isAround } from "./seating";

/** Long enough for the three beats of the countdown, and for the announcement to reach everybody before them. */
const COUNTDOWN_MS = 3600;

export function readyPlayers({ seats }: Room, now: number): Seat[] {
  return seats.filter((seat) => !seat.isScreen && isAround(seat, now));
}

/** The next round of the match, or the first of a new one. */
export function startRound(room: Room, now: number): void {
  if (room.match?.round.endedAt === null) throw new Refusal("roundUnderWay");
  const players = readyPlayers(room, now);
  if (players.length === 0) throw new Refusal("noPlayers");
  const going = room.match?.isOver === false ? room.match : null;
  const standings = going?.standings ?? [];
  if (!going) {
    room.players = {};
    for (const removal of room.removals) removal.standing = null;
  }
  for (const { id, player, name, character, outfit } of players) {
    if (!room.players[id]) standings.push({ seat: id, name, character, outfit, points: 0, score: 0 });
    Object.assign(
      standings.find(({ seat }) => seat === id)!,
      { name, character, outfit },
    );
    room.players[id] = player;
  }
  const round = {
    id: room.version + 1,
    number: (going?.round.number ?? 0) + 1,
    seed: randomBytes(9).toString("base64url"),
    startsAt: now + COUNTDOWN_MS,
    endedAt: null,
    entrants: players.map(({ id }) => id),
    results: {},
  };
  room.match = { settings: going?.settings ?? room.settings, standings, round, isOver: false };
  room.checkpoints = {};
}

/** Records a run's result, unless it has one already. If none is given, the run ends at its last checkpoint. */
export function closeRun(room: Room, seat: number, result?: Result): void {
  if (!stillPlaying(room).includes(seat)) return;
  room.match!.round.results[seat] = result ?? room.checkpoints[seat]?.result ?? emptyResultIn(room.match!);
  delete room.checkpoints[seat];
}

export function endRound(match: RoomMatch, now: number): void {
  match.round.endedAt = now;
  match.isOver = match.round.number >= match.settings.rounds || match.round.stoppedAt !== undefined;
  for (const placed of placesIn(match.round)) {
    const standing = match.standings.find(({ seat }) => seat === placed.seat)!;
    standing.points += placed.points;
    standing.score += countedScore(placed);
  }
}

/** Ends a match. A round that is under way counts as far as it has come, and one in its countdown does not count. */
export function stopMatch({ match }: Room, now: number): void {
  if (!match) throw new Refusal("noMatch");
  const { round } = match;
  if (round.endedAt !== null) match.isOver = true;
  else round.stoppedAt ??= now;
  if (round.endedAt === null && now <= round.startsAt) round.entrants = [];
}
