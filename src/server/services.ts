import { Refusal } from "../online/refusal";
import type { Access } from "./access";
import type { Storage } from "./storage";
import type { FairQueue } from "./fair-queue";
import type { Limits } from "./limits";
import { logError } from "./log";

/** What the boards and the rooms share. */
export interface Services {
  storage: Storage;
  access: Access;
  limits: Limits;
  /** Shares the time of the thread that relays the rooms. */
  turns: FairQueue;
  /** Whether obscene names, titles and hints are refused. */
  filtersNames: boolean;
  /** Whether players can publish levels. */
  takesLevels: boolean;
}

/** Turns any error into a refusal for the player. An unexpected error is logged, and its text is not sent. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  logError(error);
  return new Refusal("serverFailed");
}
