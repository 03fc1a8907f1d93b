import {
  parseMessage,
  ReportSchema,
  RequestSchema,
  type Found,
  type JoinRequest,
  type Request,
  type Welcome,
} from "../../online/protocol";
import { Refusal } from "../../online/refusal";
import { digest, digestsOf } from "../digest";
import { TrafficLimit, type Limits } from "../limits";
import { asRefusal } from "../services";
import type { Connection } from "./cluster";
import type { RoomDirectory } from "./directory";
import { checkNextLevel, serveMember, type Member } from "./member-requests";
import { viewOf, type Room } from "./room";
import { findSeat, isOwnedBy, takeSeat, whyShutOut, type Visitor } from "./seating";

/** A connection that is in no room is closed after this long. */
const IDLE_MS = 60_000;

export interface GuestServices {
  directory: RoomDirectory;
  limits: Limits;
  address: string;
  networkUrl: string | null;
  filtersNames: boolean;
}

/** Serves one connection. It can act only for its own seat, because no message names a room or a player to act as. */
export class Guest {
  private joined: Member | null = null;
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

  private get membership(): Member | null {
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
    if (!this.connection.connected) return undefined;
    if (request.type === "find") return this.find(request.code, request.credential);
    if (request.type === "join") return this.join(request);
    if (!this.membership) throw new Refusal("notInRoom");
    return serveMember(this.membership, request);
  }

  /** Every key of the player who has this credential. */
  private keysOf(credential: string): Promise<string[]> {
    const { directory, address } = this.services;
    return directory.services.storage.call(address, "allKeysOf", { keys: digestsOf(credential), address });
  }

  /**
   * Finds a room by its code, and counts wrong codes. Once an address is over that limit, right codes are refused too,
   * or a guesser could tell them from wrong ones. The room's owner is exempt, as is a player who has a seat in it.
   */
  private async lookUp(code: string, visitor: Visitor): Promise<Room | null> {
    const { directory, limits, address } = this.services;
    const room = await directory.find(code, address);
    // Repeating one wrong code tells a guesser nothing new, so it counts only once.
    const isNewMiss = !room && (await limits.wrongCodes.charge(`${address} ${code}`, 1)) === 1;
    const belongs = room && (findSeat(room, visitor) || isOwnedBy(room, visitor));
    if (!belongs) await limits.wrongCodes.take(address, Number(isNewMiss));
    return room;
  }

  private async find(code: string, credential: string | undefined): Promise<Found> {
    await this.services.limits.reads.take(this.services.address);
    const visitor = { keys: credential ? await this.keysOf(credential) : [], tab: "" };
    const room = await this.lookUp(code, visitor);
    return { exists: room !== null, refusal: (room && whyShutOut(room, visitor)?.toData()) ?? null };
  }

  private async join({ code, mayCreate, credential, tab, profile, round }: JoinRequest): Promise<Welcome> {
    if (this.membership) throw new Refusal("alreadyInRoom");
    const { connection } = this;
    const { directory, limits, address, networkUrl, filtersNames } = this.services;
    const { cluster, storage } = directory.services;
    await limits.reads.take(address);
    const keys = await this.keysOf(credential);
    const arrival = { keys, tab: digest(tab), connection: connection.id, node: cluster.node, profile };
    let room = code === null ? null : await this.lookUp(code, arrival);
    if (!room && !mayCreate) throw new Refusal("noSuchRoom");
    const checkName = (name: string): Promise<void> =>
      storage.call(address, "checkRoomName", keys[0]!, { name, isFiltered: filtersNames });
    await checkName(profile.name);
    if (!room) await limits.newRooms.take(address);
    // Each new seat can add a row to a league, so this also bounds what an address can store in rooms.
    const isNewSeat = !room || !findSeat(room, arrival);
    if (isNewSeat) await limits.newSeats.check(address);
    room ??= await directory.create(code, keys[0]!, address);

    const live = directory.open(room, address);
    const seat = await live.admit(connection, (latest, now) => takeSeat(latest, arrival, now));
    const readLeague = (): ReturnType<Member["readLeague"]> => storage.call(address, "readLeague", live.room.code);
    const readLevel: Member["readLevel"] = (level) => storage.call(address, "readLevel", level, null);
    this.joined = { live, connection, seat, keys, checkName, readLeague, readLevel };
    if (isNewSeat) void limits.newSeats.charge(address, 1);
    if (!connection.connected) live.release(connection);
    // Whoever joins is not shown a level that has left the shelf.
    await checkNextLevel(this.joined).catch(() => {});
    if (round !== live.round?.id) live.round?.abandon(seat, false, Date.now());
    return { seat, room: viewOf(live.room), inputs: live.round?.history ?? [], networkUrl };
  }
}
