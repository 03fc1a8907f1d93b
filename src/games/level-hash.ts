import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Level } from "../simulation/level";
import { playedPartOf } from "./level-file";
import type { GameId } from "./list";

/** 32 hexadecimal digits that are the same for levels that play the same. The ids of stored boards depend on it. */
export function hashOfLevel(mode: GameId, level: Level): string {
  return bytesToHex(sha256(utf8ToBytes(playedPartOf(mode, level)))).slice(0, 32);
}
