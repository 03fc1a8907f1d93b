import { MAX_PLAYERS_IN_ROOM, type Profile } from "../../online/protocol";
import { Refusal } from "../../online/refusal";
import { MAX_NAME_LENGTH, shorten } from "../../recording/name-length";
import { isSameName, lookOf } from "../names/look-alike";
import type { Removal, Room, Seat } from "./room";

const MAX_SCREENS = 5;
/** Whoever has been away for less than this is probably reloading, and stays the host and in the next round. */
const BRIEF_ABSENCE_MS = 5000;
/** A seat is kept for this long. In a full room it gives way sooner. */
export const SEAT_KEPT_MS = 600_000;
const SEAT_KEPT_WHEN_FULL_MS = 60_000;

/** Somebody who asks about a room. `keys` are the digests of all their keys, with the main one first. */
export interface Visitor {
  keys: readonly string[];
  tab: string;
}

export type Arrival = Visitor & Pick<Seat, "connection" | "node"> & { profile: Profile };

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
export function findSeat({ seats }: Room, { keys, tab }: Visitor): Seat | undefined {
  const own = seats.filter(({ player }) => keys.includes(player));
  return own.find((seat) => seat.tab === tab) ?? own.find(({ awaySince }) => awaySince !== null);
}

export function isOwnedBy({ owner }: Room, { keys }: Visitor): boolean {
  return owner !== null && keys.includes(owner);
}

function removalOf({ removals }: Room, { keys }: Visitor): Removal | undefined {
  const own = removals.filter(({ player }) => keys.includes(player));
  return own.find(({ isLetBack }) => !isLetBack) ?? own[0];
}

/** Why a connection has lost its seat. Null while the seat is still its own. */
export function whyUnseated({ seats, erased }: Room, id: number, connection: string): Refusal | null {
  const seat = seats.find((each) => each.id === id);
  if (!seat) return new Refusal(erased.some((each) => each.id === id) ? "nameErased" : "removed");
  return seat.connection === connection ? null : new Refusal("otherTab");
}

/** Why a visitor would be turned away, other than for want of space. The owner never is. */
export function whyShutOut(room: Room, visitor: Visitor): Refusal | null {
  if (room.erased.some(({ tab }) => tab === visitor.tab)) return new Refusal("nameErased");
  if (findSeat(room, visitor) || isOwnedBy(room, visitor)) return null;
  const removal = removalOf(room, visitor);
  if (removal) return removal.isLetBack ? null : new Refusal("banned");
  return room.isLocked ? new Refusal("roomLocked") : null;
}

/** The seat that a player had in the latest match before they left, so that their points are theirs again. */
function formerSeatOf(room: Room, visitor: Visitor): number | undefined {
  const isFree = (id: number): boolean => !room.seats.some((seat) => seat.id === id);
  const left = room.match?.standings.find(({ seat }) => visitor.keys.includes(room.players[seat]!) && isFree(seat));
  return (left ?? removalOf(room, visitor)?.standing)?.seat;
}

/** After an import a player can have another main key than the one that the room knows them by. */
function adoptMainKey(room: Room, { keys }: Visitor): void {
  const adopt = (player: string): string => (keys.includes(player) ? keys[0]! : player);
  room.owner &&= adopt(room.owner);
  for (const seat of room.seats) seat.player = adopt(seat.player);
  for (const [seat, player] of Object.entries(room.players)) room.players[Number(seat)] = adopt(player);
}

export function takeSeat(room: Room, arrival: Arrival, now: number): Seat {
  const refusal = whyShutOut(room, arrival);
  if (refusal) throw refusal;
  const { keys, profile, ...link } = arrival;
  const [player, kept, removal] = [keys[0]!, findSeat(room, arrival), removalOf(room, arrival)];
  const id = formerSeatOf(room, arrival) ?? room.nextSeat;
  const seat = kept ?? { id, player, ...profile, ...link, awaySince: null };
  // The owner's first seat is over the limit if need be. This is the last step that can refuse.
  const isOwnersFirst =
    isOwnedBy(room, arrival) && !room.seats.some((other) => other !== seat && keys.includes(other.player));
  if (!isOwnersFirst) makeSpace(room, seat, profile, now);

  adoptMainKey(room, arrival);
  room.removals = room.removals.filter((each) => !keys.includes(each.player));
  if (!kept) room.seats.push(seat);
  if (seat.id === room.nextSeat) room.nextSeat++;
  if (removal?.standing?.seat === seat.id) {
    room.match!.standings.push(removal.standing);
    room.players[seat.id] = player;
  }
  applyProfile(room, seat, profile);
  return Object.assign(seat, link, { awaySince: null });
}

/** Throws a `Refusal` if a seat that is new, or changes its kind, would be one too many. */
function makeSpace(room: Room, seat: Seat, { isScreen }: Profile, now: number): void {
  if (room.seats.includes(seat) && seat.isScreen === isScreen) return;
  const alike = room.seats.filter((other) => other.isScreen === isScreen);
  const limit = isScreen ? MAX_SCREENS : MAX_PLAYERS_IN_ROOM;
  if (alike.length < limit) return;
  const unused = alike.find((other) => isAwayFor(other, SEAT_KEPT_WHEN_FULL_MS, now));
  if (!unused) throw new Refusal(isScreen ? "roomFullOfScreens" : "roomFull", limit);
  dropSeat(room, unused);
}

function applyProfile(room: Room, seat: Seat, profile: Profile): void {
  Object.assign(seat, profile, { name: distinctName(room, seat, profile.name) });
  const standing = room.match?.standings.find((each) => each.seat === seat.id);
  if (standing) standing.name = seat.name;
}

export function setProfile(room: Room, seat: Seat, profile: Profile, now: number): void {
  makeSpace(room, seat, profile, now);
  applyProfile(room, seat, profile);
}

/** The wanted name or, if another seat or another player's standing has it, that name with a number. */
function distinctName({ seats, match, players }: Room, own: Seat, wanted: string): string {
  const standings = match?.standings.filter(({ seat }) => players[seat] !== own.player) ?? [];
  const others = [...seats.filter((seat) => seat !== own), ...standings];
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
