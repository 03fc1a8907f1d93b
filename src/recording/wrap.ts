import { base64urlnopad } from "@scure/base";
import { hashText } from "../simulation/random";

// An envelope is bytes written as text that is safe in a URL. The text's length and a checksum stand in front of it,
// so that a reader can tell a link that was cut short from one that was damaged. Every format uses the same envelope.
// Opening one is in envelope.ts, which the page's first download does not need.

export const MAX_CHARACTERS = 500_000;
export const MAX_UNPACKED_BYTES = 1_000_000;
export const LENGTH_DIGITS = 4;
export const CHECKSUM_DIGITS = 7;

export function checksumOf(body: string): string {
  return (hashText(body) >>> 0).toString(36).padStart(CHECKSUM_DIGITS, "0");
}

export function wrapInEnvelope(bytes: Uint8Array): string {
  const body = base64urlnopad.encode(bytes);
  return body.length.toString(36).padStart(LENGTH_DIGITS, "0") + checksumOf(body) + body;
}
