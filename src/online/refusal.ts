import * as v from "valibot";
import { refusalWords } from "../words/refusals";

// A refusal travels as a code with parameters, and each side makes the sentence from its own catalogue. That is how
// players of different languages can share a room.

type Words = typeof refusalWords;
export type RefusalCode = keyof Words;

/** A code, followed by the parameters that its sentence takes. */
export type Reason = {
  [Code in RefusalCode]: Words[Code] extends (...parameters: infer List) => string ? [Code, ...List] : [Code];
}[RefusalCode];

/** A refusal as plain data, which can cross a network or leave a thread. */
export interface RefusalData {
  code: RefusalCode;
  parameters: number[];
}

const OTHER_VERSION_STATUS = 426;

/** The HTTP status of each code. A code that is not listed has 400. */
const STATUSES: Partial<Record<RefusalCode, number>> = {
  otherSite: 403,
  publishingOff: 403,
  notYourLevel: 403,
  runGone: 404,
  linkGone: 404,
  levelGone: 404,
  levelTaken: 409,
  nameTaken: 409,
  tooLarge: 413,
  otherVersion: OTHER_VERSION_STATUS,
  tooFast: 429,
  tooMuchWaiting: 429,
  tooManyConnections: 429,
  tooManyWrongCodes: 429,
  tooManyRequests: 429,
  tooManyPosts: 429,
  tooManyNewRooms: 429,
  tooManyNewSeats: 429,
  tooManyPlayers: 429,
  tooManyOpenRooms: 429,
  tooManyStoredRuns: 429,
  tooManyLargeRuns: 429,
  tooManyNewLevels: 429,
  tooManyVotes: 429,
  unreachable: 503,
  serverFailed: 503,
  serverStopping: 503,
  serverBusy: 503,
  serverFull: 503,
  serverFullOfRooms: 503,
};

const NAME_CODES: readonly RefusalCode[] = ["nameMissing", "nameTooLong", "nameTaken", "nameRude"];

function sentenceFor(code: RefusalCode, parameters: readonly number[]): string {
  const words: string | ((...parameters: number[]) => string) = refusalWords[code];
  return typeof words === "string" ? words : words(...parameters);
}

/** Why the server will not do something. Show its `message` to the player, and test its `code`. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly status: number;
  private readonly parameters: number[];

  constructor(...[code, ...parameters]: Reason) {
    super(sentenceFor(code, parameters));
    this.code = code;
    this.parameters = parameters;
    this.status = STATUSES[code] ?? 400;
  }

  /** Whether the same request may succeed later. */
  get isTemporary(): boolean {
    return this.status >= 500 || this.status === 429;
  }

  /** Whether the same request may succeed under another name. */
  get isAboutName(): boolean {
    return NAME_CODES.includes(this.code);
  }

  toData(): RefusalData {
    return { code: this.code, parameters: this.parameters };
  }

  asAnswer(): Answer<never> {
    return { refusal: this.toData() };
  }
}

const DataSchema = v.object({
  code: v.picklist(Object.keys(refusalWords)),
  parameters: v.array(v.number()),
});

/**
 * Makes a `Refusal` of what the other side sent. Data without a known code comes from a server of another version, if
 * `status` says so, and otherwise from something in between, such as a proxy.
 */
export function readRefusal(data: unknown, status?: unknown): Refusal {
  if (v.is(DataSchema, data)) return new Refusal(...([data.code, ...data.parameters] as Reason));
  return new Refusal(status === OTHER_VERSION_STATUS ? "otherVersion" : "unreachable");
}

/** The outcome of a request, as plain data. */
export type Answer<Value = unknown> = { value: Value } | { refusal: RefusalData };

/** Gives an answer's value, or throws its `Refusal`. */
export function valueIn<Value>(answer: Answer<Value>): Value {
  if ("refusal" in answer) throw readRefusal(answer.refusal);
  return answer.value;
}
