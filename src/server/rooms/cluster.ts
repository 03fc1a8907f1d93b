import { randomUUID } from "node:crypto";
import { createAdapter } from "@socket.io/postgres-adapter";
import type { Pool, PoolClient } from "pg";
import type { Server, Socket } from "socket.io";
import type { ClientEvents, SeatUpdate, ServerEvents } from "../../online/protocol";
import { explained } from "../database/errors";
import { logError } from "../log";

const HEARTBEAT_MS = 1000;
/** Another node that has been silent for this long is gone. */
const SILENT_FOR_MS = 4000;
/** A node also gets its own heartbeats. If none has come for this long, its own connection is at fault. */
const CUT_OFF_AFTER_MS = 2500;

interface NodeEvents {
  alive(node: string): void;
  /** The room has been stored in this version. */
  changed(code: string, version: number): void;
  inputs(code: string, round: number, updates: SeatUpdate[]): void;
  /** The sender is missing some of this room's inputs. */
  resend(code: string): void;
}

export type RoomServer = Server<ClientEvents, ServerEvents, NodeEvents>;
export type Connection = Socket<ClientEvents, ServerEvents, NodeEvents>;

function logFailure(error: unknown): void {
  logError(explained("The other nodes cannot be reached through PostgreSQL", error, true));
}

/** Links this node to the others that share its PostgreSQL database. With a data folder there are no others. */
export class Cluster {
  readonly node: string = randomUUID().slice(0, 8);
  private readonly heardAt: Map<string, number> = new Map();
  /** When the last notification came, and since when they have come without a gap. */
  private notifiedAt: number = Date.now();
  private listeningSince: number = Date.now();
  private hasListener: boolean = false;
  private readonly heartbeat: NodeJS.Timeout | undefined;

  constructor(
    private readonly io: RoomServer,
    private readonly pool: Pool | null,
  ) {
    if (!pool) return;
    const watchedPool = { connect: () => this.connectListener(pool), query: pool.query.bind(pool) } as Pool;
    io.adapter(createAdapter(watchedPool, { errorHandler: logFailure }));
    io.on("alive", (node) => this.heardAt.set(node, Date.now()));
    this.heartbeat = setInterval(() => this.tell("alive", this.node), HEARTBEAT_MS);
  }

  /** Whether this node's own connection has stopped delivering the other nodes' messages. */
  get isCutOff(): boolean {
    return this.pool !== null && Date.now() > this.notifiedAt + CUT_OFF_AFTER_MS;
  }

  /** Sends a message to the other nodes. It may be lost, or arrive out of order. */
  tell<Name extends keyof NodeEvents>(name: Name, ...details: Parameters<NodeEvents[Name]>): void {
    if (this.pool) this.io.serverSideEmit(name as never, ...(details as never));
  }

  /**
   * Whether another node is alive. Time during which this node could hear no messages does not count as its silence.
   */
  isAlive(node: string): boolean {
    if (!this.pool) return false;
    return this.isCutOff || Date.now() < Math.max(this.heardAt.get(node) ?? 0, this.listeningSince) + SILENT_FOR_MS;
  }

  async close(): Promise<void> {
    clearInterval(this.heartbeat);
    await this.io.sockets.adapter.close();
    await this.pool?.end();
  }

  /** The connection for LISTEN. The heartbeats keep it busy, so the pool ends it if it goes silent. */
  private async connectListener(pool: Pool): Promise<PoolClient> {
    // If its LISTEN fails, the adapter asks twice for a new connection. In time such extras would take the whole pool.
    if (this.hasListener) return new Promise(() => {});
    this.hasListener = true;
    const client = await pool.connect().catch((error: unknown) => {
      this.hasListener = false;
      throw error;
    });
    client.on("error", logFailure).on("notification", () => {
      if (this.isCutOff) this.listeningSince = Date.now();
      this.notifiedAt = Date.now();
    });
    // The adapter never gives back a connection that has broken, so the pool would run out, and could not close.
    return client.once("end", () => {
      this.hasListener = false;
      client.release(true);
    });
  }
}
