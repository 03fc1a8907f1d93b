import {
  parseMessage,
  ReportSchema,
  RequestSchema,
  type JoinRequest,
  type Request,
  type Welcome,
} from "../../online/protocol";
import { Refusal } from "../../online/refusal";
import { digest } from "../digest";
import { TrafficLimit, type Limits } from "../limits";
import { asRefusal } from "../services";
import type { Connection } from "./cluster";
import type { RoomDirectory } from "./directory";
import type { LiveRoom } from "./live-room";
import { isPlayable } from "./plan";
import { viewOf, type Room, type Seat } from "./room";
import { startRound, stopMatch } from "./rounds";
import { dropSeat, findSeat, removeSeat, setProfile, takeSeat } from "./seating";

/** A connection that is in no room is closed after this long. */
const IDLE_MS = 60_000;

export interface GuestServices {
  directory: RoomDirectory;
  limits: Limits;
  address: string;
  networkUrl: string | null;
}

/** Serves one connection. It can act only for its own seat, because no message names a room or a player to act as. */
export class Guest {
  private joined: { live: LiveRoom; seat: number } | null = null;
  private lastAnswer: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly connection: Connection,
    private readonly services: GuestServices,
  ) {
    const idleTimer = setInterval(() => this.membership || connection.disconnect(true), IDLE_MS);
    connection.on("disconnect", () => {
      clearInterval(idleTimer);
      this.joined?.live.release(connection);
      // Socket.IO would keep the WebSocket open for other namespaces, where no limit applies.
      connection.conn.close();
    });
    const traffic = new TrafficLimit();
    // An empty message comes with no data at all.
    connection.conn.on("data", ({ length }: string | Buffer = "") => {
      if (connection.connected && !traffic.allows(length)) this.dismiss(new Refusal("tooFast"));
    });
    connection.on("request", (message: unknown, answer: unknown) => {
      if (typeof answer !== "function") return this.dismiss(new Refusal("badMessage"));
      this.serve(message).then(
        (value) => answer({ value }),
        (error) => answer(asRefusal(error).asAnswer()),
      );
    });
    connection.on("report", (...message: unknown[]) => {
      try {
        this.joined?.live.report(connection, ...parseMessage(ReportSchema, message));
      } catch (error) {
        this.dismiss(error);
      }
    });
  }

  private get membership(): { live: LiveRoom; seat: number } | null {
    return this.joined?.live.has(this.connection) ? this.joined : null;
  }

  private dismiss(error: unknown): void {
    this.connection.emit("dismissed", asRefusal(error).toData());
    this.connection.disconnect(true);
  }

  private async serve(message: unknown): Promise<unknown> {
    await this.services.limits.requests.take(this.connection.id);
    const request = parseMessage(RequestSchema, message);
    if (request.type === "time") return Date.now();
    // Requests are performed one after another, so a connection never has more than one waiting for its room or the
    // database.
    const answer = this.lastAnswer.then(() => this.perform(request));
    this.lastAnswer = answer.catch(() => {});
    return answer;
  }

  private async perform(request: Request): Promise<unknown> {
    const { directory, address } = this.services;
    if (!this.connection.connected) return undefined;
    if (request.type === "find") return (await this.lookUp(request.code, () => false)) !== null;
    if (request.type === "join") return this.join(request);
    if (!this.membership) throw new Refusal("notInRoom");
    const { live, seat } = this.membership;
    if (request.type === "league") return directory.services.storage.call(address, "readLeague", live.room.code);
    if (request.type === "leave") {
      live.round?.abandon(seat, true, Date.now());
      live.release(this.connection);
    }
    return live.changeAs(this.connection, (room, own, now) => changeRoom(request, room, own, now));
  }

  /**
   * Finds a room by its code, and counts wrong codes. Once an address is over that limit, right codes are refused too,
   * or a guesser could tell them from wrong ones. A player who already has a seat in the room is exempt.
   */
  private async lookUp(code: string, hasSeat: (room: Room) => boolean): Promise<Room | null> {
    const { directory, limits, address } = this.services;
    await limits.reads.take(address);
    const room = await directory.find(code, address);
    // Repeating one wrong code tells a guesser nothing new, so it counts only once.
    const isNewMiss = !room && (await limits.wrongCodes.charge(`${address} ${code}`, 1)) === 1;
    if (!room || !hasSeat(room)) await limits.wrongCodes.take(address, Number(isNewMiss));
    return room;
  }

  private async join({ code, mayCreate, key, tab, profile, round }: JoinRequest): Promise<Welcome> {
    if (this.membership) throw new Refusal("alreadyInRoom");
    const { connection } = this;
    const { directory, limits, address, networkUrl } = this.services;
    const { node } = directory.services.cluster;
    const arrival = { player: digest(key), tab: digest(key + tab), connection: connection.id, node, profile };
    let room = code === null ? null : await this.lookUp(code, (found) => findSeat(found, arrival) !== undefined);
    if (!room && !mayCreate) throw new Refusal("noSuchRoom");
    if (!room) await limits.newRooms.take(address);
    // Each new seat can add a row to a league, so this also bounds what an address can store in rooms.
    const isNewSeat = !room || !findSeat(room, arrival);
    if (isNewSeat) await limits.newSeats.check(address);
    room ??= await directory.create(code, address);

    const live = directory.open(room, address);
    const seat = await live.admit(connection, (latest, now) => takeSeat(latest, arrival, now));
    this.joined = { live, seat };
    if (isNewSeat) void limits.newSeats.charge(address, 1);
    if (!connection.connected) live.release(connection);
    if (round !== live.round?.id) live.round?.abandon(seat, false, Date.now());
    return { seat, room: viewOf(live.room), inputs: live.round?.history ?? [], networkUrl };
  }
}

function changeRoom(request: Request, room: Room, seat: Seat, now: number): void {
  if (request.type === "profile") return setProfile(room, seat, request.profile, now);
  if (request.type === "leave") return dropSeat(room, seat);
  if (room.host !== seat.id) throw new Refusal("notHost");
  if (request.type === "start") startRound(room, now);
  else if (request.type === "stop") stopMatch(room);
  else if (request.type === "lock") room.isLocked = request.isLocked;
  else if (request.type === "remove") removeSeat(room, seat, request.seat);
  else if (request.type === "configure") {
    if (!isPlayable(request.settings)) throw new Refusal("noSuchLevel");
    room.settings = request.settings;
  }
}
