import type { Answers, Request, RoomSettings } from "../../online/protocol";
import { Refusal } from "../../online/refusal";
import type { ShelfLevel } from "../../online/shelf";
import type { ResultOf } from "../storage/operations";
import type { Connection } from "./cluster";
import { handOver, letBack, removePlayer, removeSeat } from "./hosting";
import type { LiveRoom } from "./live-room";
import { isPlayable } from "./plan";
import { bansOf, publicIdOf, type Room, type Seat } from "./room";
import { startRound, stopMatch } from "./rounds";
import { dropSeat, setProfile } from "./seating";

// What a connection can ask for once it has a seat.

export interface Member {
  live: LiveRoom;
  connection: Connection;
  seat: number;
  /** The digests of the player's keys. */
  keys: readonly string[];
  /** Rejects with a `Refusal` if this player cannot have that name. */
  checkName(name: string): Promise<void>;
  readLeague(): Promise<ResultOf<"readLeague">>;
  /** Rejects with a `Refusal` if no published level has that code. */
  readLevel(code: string): Promise<ShelfLevel>;
}

function requireHost(room: Room, seat: number): void {
  if (room.host !== seat) throw new Refusal("notHost");
}

function changeAsHost(request: Request, room: Room, host: Seat, now: number): void {
  requireHost(room, host.id);
  if (request.type === "start") startRound(room, now);
  else if (request.type === "stop") stopMatch(room, now);
  else if (request.type === "lock") room.isLocked = request.isLocked;
  else if (request.type === "remove") removeSeat(room, host, request.seat);
  else if (request.type === "letBack") letBack(room, host, request.player);
  else if (request.type === "handOver") handOver(room, host, request.seat);
}

async function configure({ live, connection, seat, readLevel }: Member, wanted: RoomSettings): Promise<void> {
  requireHost(live.room, seat);
  const found = wanted.code === undefined ? null : await readLevel(wanted.code);
  const settings = found ? { ...wanted, mode: found.mode, level: null, published: found.level } : wanted;
  if (!isPlayable(settings)) throw new Refusal("noSuchLevel");
  await live.changeAs(connection, (room, host) => {
    requireHost(room, host.id);
    room.settings = settings;
  });
}

/** A match goes on with a level that has been withdrawn or removed, but between matches the room drops it. */
export async function checkNextLevel({ live, connection, readLevel }: Member): Promise<void> {
  const { settings, match } = live.room;
  if (settings.code === undefined || match?.isOver === false) return;
  try {
    await readLevel(settings.code);
  } catch (error) {
    if ((error as Refusal).code === "levelGone")
      await live.changeAs(connection, (room) => {
        if (room.settings.code === settings.code)
          room.settings = { ...room.settings, code: undefined, published: undefined };
      });
    throw error;
  }
}

async function showLeague({ live, keys, readLeague }: Member): Promise<Answers["league"]> {
  return (await readLeague()).map(({ player, ...row }) => {
    return { ...row, id: publicIdOf(live.room.code, player), isOwn: keys.includes(player) };
  });
}

async function removeFromLeague({ live, connection, readLeague }: Member, id: string): Promise<void> {
  const row = (await readLeague()).find(({ player }) => publicIdOf(live.room.code, player) === id);
  await live.changeAs(connection, (room, host) => {
    requireHost(room, host.id);
    if (row) removePlayer(room, host, row);
  });
}

export async function serveMember(member: Member, request: Request): Promise<unknown> {
  const { live, connection, seat } = member;
  if (request.type === "start") await checkNextLevel(member);
  switch (request.type) {
    case "configure":
      return configure(member, request.settings);
    case "league":
      return showLeague(member);
    case "removeFromLeague":
      return removeFromLeague(member, request.player);
    case "removed":
      requireHost(live.room, seat);
      return bansOf(live.room).map(({ player, name }) => ({ id: publicIdOf(live.room.code, player), name }));
    case "profile":
      await member.checkName(request.profile.name);
      return live.changeAs(connection, (room, own, now) => setProfile(room, own, request.profile, now));
    case "leave":
      live.round?.abandon(seat, true, Date.now());
      live.release(connection);
      return live.changeAs(connection, dropSeat);
    default:
      return live.changeAs(connection, (room, own, now) => changeAsHost(request, room, own, now));
  }
}
