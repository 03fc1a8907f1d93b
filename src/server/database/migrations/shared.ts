import type { Migration } from "kysely";
import { refreshSteeredFingerprints } from "./fingerprints";
import { moveLevelBoards } from "./level-boards";
import { fillSkeletons } from "./skeletons";
import { statements } from "./statements";

/** The migrations that every database runs, in the order of their names. A released one never changes: add another. */
export const SHARED_MIGRATIONS: Record<string, Migration> = {
  "004 indexes, lock and health": statements(
    `create index entries_by_rank on entries (board, points desc, id)`,
    `create index empty_buckets on buckets (entries) where entries = 0`,
    `create table board_lock (changes bigint not null)`,
    `insert into board_lock values (0)`,
    `create table health (padding text not null)`,
    `insert into health values ('')`,
    `create index rooms_by_use on rooms (used_at)`,
  ),

  "005 level boards by what is played": { up: moveLevelBoards },

  "006 allowances": statements(`create table allowances (network text primary key, whole_at bigint not null)`),

  "007 fingerprints by moves": { up: refreshSteeredFingerprints },

  "008 keys, names and owners": statements(
    `alter table players add skeleton text not null default ''`,
    `create index players_by_skeleton on players (skeleton)`,
    `create table aliases (key text primary key, main text not null)`,
    `create index aliases_by_main on aliases (main)`,
    `create table deletions (key text primary key, deleted_at bigint not null)`,
    `alter table rooms add owner text`,
    `create table erasures (
      code text primary key references rooms on delete cascade,
      version integer not null,
      erased_at bigint not null
    )`,
    `create index erasures_by_time on erasures (erased_at)`,
    `alter table league add is_hidden integer not null default 0`,
    `alter table league drop column folded_name`,
  ),

  "009 skeletons of names": { up: fillSkeletons },

  "010 short links": statements(
    `create table links (
      code text primary key,
      player integer not null references players on delete cascade,
      digest text not null,
      recording text not null,
      summary text not null,
      site text not null
    )`,
    `create index links_by_player on links (player, digest)`,
  ),

  "011 published levels": statements(
    `create table levels (
      code text primary key,
      player integer not null references players on delete cascade,
      board text not null unique,
      mode text not null,
      difficulty integer,
      likes integer not null default 0,
      reports integer not null default 0,
      published_at bigint not null,
      level text not null,
      recording text not null
    )`,
    `create index levels_by_time on levels (published_at, code)`,
    `create index levels_by_likes on levels (likes, published_at, code)`,
    `create index levels_by_player on levels (player, published_at, code)`,
    `create index reported_levels on levels (reports) where reports > 0`,
    `create table votes (
      code text references levels on delete cascade,
      key text,
      kind text,
      reason text,
      primary key (code, key, kind)
    )`,
    `create index votes_by_key on votes (key)`,
  ),
};
