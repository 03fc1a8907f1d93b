import { Refusal } from "../../online/refusal";
import { bansOf, publicIdOf, type Room, type Seat } from "./room";
import { dropSeat, isAround } from "./seating";

// Who is in charge of a room, and how players are taken out of it.

/** How many removals, and how many erased seats, a room remembers. */
const REMEMBERED = 200;

/** Somebody whose name a room shows. */
export type Named = Pick<Seat, "player" | "name">;

/** The owner whenever they are around. Otherwise whoever has been here longest stands in, even a big screen. */
export function rightfulHost({ seats, owner, ownerSeat }: Room, now: number): Seat | undefined {
  const around = seats.filter((seat) => isAround(seat, now));
  return around.find(({ id }) => id === ownerSeat) ?? around.find(({ player }) => player === owner) ?? around[0];
}

/** Whether the host is about to become the owner, or the tab that the owner hosts from. */
export function claimsRoom({ seats, owner, ownerSeat }: Room, host: Seat): boolean {
  if (owner === null) return host.awaySince === null;
  return host.player === owner && !seats.some(({ id }) => id === ownerSeat);
}

export function giveRoomTo(room: Room, { id, player }: Seat): void {
  [room.owner, room.ownerSeat] = [player, id];
}

export function handOver(room: Room, host: Seat, id: number): void {
  if (host.player !== room.owner) throw new Refusal("notOwner");
  const seat = room.seats.find((each) => each.id === id);
  if (!seat) throw new Refusal("noSuchPlayer");
  giveRoomTo(room, seat);
}

/** Everybody who has a seat or, having left, a standing. `id` is that of the seat. */
function everybodyIn({ seats, match, players }: Room): (Named & { id: number })[] {
  return [...seats, ...(match?.standings ?? []).map(({ seat, name }) => ({ id: seat, name, player: players[seat]! }))];
}

/** Takes these seats out of the room, and their names out of its match. */
function takeOut(room: Room, ids: readonly number[]): void {
  for (const seat of room.seats.filter(({ id }) => ids.includes(id))) dropSeat(room, seat);
  for (const id of ids) delete room.players[id];
  room.leagueVersion++;
  const { match } = room;
  if (!match) return;
  match.standings = match.standings.filter(({ seat }) => !ids.includes(seat));
  match.round.entrants = match.round.entrants.filter((seat) => !ids.includes(seat));
}

/** Removes a player with all their tabs, and keeps them out until a host lets them back in. */
export function removePlayer(room: Room, host: Seat, { player, name }: Named): void {
  if (player === room.owner || player === host.player) throw new Refusal("ownerStays");
  const ids = everybodyIn(room).flatMap((each) => (each.player === player ? each.id : []));
  const earlier = room.removals.find((each) => each.player === player);
  const standing = room.match?.standings.find(({ seat }) => ids.includes(seat)) ?? earlier?.standing ?? null;
  const removal = { player, name, standing, isByOwner: host.player === room.owner, isLetBack: false };
  takeOut(room, ids);
  room.removals = [...room.removals.filter((each) => each !== earlier), removal].slice(-REMEMBERED);
}

/** Removes whoever has a seat or a standing. A seat that has gone already is no fault: a tap may have come twice. */
export function removeSeat(room: Room, host: Seat, id: number): void {
  const found = everybodyIn(room).find((each) => each.id === id);
  if (!found) return;
  // Another tab on the host's own device is only closed.
  if (found.player === host.player && id !== host.id) takeOut(room, [id]);
  else removePlayer(room, host, found);
}

export function letBack(room: Room, host: Seat, publicId: string): void {
  const removal = bansOf(room).find(({ player }) => publicIdOf(room.code, player) === publicId);
  if (removal?.isByOwner && host.player !== room.owner) throw new Refusal("notOwner");
  if (removal) removal.isLetBack = true;
}

/** Leaves nothing in a room of those whose names have been deleted, other than a ban. Says whether any were there. */
export function eraseNames(room: Room, isErased: (who: Named) => boolean): boolean {
  const ids = everybodyIn(room).flatMap((each) => (isErased(each) ? each.id : []));
  const removals = room.removals.filter(isErased);
  const tabs = room.seats.filter(({ id }) => ids.includes(id)).map(({ id, tab }) => ({ id, tab }));
  room.erased = [...room.erased, ...tabs].slice(-REMEMBERED);
  for (const removal of removals) Object.assign(removal, { name: "", standing: null });
  takeOut(room, ids);
  return ids.length + removals.length > 0;
}
