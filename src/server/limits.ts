import { RateLimiterMemory } from "rate-limiter-flexible";
import { Refusal, type Reason } from "../online/refusal";
import { TICKS_PER_SECOND } from "../simulation/time";
import type { QueueLimits } from "./fair-queue";

// docs/server.md lists these. They leave room for a school of 500 behind one address.

export const MAX_CONNECTIONS = 5000;
export const MAX_CONNECTIONS_PER_ADDRESS = 1200;
export const MAX_OPEN_ROOMS = 3000;
export const MAX_OPEN_ROOMS_PER_ADDRESS = 600;
export const MAX_MESSAGE_BYTES = 128_000;
/** A connection is closed if this much is waiting to be sent to it, since its page has stopped reading. */
export const MAX_UNSENT_BYTES = 8_000_000;
export const MAX_POST_BYTES = 600_000;

/** A run past either of these is a large one. Large runs have limits of their own, so they cannot crowd out the rest. */
export const ORDINARY_RUN = { bytes: 20_000, ticks: 600 * TICKS_PER_SECOND };
/** In the queue of checks, a large run counts as this many. */
export const LARGE_RUN_WEIGHT = 60;

export const MAX_LINKS_PER_PLAYER = 1000;
export const MAX_LEVELS_PER_PLAYER = 100;
/** Of a published level's JSON. The largest built-in level has a fifth of it. */
export const MAX_LEVEL_BYTES = 16_000;

/** How many bytes one address can add to the boards at once, and how many of those it gets back each day. */
export const ALLOWANCE = { bytes: 50_000_000, bytesADay: 10_000_000 };

/** The work that may wait for the rooms' thread, for the database, and to be checked. */
export const THREAD_QUEUE: QueueLimits = { atOnce: 1, perOwner: 10_000, total: 50_000 };
export const STORAGE_QUEUE: QueueLimits = { atOnce: 4, perOwner: 2000, total: 20_000 };
export const CHECK_QUEUE: Omit<QueueLimits, "atOnce"> = { perOwner: 600, total: 6000 };

/** Limits everything that one connection sends. It runs for every input, so it is a plain counter. */
export class TrafficLimit {
  private count: number = 0;
  private resetAt: number = 0;

  /** Up to 1,500 messages in 10 s, where each 200 bytes count as another. */
  allows(bytes: number): boolean {
    const now = Date.now();
    if (now >= this.resetAt) [this.count, this.resetAt] = [0, now + 10_000];
    return (this.count += 1 + bytes / 200) <= 1500;
  }
}

/** Allows each key, such as an address, a number of `points` in each period of `seconds`. */
class RateLimit {
  private readonly counter: RateLimiterMemory;
  private readonly reason: Reason;

  constructor(points: number, seconds: number, ...reason: Reason) {
    this.reason = reason;
    this.counter = new RateLimiterMemory({ points, duration: seconds });
  }

  /** Throws a `Refusal` once the limit is passed. */
  async take(key: string, points: number = 1): Promise<void> {
    await this.counter.consume(key, points).catch(() => {
      throw new Refusal(...this.reason);
    });
  }

  /** Throws a `Refusal` if there is no room for one more, and counts nothing. */
  async check(key: string): Promise<void> {
    if ((await this.counter.get(key))?.remainingPoints === 0) throw new Refusal(...this.reason);
  }

  /** Counts without refusing, and returns the count so far. The next `take` or `check` refuses if it is too high. */
  async charge(key: string, points: number): Promise<number> {
    return (await this.counter.penalty(key, points)).consumedPoints;
  }
}

export type Limits = Record<
  "connections" | "wrongCodes" | "newRooms" | "newSeats" | "reads" | "posts" | "newLevels" | "votes" | "requests",
  RateLimit
>;

export function createLimits(): Limits {
  return {
    // By address.
    connections: new RateLimit(6000, 60, "tooManyConnections"),
    wrongCodes: new RateLimit(120, 60, "tooManyWrongCodes"),
    newRooms: new RateLimit(600, 3600, "tooManyNewRooms"),
    newSeats: new RateLimit(3000, 3600, "tooManyNewSeats"),
    reads: new RateLimit(6000, 60, "tooManyRequests"),
    posts: new RateLimit(3000, 60, "tooManyPosts"),
    newLevels: new RateLimit(1500, 3600, "tooManyNewLevels"),
    votes: new RateLimit(6000, 3600, "tooManyVotes"),
    // By connection.
    requests: new RateLimit(100, 10, "tooFast"),
  };
}
