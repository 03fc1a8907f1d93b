import { randomUUID } from "node:crypto";
import { createAdapter } from "@socket.io/postgres-adapter";
import type { Pool, PoolClient } from "pg";
import type { Server, Socket } from "socket.io";
import type { ClientEvents, SeatUpdate, ServerEvents } from "../../online/protocol";
import { logError } from "../log";

const HEARTBEAT_MS = 1000;
const SILENT_FOR_MS = 4000;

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

/** The adapter never gives back a connection that has broken, so the pool would run out, and could not close. */
function releasingBroken(pool: Pool): Pool {
  async function connect(): Promise<PoolClient> {
    const client = await pool.connect();
    return client.once("end", () => client.release(true));
  }
  return { connect, query: pool.query.bind(pool) } as Pool;
}

/** This node and, with a shared database, the others. */
export class Cluster {
  readonly node: string = randomUUID().slice(0, 8);
  private readonly startedAt: number = Date.now();
  private readonly heardAt: Map<string, number> = new Map();
  private readonly heartbeat: NodeJS.Timeout | undefined;

  constructor(
    private readonly io: RoomServer,
    private readonly pool: Pool | null,
  ) {
    if (!pool) return;
    io.adapter(createAdapter(releasingBroken(pool), { errorHandler: logError }));
    io.on("alive", (node) => this.heardAt.set(node, Date.now()));
    this.heartbeat = setInterval(() => this.tell("alive", this.node), HEARTBEAT_MS);
  }

  /** A message can be lost or overtaken. */
  tell<Name extends keyof NodeEvents>(name: Name, ...details: Parameters<NodeEvents[Name]>): void {
    if (this.pool) this.io.serverSideEmit(name as never, ...(details as never));
  }

  /** Of another node. */
  isAlive(node: string): boolean {
    return this.pool !== null && Date.now() < (this.heardAt.get(node) ?? this.startedAt) + SILENT_FOR_MS;
  }

  close(): void {
    clearInterval(this.heartbeat);
  }
}
