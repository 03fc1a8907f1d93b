import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { KeySchema, MAX_KEYS } from "../online/protocol";
import { createSave, type Save } from "../progress/save";
import type { Store } from "../progress/store";

export function createKey(): string {
  return bytesToHex(randomBytes(16));
}

/** The secret keys that identify the player to a server, oldest first. After an import there is one for each device. */
export function keysOf({ secrets }: Save): string[] {
  const keys = Object.keys(secrets).filter((key) => v.is(KeySchema, key));
  return keys
    .sort()
    .sort((a, b) => secrets[a]! - secrets[b]!)
    .slice(0, MAX_KEYS);
}

/** The player's oldest key. One is made the first time that they join a room or post a run. */
export function ensureKey(store: Store): string {
  store.refresh();
  if (keysOf(store.save).length === 0) store.add(createSave({ secrets: { [createKey()]: Date.now() } }));
  return keysOf(store.save)[0]!;
}
