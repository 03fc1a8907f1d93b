import type { Generated, Kysely } from "kysely";

/** Times are in milliseconds since 1970. */
export interface Tables {
  /**
   * `key` is the digest of the player's main key. A row without one is a name that the operator has removed, and that
   * nobody can take. `folded_name` and `skeleton` are those of names/look-alike.ts.
   */
  players: { id: Generated<number>; key: string | null } & Record<"name" | "folded_name" | "skeleton", string>;
  /** A player's further keys, which came by importing a save. Both are digests. */
  aliases: { key: string; main: string };
  /** When a player deleted their name. It is kept until no post from before then can still be waiting. */
  deletions: { key: string; deleted_at: number };
  /** Who first posted a run. */
  fingerprints: { fingerprint: string; player: number };
  /** The rows of the boards. Add and delete them through boards/entries.ts, which keeps `buckets` in step. */
  entries: { id: Generated<number>; board: string; player: number; points: number; recording: string };
  /** How many of a board's entries have the same `points >> shift`. */
  buckets: { board: string; shift: number; bucket: number; entries: number };
  /** Short links. `digest` is the recording's, `summary` is a `LinkSummary` as JSON, and `site` the page that made it. */
  links: Record<"code" | "digest" | "recording" | "summary" | "site", string> & { player: number };
  /** Published levels. `level` is JSON, `recording` is the maker's run, and `board` is the id of the level's board. */
  levels: Record<"code" | "board" | "mode" | "level" | "recording", string> &
    Record<"likes" | "reports", Generated<number>> & {
      player: number;
      difficulty: number | null;
      published_at: number;
    };
  /** `key` is the digest of a main key. Add and delete them through shelf/votes.ts, which keeps `levels` in step. */
  votes: { code: string; key: string; kind: "likes" | "reports"; reason: string | null };
  /** When an address has all of its allowance back. `network` is the start of its digest. */
  allowances: { network: string; whole_at: number };
  /** One row, which every change to the boards updates first. */
  board_lock: { changes: number };
  /** One row, which `/health` writes to. */
  health: { padding: string };
  /** In SQLite only: the state of the PGlite folder that it was converted from, if any. */
  converted: { digest: string };
  /** `owner` is the digest of a key. */
  rooms: { code: string; version: number; state: string | null; owner: string | null; used_at: number };
  /** When a deleted name was last taken out of a room, and the room's version after that. */
  erasures: { code: string; version: number; erased_at: number };
  /**
   * `player` is the digest of a main key. Whoever has had a seat has a row, also with no match played. `is_hidden` is
   * 1 from when a host removes them until they come back.
   */
  league: Record<"room" | "player" | "name", string> & Record<"points" | "matches" | "wins" | "is_hidden", number>;
}

export type Database = Kysely<Tables>;
