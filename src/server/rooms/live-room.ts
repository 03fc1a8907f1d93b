import type { InputUpdate } from "../../online/input-stream";
import type { SeatUpdate } from "../../online/protocol";
import { Refusal } from "../../online/refusal";
import type { FairQueue } from "../fair-queue";
import { logError } from "../log";
import type { Storage } from "../storage";
import { ChangeQueue, makeChanges, type Change, type Outcome } from "./changes";
import type { Cluster, Connection, RoomServer } from "./cluster";
import { CHECKPOINT_MS, dueChange, type Outlook } from "./due";
import { leagueNewsOf, type LeagueNews } from "./league";
import { LiveRound } from "./live-round";
import { endsMatch, viewOf, type Room, type Seat } from "./room";
import { whyUnseated } from "./seating";

/** A notification from another node can be lost, so a shared room is also read again this often. */
const REREAD_MS = 3000;
const RESEND_MS = 1000;
/** How long to wait before storing again after the database has failed. */
const RETRY_MS = 1000;
/**
 * After a database fault, other nodes get this long to store their checkpoints before their runs count as abandoned.
 */
const RECOVERY_MS = 5000;
/** A room that anybody is in is stored this often, so that it does not expire. */
const KEEP_MS = 3_600_000;
/**
 * The pause between two writes of a room, for each seat. A larger room costs more to store, so it is stored less often.
 */
const REST_MS_A_SEAT = 1;

export interface RoomServices {
  io: RoomServer;
  cluster: Cluster;
  storage: Storage;
  turns: FairQueue;
}

/** A room on one node: the latest stored state, this node's connections to it, and the round under way. */
export class LiveRoom {
  round: LiveRound | null = null;
  /** This node's connections to the room. `seat` is null while a connection is still asking for one. */
  private readonly members: Map<string, { connection: Connection; seat: number | null }> = new Map();
  private readonly changes: ChangeQueue = new ChangeQueue(
    (changes) => this.store(changes),
    () => this.room.seats.length * REST_MS_A_SEAT,
  );
  private sentView: string = "";
  private viewedVersion: number = -1;
  private isViewQueued: boolean = false;
  private readonly nextAt = { reread: 0, resend: 0, retry: 0 };
  private savedAt: number = 0;
  private isSaving: boolean = false;
  private hasFailed: boolean = false;
  /** When the database last failed, or was slow. */
  private troubleAt: number = -Infinity;

  constructor(
    public room: Room,
    /** The owner under which this room's work waits in the fair queues for this thread and for the database. */
    private readonly owner: string,
    private readonly services: RoomServices,
  ) {
    this.adopt(room);
    if (this.round) this.askForInputs();
  }

  /** Whether this node could drop the room without losing anything. */
  get isIdle(): boolean {
    return this.members.size === 0 && !this.changes.isBusy && !this.round?.hasRuns && !this.hasFailed;
  }

  /** Adds a connection to the room, and gives its seat's id. If `takeSeat` throws, the connection is removed again. */
  async admit(connection: Connection, takeSeat: Change<Seat>): Promise<number> {
    const member = { connection, seat: null as number | null };
    this.members.set(connection.id, member);
    try {
      member.seat = (await this.changes.add(takeSeat)).id;
      // A later change of the same batch may have taken the seat away again.
      const refusal = whyUnseated(this.room, member.seat, connection.id);
      if (refusal) throw refusal;
    } catch (error) {
      this.release(connection);
      throw error;
    }
    if (connection.connected) void connection.join(this.channel);
    return member.seat;
  }

  /** Removes a connection. Its seat is kept, and is marked as away at the next tick. */
  release(connection: Connection): void {
    this.members.delete(connection.id);
    void connection.leave(this.channel);
  }

  has({ id }: Connection): boolean {
    return this.members.has(id);
  }

  /** Changes the room on behalf of a connection's own seat. */
  changeAs({ id }: Connection, change: (room: Room, seat: Seat, now: number) => void): Promise<void> {
    return this.changes.add((room, now) => {
      const seat = room.seats.find(({ connection }) => connection === id);
      if (!seat) throw new Refusal("notInRoom");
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
      .call(this.owner, "loadRoom", this.room.code)
      .then((room) => room && this.adopt(room), logError);
  }

  /**
   * Called ten times a second. It relays the new inputs, verifies the runs further, and stores the room if that is due.
   */
  tick(now: number): void {
    const { round, room, nextAt } = this;
    this.sendInputs();
    this.queueView();
    round?.verify(now);
    if (this.isSaving || now < nextAt.retry) return;
    this.hasFailed = false;
    const isCheckpointDue = round?.hasRuns && (now >= this.savedAt + CHECKPOINT_MS || round.haveAllRunsEnded);
    if (isCheckpointDue || now >= this.savedAt + KEEP_MS || dueChange(room, this.outlookAt(now))) void this.save();
    else if (now >= nextAt.reread && this.isShared) this.reread();
  }

  /** Stores the runs as they stand, and whatever else is due. */
  async save(): Promise<void> {
    this.isSaving = true;
    try {
      await this.changes.add(() => {});
    } catch (error) {
      this.hasFailed = !(error instanceof Refusal && !error.isTemporary);
      this.nextAt.retry = Date.now() + RETRY_MS;
      logError(error);
    }
    this.isSaving = false;
  }

  /** Whether some of the room's players are connected to other nodes. */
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

  /** The room's next version, with this node's runs, all that is due, and the first of these changes. */
  private prepare(changes: readonly Change[]): { after: Room; outcomes: Outcome[]; news: LeagueNews | null } {
    const after = structuredClone(this.room);
    this.round?.recordIn(after, this.services.cluster.node);
    const outcomes = makeChanges(this.room, after, changes, this.outlookAt(Date.now()));
    after.version++;
    if (endsMatch(this.room, after)) after.leagueVersion++;
    return { after, outcomes, news: leagueNewsOf(this.room, after) };
  }

  /**
   * Stores a batch of changes, and only then lets players see them. If another node stored that version first, this
   * loads its room and returns no outcomes, so that the changes are applied again to the newer room.
   */
  private async store(changes: readonly Change[]): Promise<Outcome[]> {
    const { storage, cluster, turns } = this.services;
    const start = Date.now();
    const { after, outcomes, news } = await turns.run(this.owner, () => this.prepare(changes));
    if (outcomes.length > 0 && outcomes.every((outcome) => "refusal" in outcome)) return outcomes;
    const isSaved = await storage.call(this.owner, "saveRoom", after, news).catch((error: unknown) => {
      this.troubleAt = Date.now();
      throw error;
    });
    if (Date.now() > start + CHECKPOINT_MS) this.troubleAt = Date.now();
    const stored = isSaved ? after : await storage.call(this.owner, "loadRoom", after.code);
    if (!stored) throw new Refusal("roomExpired");
    if (isSaved) this.savedAt = start;
    this.adopt(stored);
    if (isSaved) cluster.tell("changed", after.code, after.version);
    return isSaved ? outcomes : [];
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

    for (const { connection, seat } of this.members.values()) {
      const refusal = seat !== null && whyUnseated(room, seat, connection.id);
      if (!refusal) continue;
      this.release(connection);
      connection.emit("dismissed", refusal.toData());
    }
  }

  private sendView(): void {
    this.viewedVersion = this.room.version;
    const view = viewOf(this.room);
    const text = JSON.stringify(view);
    if (text !== this.sentView) this.services.io.local.to(this.channel).emit("room", view);
    this.sentView = text;
  }

  /**
   * Sends the room's view through the fair queue, because it is large. Changes made while it waits are included in it.
   */
  private queueView(): void {
    if (this.isViewQueued || this.viewedVersion === this.room.version) return;
    this.isViewQueued = true;
    this.services.turns
      .run(this.owner, () => this.sendView())
      .catch(logError)
      .finally(() => (this.isViewQueued = false));
  }

  private sendInputs(): void {
    const { round, services } = this;
    const batch = round?.takeBatch(Date.now());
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
