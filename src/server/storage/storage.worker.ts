import { workerData } from "node:worker_threads";
import { Refusal, type Answer } from "../../online/refusal";
import { explained } from "../database/errors";
import { ServerFolder } from "../database/folder";
import { describePlace, type StorageOptions } from "../database/options";
import { connectPostgres } from "../database/postgres";
import type { Database } from "../database/schema";
import { isDamage } from "../database/sqlite";
import { OPERATIONS, type OperationName } from "./operations";

// The thread that has the database open, and waits for the disk.

export type StorageTask = "open" | "close" | { name: OperationName; details: unknown[] };

/**
 * If opening fails, the next try waits ten times as long as that one took, because converting an old folder is costly.
 */
const RETRY_FACTOR = 10;

const options = workerData as StorageOptions;
const folder = options.databaseUrl ? null : new ServerFolder(options.folder);
let opening: Promise<Database> | null = null;
/** The rest of a damaged file may still work, and is served. But `/health` goes on failing until it is restored. */
let damage: unknown = null;

function open(): Promise<Database> {
  if (opening) return opening;
  const start = performance.now();
  opening = folder ? folder.open() : connectPostgres(options.databaseUrl!);
  opening.catch(() => setTimeout(() => (opening = null), (performance.now() - start) * RETRY_FACTOR));
  return opening;
}

async function perform(task: StorageTask): Promise<unknown> {
  if (task === "close") {
    const database = await opening?.catch(() => null);
    return database && (folder ? folder.close(database) : database.destroy());
  }
  const database = await open();
  if (task === "open") return undefined;
  folder?.check();
  if (damage && task.name === "testWrite") throw damage;
  const operation = OPERATIONS[task.name] as (...details: unknown[]) => Promise<unknown>;
  return operation(database, ...task.details).catch((error: unknown) => {
    if (isDamage(error)) damage = error;
    throw error;
  });
}

export default async function answer(task: StorageTask): Promise<Answer> {
  try {
    return { value: await perform(task) };
  } catch (error) {
    if (error instanceof Refusal) return error.asAnswer();
    throw explained(`${describePlace(options)} cannot be used`, error, !folder);
  }
}
