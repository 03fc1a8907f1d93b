import type { Migration } from "kysely";
import { refreshSteeredFingerprints } from "./fingerprints";
import { moveLevelBoards } from "./level-boards";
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
};
