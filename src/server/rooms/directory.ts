import { Refusal } from "../../online/refusal";
import { randomCode } from "../codes";
import { MAX_OPEN_ROOMS, MAX_OPEN_ROOMS_PER_ADDRESS } from "../limits";
import { log, logError } from "../log";
import { Tally } from "../tally";
import { LiveRoom, type RoomServices } from "./live-room";
import type { Room } from "./room";

/** One timer serves all rooms: a timer for each took more CPU, in waking up. */
const TICK_MS = 100;
/** How often the database is asked for rooms that have lost a deleted name, and how far back it is asked. */
const ERASURES = { everyMs: 1000, withinMs: 60_000 };
const CODE_LENGTH = 6;

/** The rooms that this node has players in. */
export class RoomDirectory {
  private readonly rooms: Map<string, LiveRoom> = new Map();
  /** A room counts for the address that opened it on this node. */
  private readonly counts: Tally<string> = new Tally();
  private readonly timer: NodeJS.Timeout = setInterval(() => this.tick(), TICK_MS);
  /** It is infinite while the database is being asked. */
  private erasuresDueAt: number = 0;

  constructor(readonly services: RoomServices) {
    const { io } = services;
    io.on("changed", (code, version) => this.catchUp(code, version));
    io.on("inputs", (code, round, updates) => this.rooms.get(code)?.relay(round, updates));
    io.on("resend", (code) => this.rooms.get(code)?.resend());
  }

  async find(code: string, address: string): Promise<Room | null> {
    return this.rooms.get(code)?.room ?? this.services.storage.call(address, "loadRoom", code);
  }

  /** Creates a room with the wanted code or, if that is null, with a random one. */
  async create(wanted: string | null, owner: string, address: string): Promise<Room> {
    const code = wanted ?? randomCode(CODE_LENGTH);
    this.checkSpace(address);
    if (await this.services.storage.call(address, "insertRoom", code, owner)) log("A room was made.");
    else if (wanted === null) return this.create(null, owner, address);
    return (await this.find(code, address))!;
  }

  /**
   * Gives this node's live copy of a room, and makes one if need be. A copy that stays idle is dropped at the next
   * tick.
   */
  open(room: Room, address: string): LiveRoom {
    if (!this.rooms.has(room.code)) {
      this.checkSpace(address);
      // An address's rooms wait in a line of their own, so that its other requests cannot hold them up.
      const live = new LiveRoom(room, `${address} rooms`, this.services);
      this.rooms.set(room.code, live);
      this.counts.add(room.code, address);
    }
    return this.rooms.get(room.code)!;
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await Promise.all([...this.rooms.values()].map((live) => live.save()));
  }

  private checkSpace(address: string): void {
    if (this.counts.of(address) >= MAX_OPEN_ROOMS_PER_ADDRESS)
      throw new Refusal("tooManyOpenRooms", MAX_OPEN_ROOMS_PER_ADDRESS);
    if (this.rooms.size >= MAX_OPEN_ROOMS) throw new Refusal("serverFullOfRooms");
  }

  private catchUp(code: string, version: number): void {
    const live = this.rooms.get(code);
    if (live && live.room.version < version) live.reread();
  }

  private async followErasures(): Promise<void> {
    this.erasuresDueAt = Infinity;
    const asked = this.services.storage.call("erasures", "findErasedRooms", Date.now() - ERASURES.withinMs);
    for (const { code, version } of (await asked.catch(logError)) ?? []) this.catchUp(code, version);
    this.erasuresDueAt = Date.now() + ERASURES.everyMs;
  }

  private tick(): void {
    if (this.rooms.size > 0 && Date.now() >= this.erasuresDueAt) void this.followErasures();
    for (const [code, live] of this.rooms) {
      live.tick(Date.now());
      if (!live.isIdle) continue;
      this.rooms.delete(code);
      this.counts.remove(code);
    }
  }
}
