import { RateLimiterMemory } from "rate-limiter-flexible";
import { Refusal } from "../online/protocol";
import type { QueueLimits } from "./fair-queue";

// Each node counts for itself. docs/server.md lists these; they leave room for a school of 500 behind one address.

export const MAX_CONNECTIONS = 5000;
export const MAX_CONNECTIONS_PER_ADDRESS = 1200;
export const MAX_OPEN_ROOMS = 1000;
export const MAX_MESSAGE_BYTES = 128_000;
export const MAX_POST_BYTES = 600_000;
export const MAX_WAITING_CHECKS = 600;

export const STORAGE_QUEUE: QueueLimits = { atOnce: 4, perOwner: 2000, total: 20_000 };

export const TOO_FAST = "This page sent too much, too quickly.";

/** Counts all that one connection sends, whatever it is. It runs for every input, so it is no more than a sum. */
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

/** So many of something in a period, for each key. */
class RateLimit {
  private readonly counter: RateLimiterMemory;

  constructor(
    points: number,
    seconds: number,
    private readonly refusal: string,
  ) {
    this.counter = new RateLimiterMemory({ points, duration: seconds });
  }

  /** Throws a `Refusal` once the limit is passed. */
  async take(key: string, points: number = 1): Promise<void> {
    await this.counter.consume(key, points).catch(() => {
      throw new Refusal(this.refusal, 429);
    });
  }

  /** Counts, and leaves any refusal to the next `take`. Gives the count so far. */
  async charge(key: string, points: number): Promise<number> {
    return (await this.counter.penalty(key, points)).consumedPoints;
  }
}

export type Limits = Record<"connections" | "wrongCodes" | "newRooms" | "reads" | "posts" | "requests", RateLimit>;

export function createLimits(): Limits {
  const tooMany = (what: string): string => `Too many ${what} from your network. Wait a minute, and try again.`;
  return {
    // By address.
    connections: new RateLimit(6000, 60, tooMany("connections")),
    wrongCodes: new RateLimit(120, 60, tooMany("wrong codes")),
    newRooms: new RateLimit(600, 3600, "Too many rooms were made from your network. Try again within the hour."),
    reads: new RateLimit(6000, 60, tooMany("requests")),
    posts: new RateLimit(3000, 60, tooMany("runs")),
    // By connection.
    requests: new RateLimit(100, 10, TOO_FAST),
  };
}
