import { base64urlnopad } from "@scure/base";
import { linkFaultWords } from "../words/link-faults";
import { CHECKSUM_DIGITS, checksumOf, LENGTH_DIGITS, MAX_CHARACTERS, MAX_UNPACKED_BYTES } from "./wrap";

// Opens the envelopes that wrap.ts makes and describes.

const PREFIX = LENGTH_DIGITS + CHECKSUM_DIGITS;

type Fault = keyof typeof linkFaultWords;

function describe(fault: Fault): string {
  return fault === "large" ? linkFaultWords.large(MAX_CHARACTERS, MAX_UNPACKED_BYTES / 1e6) : linkFaultWords[fault];
}

/** Why a recording cannot be read. Its message is for the player, and `detail` is a further sentence for it. */
export class RecordingError extends Error {
  constructor(
    readonly fault: Fault,
    detail: string = "",
  ) {
    super(`${describe(fault)} ${detail}`.trim());
  }
}

/** The envelope at the start of a text, without whatever follows it. Throws a `RecordingError` unless it is intact. */
export function envelopeIn(text: string): string {
  if (!/^[\da-z]*$/.test(text.slice(0, LENGTH_DIGITS))) throw new RecordingError("damaged");
  const length = PREFIX + parseInt(text.slice(0, LENGTH_DIGITS), 36);
  if (length > MAX_CHARACTERS && text.length > MAX_CHARACTERS) throw new RecordingError("large");
  // The length of an empty text is NaN, which must count as cut short too.
  const isShort = !(text.length >= length);
  const isIntact = checksumOf(text.slice(PREFIX, isShort ? undefined : length)) === text.slice(LENGTH_DIGITS, PREFIX);
  // If a text seems short but its checksum fits, then nothing is missing, and the length itself is damaged.
  if (isShort || !isIntact) throw new RecordingError(isShort && !isIntact ? "short" : "damaged");
  return text.slice(0, length);
}

export function openEnvelope(text: string): Uint8Array {
  return base64urlnopad.decode(envelopeIn(text).slice(PREFIX));
}
