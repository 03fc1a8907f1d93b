import { sql } from "kysely";
import type { Pool } from "pg";
import { log } from "../log";
import { connectDatabase, openDatabase, type OpenDatabase } from ".";
import type { Database } from "./schema";

/** Where the data is: in PostgreSQL if there is a URL, and otherwise in the folder. */
export interface StorageOptions {
  folder: string;
  databaseUrl: string | undefined;
}

/** The server's database. The embedded one takes seconds and hundreds of megabytes, so it opens when first needed. */
export class Storage {
  /** Null unless the database is shared. */
  pool: Pool | null = null;
  private opening: Promise<OpenDatabase> | null = null;

  /** `onOpen` is called when this process has taken the folder. */
  constructor(
    private readonly options: StorageOptions,
    private readonly onOpen: () => Promise<void>,
  ) {}

  get isOpen(): boolean {
    return this.opening !== null;
  }

  async get(): Promise<Database> {
    this.opening ??= this.open().catch((error: unknown) => {
      this.opening = null;
      throw error;
    });
    return (await this.opening).database;
  }

  /** Throws if the database is in use and does not answer. */
  async check(): Promise<void> {
    if (this.isOpen) await sql`select 1`.execute(await this.get());
  }

  async close(): Promise<void> {
    await (await this.opening?.catch(() => null))?.close();
  }

  private async open(): Promise<OpenDatabase> {
    const { folder, databaseUrl } = this.options;
    if (databaseUrl) {
      const connected = await connectDatabase(databaseUrl);
      this.pool = connected.pool;
      return connected;
    }
    const opened = await openDatabase(folder);
    await this.onOpen();
    log(`Rooms and boards are kept in ${folder}`);
    return opened;
  }
}
