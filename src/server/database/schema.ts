import type { Generated, Kysely } from "kysely";

/** Times are in milliseconds since 1970. */
export interface Tables {
  /** A row without a key is a name that the operator has removed, and that nobody can take. */
  players: { id: Generated<number>; key: string | null; name: string; folded_name: string };
  /** Who first posted a run. */
  fingerprints: { fingerprint: string; player: number };
  /** The rows of the boards. Add and delete them through boards/entries.ts, which keeps `buckets` in step. */
  entries: { id: Generated<number>; board: string; player: number; points: number; recording: string };
  /** How many of a board's entries have the same `points >> shift`. */
  buckets: { board: string; shift: number; bucket: number; entries: number };
  /** When an address has all of its allowance back. `network` is the start of its digest. */
  allowances: { network: string; whole_at: number };
  /** One row, which every change to the boards updates first. */
  board_lock: { changes: number };
  /** One row, which `/health` writes to. */
  health: { padding: string };
  /** In SQLite only: the state of the PGlite folder that it was converted from, if any. */
  converted: { digest: string };
  rooms: { code: string; version: number; state: string | null; used_at: number };
  /** `player` is the digest of a key. */
  league: Record<"room" | "player" | "name" | "folded_name", string> & Record<"points" | "matches" | "wins", number>;
}

export type Database = Kysely<Tables>;
