import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { KeySchema, MAX_KEYS } from "../online/protocol";
import { createSave, type Save } from "../progress/save";
import type { Store } from "../progress/store";

export function createKey(): string {
  return bytesToHex(randomBytes(16));
}

/** Oldest first. A save that has taken in another device's has the keys of both. */
export function keysOf({ secrets }: Save): string[] {
  const keys = Object.keys(secrets).filter((key) => v.is(KeySchema, key));
  return keys
    .sort()
    .sort((a, b) => secrets[a]! - secrets[b]!)
    .slice(0, MAX_KEYS);
}

/** The device has none until the player first joins a room or posts a run. */
export function ensureKey(store: Store): string {
  store.refresh();
  if (keysOf(store.save).length === 0) store.add(createSave({ secrets: { [createKey()]: Date.now() } }));
  return keysOf(store.save)[0]!;
}
