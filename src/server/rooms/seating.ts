import { MAX_PLAYERS_IN_ROOM, type Profile } from "../../online/protocol";
import { Refusal } from "../../online/refusal";
import { MAX_NAME_LENGTH, shorten } from "../../recording/name-length";
import { isSameName, lookOf } from "../names/look-alike";
import type { Room, Seat } from "./room";

const MAX_SCREENS = 5;
const BANS_KEPT = 200;
/** Whoever has been away for less than this is probably reloading, and stays the host and in the next round. */
const BRIEF_ABSENCE_MS = 5000;
/** A seat is kept for this long. In a full room it gives way sooner. */
export const SEAT_KEPT_MS = 600_000;
const SEAT_KEPT_WHEN_FULL_MS = 60_000;

export type Arrival = Pick<Seat, "player" | "tab" | "connection" | "node"> & { profile: Profile };

export function isAwayFor({ awaySince }: Seat, milliseconds: number, now: number): boolean {
  return awaySince !== null && now - awaySince >= milliseconds;
}

export function isAround(seat: Seat, now: number): boolean {
  return !isAwayFor(seat, BRIEF_ABSENCE_MS, now);
}

/**
 * The seat that an arriving player already has. Two open tabs of one device are two players, but a new tab takes over a
 * seat of its device that is marked as away.
 */
export function findSeat({ seats }: Room, { player, tab }: Pick<Arrival, "player" | "tab">): Seat | undefined {
  return seats.find((seat) => seat.tab === tab) ?? seats.find((seat) => seat.player === player && seat.awaySince);
}

/** Why a connection has lost its seat. Null while the seat is still its own. */
export function whyUnseated({ seats }: Room, id: number, connection: string): Refusal | null {
  const seat = seats.find((each) => each.id === id);
  if (!seat) return new Refusal("removed");
  return seat.connection === connection ? null : new Refusal("otherTab");
}

export function takeSeat(room: Room, { profile, ...identity }: Arrival, now: number): Seat {
  const kept = findSeat(room, identity);
  if (!kept && room.banned.includes(identity.player)) throw new Refusal("banned");
  if (!kept && room.isLocked) throw new Refusal("roomLocked");
  const seat = kept ?? { id: room.nextSeat, ...profile, ...identity, awaySince: null };
  // This is the last step that can refuse, so the room is changed only after it.
  setProfile(room, seat, profile, now);
  if (!kept) {
    room.seats.push(seat);
    room.nextSeat++;
  }
  return Object.assign(seat, identity, { awaySince: null });
}

export function setProfile(room: Room, seat: Seat, profile: Profile, now: number): void {
  const alike = room.seats.filter((other) => other !== seat && other.isScreen === profile.isScreen);
  const limit = profile.isScreen ? MAX_SCREENS : MAX_PLAYERS_IN_ROOM;
  if (alike.length >= limit) {
    const unused = alike.find((other) => isAwayFor(other, SEAT_KEPT_WHEN_FULL_MS, now));
    if (!unused) throw new Refusal(profile.isScreen ? "roomFullOfScreens" : "roomFull", limit);
    dropSeat(room, unused);
  }
  Object.assign(seat, profile, { name: distinctName(room, seat, profile.name) });
}

/** The wanted name or, if another seat or standing has it, that name with a number. */
function distinctName({ seats, match }: Room, { id }: Seat, wanted: string): string {
  const others = [
    ...seats.filter((seat) => seat.id !== id),
    ...(match?.standings ?? []).filter(({ seat }) => seat !== id),
  ];
  const taken = [...new Set(others.map(({ name }) => name))].map(lookOf);
  for (let count = 1; ; count++) {
    const number = count === 1 ? "" : ` ${count}`;
    const name = shorten(wanted, MAX_NAME_LENGTH, number.length) + number;
    const look = lookOf(name);
    if (!taken.some((other) => isSameName(look, other))) return name;
  }
}

export function dropSeat(room: Room, seat: Seat): void {
  room.seats = room.seats.filter((other) => other !== seat);
  // Nobody would be left to unlock it.
  if (room.seats.length === 0) room.isLocked = false;
}

/** Removes a player for the host. They cannot join again, and their name is also taken out of the match. */
export function removeSeat(room: Room, host: Seat, id: number): void {
  const seat = room.seats.find((each) => each.id === id);
  if (!seat || seat === host) throw new Refusal("noSuchPlayer");
  dropSeat(room, seat);
  if (seat.player !== host.player) room.banned = [...room.banned, seat.player].slice(-BANS_KEPT);
  const { match } = room;
  if (!match) return;
  match.standings = match.standings.filter((standing) => standing.seat !== id);
  match.round.entrants = match.round.entrants.filter((entrant) => entrant !== id);
}

/** The seat that should be the host: the present host while they are around, and then whoever has been here longest. */
export function rightfulHost({ seats, host }: Room, now: number): number | null {
  if (seats.some((seat) => seat.id === host && isAround(seat, now))) return host;
  const present = seats.filter(({ awaySince }) => awaySince === null);
  return (present.find(({ isScreen }) => !isScreen) ?? present[0] ?? seats.find(({ id }) => id === host))?.id ?? null;
}
