import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { KeySchema, MAX_KEYS } from "../online/protocol";
import { createSave, type Save } from "../progress/save";
import type { Store } from "../progress/store";

export function createKey(): string {
  return bytesToHex(randomBytes(16));
}

/** The secret keys that identify the player to a server, oldest first. After an import there is one for each device. */
function keysOf({ secrets }: Save): string[] {
  const keys = Object.keys(secrets).filter((key) => v.is(KeySchema, key));
  return keys
    .sort()
    .sort((a, b) => secrets[a]! - secrets[b]!)
    .slice(0, MAX_KEYS);
}

/** What a server is shown: the keys, joined by commas. It is "" if this device has never posted or joined a room. */
export function credentialOf(save: Save): string {
  return keysOf(save).join();
}

/** The same, but a key is made if there is none. */
export function ensureCredential(store: Store): string {
  store.refresh();
  if (credentialOf(store.save) === "") store.add(createSave({ secrets: { [createKey()]: Date.now() } }));
  return credentialOf(store.save);
}
