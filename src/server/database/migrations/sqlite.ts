import type { Migration } from "kysely";
import { statements } from "./statements";

/** SQLite's tables, as PostgreSQL's own migrations leave them. A folder of PGlite is copied into these. */
export const SQLITE_MIGRATIONS: Record<string, Migration> = {
  "001 boards": statements(
    `create table players (
      id integer primary key autoincrement,
      key text unique,
      name text not null,
      folded_name text not null unique
    ) strict`,
    `create table fingerprints (
      fingerprint text primary key,
      player integer not null references players on delete cascade
    ) strict, without rowid`,
    `create index fingerprints_by_player on fingerprints (player)`,
    `create table entries (
      id integer primary key autoincrement,
      board text not null,
      player integer not null references players on delete cascade,
      points integer not null check (points >= 0 and points < 1 << 36),
      recording text not null,
      unique (player, board)
    ) strict`,
    `create table buckets (
      board text,
      shift integer,
      bucket integer,
      entries integer not null,
      primary key (board, shift, bucket)
    ) strict, without rowid`,
  ),

  "002 rooms": statements(
    `create table rooms (
      code text primary key,
      version integer not null,
      state text,
      used_at integer not null
    ) strict`,
    `create table league (
      room text references rooms on delete cascade,
      player text,
      name text not null,
      folded_name text not null,
      points integer not null,
      matches integer not null,
      wins integer not null,
      primary key (room, player)
    ) strict, without rowid`,
    `create index league_by_player on league (player)`,
  ),

  "003 converted folder": statements(`create table converted (digest text not null) strict`),
};
