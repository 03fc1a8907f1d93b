import { base64urlnopad } from "@scure/base";
import { hashText } from "../simulation/random";

// Bytes as text that is safe in a URL, with their length and a check in front. It is the same in every format.

export const MAX_CHARACTERS = 500_000;
export const MAX_UNPACKED_BYTES = 1_000_000;
const LENGTH_DIGITS = 4;
const CHECK_DIGITS = 7;
const PREFIX = LENGTH_DIGITS + CHECK_DIGITS;

const FAULTS = {
  short: "This link is cut short. Ask for it again, in full.",
  damaged: "This link is damaged. Ask for it again.",
  newer: "This link is from a newer IceJump. Reload the page to update, and open it again.",
  otherGame: "This link is for a game that this copy of IceJump does not have.",
  long: "This link holds more than two hours of play, which is the limit.",
  large: `This link is too large: the limit is ${MAX_CHARACTERS / 1000},000 characters, and ${MAX_UNPACKED_BYTES / 1e6} MB once unpacked.`,
};

export class RecordingError extends Error {
  constructor(
    readonly fault: keyof typeof FAULTS,
    detail: string = "",
  ) {
    super(`${FAULTS[fault]} ${detail}`.trim());
  }
}

function checkOf(body: string): string {
  return (hashText(body) >>> 0).toString(36).padStart(CHECK_DIGITS, "0");
}

export function wrapInEnvelope(bytes: Uint8Array): string {
  const body = base64urlnopad.encode(bytes);
  return body.length.toString(36).padStart(LENGTH_DIGITS, "0") + checkOf(body) + body;
}

/** The envelope at the start of a text, without whatever follows it. Throws a `RecordingError` unless it is intact. */
export function envelopeIn(text: string): string {
  if (!/^[\da-z]*$/.test(text.slice(0, LENGTH_DIGITS))) throw new RecordingError("damaged");
  const length = PREFIX + parseInt(text.slice(0, LENGTH_DIGITS), 36);
  if (length > MAX_CHARACTERS && text.length > MAX_CHARACTERS) throw new RecordingError("large");
  // A length that is itself damaged would look like a cut, but then the check fits all that is there.
  const cutShort = !(text.length >= length);
  const intact = checkOf(text.slice(PREFIX, cutShort ? undefined : length)) === text.slice(LENGTH_DIGITS, PREFIX);
  if (cutShort || !intact) throw new RecordingError(cutShort && !intact ? "short" : "damaged");
  return text.slice(0, length);
}

export function openEnvelope(text: string): Uint8Array {
  return base64urlnopad.decode(envelopeIn(text).slice(PREFIX));
}
