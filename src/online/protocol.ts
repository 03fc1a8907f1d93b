import * as v from "valibot";
import { MAX_NAME_LENGTH, shorten } from "../recording/name-length";
import { oneLine, type Owner } from "../recording/recording";
import { GAME_IDS } from "../games/list";
import type { Level } from "../simulation/level";
import type { RunResult } from "../simulation/ranking";
import type { InputUpdate } from "./input-stream";
import { looksBlank } from "./names";
import { Refusal, type Answer, type Reason, type RefusalData } from "./refusal";

// What a page and a server say to each other. docs/online.md describes it.

/**
 * A page and a server must agree on the messages, the boards' ids, the current rulesets and the built-in levels. Raise
 * this number when any of those changes after a release.
 */
export const VERSION = 3;
export const VERSION_HEADER = "icejump-version";

export const MAX_PLAYERS_IN_ROOM = 50;
export const MAX_ROUNDS = 10;
export const ROUND_SECONDS = { least: 10, usual: 90, most: 300 };
const CODE_LENGTH: [least: number, most: number] = [3, 24];
export const LEVEL_CODE_LENGTH = 6;

/** Valibot gives each fault a text. Here that text holds the reason as JSON, which `parseMessage` reads back. */
function refuseWith(...reason: Reason): string {
  return JSON.stringify(reason);
}

export const NameSchema = v.pipe(
  v.string(),
  v.maxLength(2000, refuseWith("nameTooLong", MAX_NAME_LENGTH)),
  v.transform(oneLine),
  v.check((name) => shorten(name) === name, refuseWith("nameTooLong", MAX_NAME_LENGTH)),
  v.check((name) => !looksBlank(name), refuseWith("nameMissing")),
);

/** How many keys a player may present. A save that has imported other devices' saves holds all of their keys. */
export const MAX_KEYS = 20;

const KEY = "[\\da-f]{32}";

/** A random secret that identifies a device, or one tab of it. */
export const KeySchema = v.pipe(v.string(), v.regex(RegExp(`^${KEY}$`)));

/** All of a device's keys, oldest first, joined by commas. */
export const CredentialSchema = v.pipe(v.string(), v.regex(RegExp(`^${KEY}(,${KEY}){0,${MAX_KEYS - 1}}$`)));

/** A code may be typed in lower case or in groups, or pasted as a link that has it in the given parameter. */
function codeSchema(parameter: string, [least, most]: [number, number], ...reason: Reason): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.maxLength(2000, refuseWith(...reason)),
    v.transform((typed) => RegExp(`[?&]${parameter}=([^&#]*)`).exec(typed)?.[1] ?? typed),
    v.transform((code) => code.normalize("NFKC").replace(/[\s\p{P}\p{Cf}]/gu, "")),
    v.toUpperCase(),
    v.regex(RegExp(`^[A-Z\\d]{${least},${most}}$`), refuseWith(...reason)),
  );
}

/** A room's code. */
export const CodeSchema = codeSchema("room", CODE_LENGTH, "badCode", ...CODE_LENGTH);
export const LevelCodeSchema = codeSchema(
  "play",
  [LEVEL_CODE_LENGTH, LEVEL_CODE_LENGTH],
  "badLevelCode",
  LEVEL_CODE_LENGTH,
);

const whole = (least: number, most: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const word = v.pipe(v.string(), v.regex(/^[\w-]{0,40}$/));

const ProfileSchema = v.object({
  name: NameSchema,
  character: word,
  outfit: word,
  /** Whether this is a big screen: a page that shows the room to an audience, and plays in no round. */
  isScreen: v.boolean(),
});

const SettingsSchema = v.object({
  mode: v.picklist(GAME_IDS),
  /** The id of a built-in level, or null for the endless course. */
  level: v.nullable(word),
  /** The code of a published level, which is played in place of either. */
  code: v.optional(LevelCodeSchema),
  rounds: whole(1, MAX_ROUNDS),
  seconds: whole(ROUND_SECONDS.least, ROUND_SECONDS.most),
});

export const RequestSchema = v.variant("type", [
  v.object({ type: v.literal("find"), code: CodeSchema, credential: v.optional(CredentialSchema) }),
  v.object({
    type: v.literal("join"),
    /** Null asks for a new room with a code of the server's choice. */
    code: v.nullable(CodeSchema),
    mayCreate: v.boolean(),
    credential: CredentialSchema,
    tab: KeySchema,
    profile: ProfileSchema,
    /** The id of the round that this page is in the middle of, if it is joining again after a lost connection. */
    round: v.nullable(whole(0)),
  }),
  v.object({ type: v.literal("profile"), profile: ProfileSchema }),
  v.object({ type: v.literal("configure"), settings: SettingsSchema }),
  v.object({ type: v.literal("lock"), isLocked: v.boolean() }),
  v.object({ type: v.picklist(["remove", "handOver"]), seat: whole(0) }),
  /** `player` is the `id` of a `LeagueRow` or a `RemovedPlayer`. */
  v.object({ type: v.picklist(["removeFromLeague", "letBack"]), player: word }),
  v.object({ type: v.picklist(["time", "league", "removed", "start", "stop", "leave"]) }),
]);

export const ReportSchema = v.tuple([whole(0), v.tupleWithRest([whole(0, 1e6), whole(0)], whole(0, 1e9))]);

export type Profile = v.InferOutput<typeof ProfileSchema>;
/** The server adds the level that `code` names, so that a match can go on if its maker withdraws it. */
export type RoomSettings = v.InferOutput<typeof SettingsSchema> & { published?: Level };
export type Request = v.InferOutput<typeof RequestSchema>;
export type JoinRequest = Extract<Request, { type: "join" }>;

/** What the server found by playing a run of a round, and how that run ended. */
export interface Result extends RunResult {
  /** "survived" means that it lasted until the time limit, and "cut" that its inputs stopped coming. */
  end: "lost" | "finished" | "survived" | "cut";
  /** The player gave no input at all. In some games such a run scores a little by itself. */
  isIdle?: boolean;
}

export interface Round {
  /** Unique among all the rounds of a room, across its matches. */
  id: number;
  /** From 1, within its match. */
  number: number;
  seed: string;
  /** By the server's clock, in milliseconds since 1970. */
  startsAt: number;
  endedAt: number | null;
  /** When the host ended the match during this round. Every run stops at that moment. */
  stoppedAt?: number;
  /** The seats that play in this round. `results` has an entry for each of those whose run has ended. */
  entrants: number[];
  results: Record<number, Result>;
}

/** A seat's sums over the rounds of a match. */
export interface Standing extends Owner {
  seat: number;
  points: number;
  /** The sum of `countedScore` over its results. It decides between equal points. */
  score: number;
}

export interface RoomMatch {
  settings: RoomSettings;
  standings: Standing[];
  /** The round under way, or else the last one that was played. */
  round: Round;
  isOver: boolean;
}

/** A room as everybody in it sees it. */
export interface RoomView {
  code: string;
  host: number | null;
  isLocked: boolean;
  settings: RoomSettings;
  seats: (Profile & { id: number; isAway: boolean; isOwner: boolean })[];
  match: RoomMatch | null;
  /** How many players the hosts have removed and not let back in. */
  removed: number;
  /** It rises whenever a name leaves the league or a match is added to it. */
  leagueVersion: number;
}

export interface LeagueRow {
  /** It stands for a player in this room only. */
  id: string;
  name: string;
  points: number;
  matches: number;
  wins: number;
  isOwn: boolean;
}

/** Only the host is told of these. */
export type RemovedPlayer = Pick<LeagueRow, "id" | "name">;

/** Whether there is a room of some code, and why the player who asks would be turned away from it. */
export interface Found {
  exists: boolean;
  refusal: RefusalData | null;
}

export type SeatUpdate = [seat: number, update: InputUpdate];

export interface Welcome {
  seat: number;
  room: RoomView;
  /** All inputs so far of the round under way. */
  inputs: SeatUpdate[];
  /** For a page on the server's own machine: where others can reach the server, if they can. */
  networkUrl: string | null;
}

export interface Answers {
  find: Found;
  join: Welcome;
  time: number;
  league: LeagueRow[];
  removed: RemovedPlayer[];
}

export interface ClientEvents {
  request(request: Request, answer: (answer: Answer) => void): void;
  report(round: number, update: InputUpdate): void;
}

export interface ServerEvents {
  room(room: RoomView): void;
  inputs(round: number, updates: SeatUpdate[]): void;
  /** This connection is no longer in its room. */
  dismissed(refusal: RefusalData): void;
}

/** Throws a `Refusal` that names the first fault. */
export function parseMessage<Schema extends v.GenericSchema>(schema: Schema, message: unknown): v.InferOutput<Schema> {
  const { issues, output } = v.safeParse(schema, message, { abortEarly: true, message: refuseWith("badMessage") });
  if (issues) throw new Refusal(...(JSON.parse(issues[0].message) as Reason));
  return output;
}
