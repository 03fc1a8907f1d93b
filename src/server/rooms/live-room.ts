import type { InputUpdate } from "../../online/input-stream";
import { Refusal, type SeatUpdate } from "../../online/protocol";
import { logError } from "../log";
import type { Storage } from "../storage";
import type { Cluster, Connection, RoomServer } from "./cluster";
import { CHECKPOINT_MS, dueChange, makeDueChanges, type Outlook } from "./due";
import { LiveRound } from "./live-round";
import { endsMatch, viewOf, type Room, type Seat } from "./room";

/** A notification from another node can be lost, so a shared room is also read again this often. */
const REREAD_MS = 3000;
const RESEND_MS = 1000;
/** After the database has failed. */
const RETRY_MS = 1000;
/** The other nodes get this long to store their checkpoints again. */
const RECOVERY_MS = 5000;
/** A room that anybody is in is stored this often, so that it does not expire. */
const KEEP_MS = 3_600_000;

export interface RoomServices {
  io: RoomServer;
  cluster: Cluster;
  storage: Storage;
}

/** A room on one node: the latest stored state, this node's connections to it, and the round under way. */
export class LiveRoom {
  round: LiveRound | null = null;
  /** Those that have a seat, and those that are asking for one. */
  private readonly members: Map<string, { connection: Connection; seat: number | null }> = new Map();
  /** Changes take turns. */
  private queue: Promise<unknown> = Promise.resolve();
  private queued: number = 0;
  private sentView: string = "";
  private viewedVersion: number = -1;
  private readonly nextAt = { reread: 0, resend: 0, retry: 0 };
  private savedAt: number = 0;
  private hasFailed: boolean = false;
  /** When the database last failed, or was slow. */
  private troubleAt: number = -Infinity;

  constructor(
    public room: Room,
    /** That of whoever opened it on this node. Its work counts as theirs. */
    readonly address: string,
    private readonly services: RoomServices,
  ) {
    this.adopt(room);
    if (this.round) this.askForInputs();
  }

  /** Nothing would be lost if this node forgot it. */
  get isIdle(): boolean {
    return this.members.size === 0 && this.queued === 0 && !this.round?.hasRuns && !this.hasFailed;
  }

  /** Throws what `takeSeat` throws, and then the connection is no member. */
  async admit(connection: Connection, takeSeat: (room: Room, now: number) => Seat): Promise<number> {
    const member = { connection, seat: null as number | null };
    this.members.set(connection.id, member);
    try {
      member.seat = (await this.change(takeSeat)).id;
    } catch (error) {
      this.release(connection);
      throw error;
    }
    if (connection.connected) void connection.join(this.channel);
    return member.seat;
  }

  /** The seat stays, and is marked as away. */
  release(connection: Connection): void {
    this.members.delete(connection.id);
    void connection.leave(this.channel);
  }

  has({ id }: Connection): boolean {
    return this.members.has(id);
  }

  /** Changes the room on behalf of a connection's own seat. */
  changeAs({ id }: Connection, change: (room: Room, seat: Seat, now: number) => void): Promise<void> {
    return this.change((room, now) => {
      const seat = room.seats.find(({ connection }) => connection === id);
      if (!seat) throw new Refusal("You are no longer in this room.");
      change(room, seat, now);
    });
  }

  report({ id }: Connection, round: number, update: InputUpdate): void {
    const seat = this.members.get(id)?.seat;
    if (seat && round === this.round?.id) this.round.report(seat, update, Date.now());
  }

  relay(round: number, updates: readonly SeatUpdate[]): void {
    if (round === this.round?.id && !this.round.relay(updates)) this.askForInputs();
  }

  resend(): void {
    const { round, room } = this;
    if (round) this.services.cluster.tell("inputs", room.code, round.id, round.onlyLocal(round.history));
  }

  reread(): void {
    this.nextAt.reread = Date.now() + REREAD_MS;
    this.services.storage
      .call(this.address, "loadRoom", this.room.code)
      .then((room) => room && this.adopt(room), logError);
  }

  /** Ten times a second: sends one batch to all, plays the runs on, and stores what is due. */
  tick(now: number): void {
    const { round, room, nextAt } = this;
    this.sendView();
    this.sendInputs();
    round?.verify(now);
    if (this.queued > 0 || now < nextAt.retry) return;
    this.hasFailed = false;
    const isCheckpointDue = round?.hasRuns && (now >= this.savedAt + CHECKPOINT_MS || round.haveAllRunsEnded);
    if (isCheckpointDue || now >= this.savedAt + KEEP_MS || dueChange(room, this.outlookAt(now))) void this.save();
    else if (now >= nextAt.reread && this.isShared) this.reread();
  }

  /** Stores the runs as they stand, and whatever else is due. */
  save(): Promise<void> {
    return this.change(() => {}).catch((error: unknown) => {
      this.hasFailed = !(error instanceof Refusal);
      this.nextAt.retry = Date.now() + RETRY_MS;
      logError(error);
    });
  }

  /** Some of its seats are on other nodes. */
  private get isShared(): boolean {
    return this.room.seats.some(({ node }) => node !== this.services.cluster.node);
  }

  private get channel(): string {
    return `room ${this.room.code}`;
  }

  private outlookAt(now: number): Outlook {
    const { cluster } = this.services;
    const isRecovering = now < this.troubleAt + RECOVERY_MS;
    const isConnected = ({ node, connection }: Seat): boolean | undefined =>
      node === cluster.node ? this.members.has(connection) : isRecovering || cluster.isAlive(node) ? undefined : false;
    return { now, isConnected, isRecovering };
  }

  /** Nobody hears of a change until it is stored. `change` is called again if another node was quicker. */
  private change<Value>(change: (room: Room, now: number) => Value): Promise<Value> {
    const { storage, cluster } = this.services;
    const attempt = async (): Promise<Value> => {
      const [before, after, now] = [this.room, structuredClone(this.room), Date.now()];
      const outlook = this.outlookAt(now);
      this.round?.recordIn(after, cluster.node);
      makeDueChanges(after, outlook);
      // The end of a match is stored by itself, or a rematch could take its place before the league has it.
      const changed = endsMatch(before, after) ? null : { value: change(after, now) };
      makeDueChanges(after, outlook);
      after.version++;
      const isSaved = await storage
        .call(this.address, "saveRoom", after, endsMatch(before, after))
        .catch((error: unknown) => {
          this.troubleAt = Date.now();
          throw error;
        });
      if (Date.now() > now + CHECKPOINT_MS) this.troubleAt = Date.now();
      const stored = isSaved ? after : await storage.call(this.address, "loadRoom", before.code);
      if (!stored) throw new Refusal("This room has expired.");
      if (isSaved) this.savedAt = now;
      this.adopt(stored);
      if (isSaved) cluster.tell("changed", after.code, after.version);
      return isSaved && changed ? changed.value : attempt();
    };
    this.queued++;
    const done = this.queue.then(attempt).finally(() => this.queued--);
    this.queue = done.catch(() => {});
    return done;
  }

  private adopt(room: Room): void {
    if (room.version < this.room.version) return;
    this.room = room;
    const { match } = room;
    if (match?.round.endedAt !== null) {
      // The last inputs of a round still go out.
      this.sendInputs();
      this.round = null;
    } else if (this.round?.id !== match.round.id) this.round = new LiveRound(match);
    // A run that has been handed over is stored soon, before another node takes it for abandoned.
    if (this.round?.follow(room, this.services.cluster.node, Date.now()))
      this.savedAt = Math.min(this.savedAt, Date.now() - CHECKPOINT_MS / 2);

    for (const { connection, seat: id } of this.members.values()) {
      const seat = room.seats.find((each) => each.id === id);
      if (id === null || seat?.connection === connection.id) continue;
      this.release(connection);
      connection.emit("dismissed", seat ? "You have joined this room in another tab." : "The host has removed you.");
    }
  }

  private sendView(): void {
    if (this.viewedVersion === this.room.version) return;
    this.viewedVersion = this.room.version;
    const view = viewOf(this.room);
    if (this.sentView !== (this.sentView = JSON.stringify(view)))
      this.services.io.local.to(this.channel).emit("room", view);
  }

  private sendInputs(): void {
    const { round, services } = this;
    const batch = round?.takeBatch();
    if (!round || !batch?.length) return;
    services.io.local.to(this.channel).emit("inputs", round.id, batch);
    const local = round.onlyLocal(batch);
    if (this.isShared && local.length > 0) services.cluster.tell("inputs", this.room.code, round.id, local);
  }

  private askForInputs(): void {
    if (Date.now() < this.nextAt.resend) return;
    this.nextAt.resend = Date.now() + RESEND_MS;
    this.services.cluster.tell("resend", this.room.code);
  }
}
