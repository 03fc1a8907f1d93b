import { fork } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { cp, readdir, readFile, rm, stat, statfs } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { log, logError } from "../../log";
import { workerUrl } from "../../threads";
import { StorageError } from "../errors";
import { databaseIn, writeDatabaseFile } from "../files";
import { FOLDER_IN_USE } from "../options";
import type { Database } from "../schema";
import type { CopyOutcome, CopyTask } from "./copy.worker";

// An earlier release kept its data in PGlite. Its folder is converted once, and is itself never opened or changed.

/** While the earlier release runs, it updates its lock's time more often than this. */
const LOCK_LASTS_MS = 10_000;
/** PGlite hangs on a full disk. The space is for a copy of its folder, its log, and the new database. */
const SPACE_PER_BYTE = 2.5;
const COPY_PREFIX = "converting-";

function oldFolderIn(folder: string): string {
  return join(folder, "database");
}

export function hasOldData(folder: string): boolean {
  return existsSync(join(oldFolderIn(folder), "PG_VERSION"));
}

export function needsConversion(folder: string): boolean {
  return hasOldData(folder) && !existsSync(databaseIn(folder));
}

/** Whatever PGlite writes shows in its control file or its log. */
async function digestOf(old: string): Promise<string> {
  const files = await readdir(old, { recursive: true });
  const hash = createHash("sha256");
  for (const name of files.filter((each) => /^(global.pg_control|pg_wal.[\dA-F]{24})$/.test(each)).sort())
    hash.update(await readFile(join(old, name)));
  return hash.digest("hex");
}

/** Tells the operator whether the old folder can go. */
export async function reportOldData(folder: string, database: Database): Promise<void> {
  if (!hasOldData(folder)) return;
  const old = oldFolderIn(folder);
  const converted = await database.selectFrom("converted").select("digest").executeTakeFirst();
  if (converted?.digest === (await digestOf(old).catch(() => null)))
    return log(`${old} is no longer used. Delete it once you have seen that the boards are whole.`);
  logError(
    `${old} has changed since it was converted, or never was, so it may hold rows that this server lacks. ` +
      `To serve it instead, stop the server and move ${databaseIn(folder)} away. Otherwise move ${old} away.`,
  );
}

async function checkNotInUse(old: string): Promise<void> {
  const touchedAt = async (): Promise<number> => (await stat(`${old}.lock`).catch(() => null))?.mtimeMs ?? 0;
  const before = await touchedAt();
  await sleep(Math.max(0, Math.min(LOCK_LASTS_MS, before + LOCK_LASTS_MS - Date.now())));
  if ((await touchedAt()) > before)
    throw new StorageError("An earlier release of IceJump is using it. Stop that one first.", { cause: FOLDER_IN_USE });
}

async function checkSpace(old: string): Promise<void> {
  let needed = 0;
  for (const name of await readdir(old, { recursive: true }))
    needed += (await stat(join(old, name))).size * SPACE_PER_BYTE;
  const { bavail, bsize } = await statfs(old);
  if (bavail * bsize < needed)
    throw new StorageError(`Converting it takes ${Math.ceil(needed / 1e6)} MB of disk. Free that much space.`);
}

/** PGlite takes hundreds of megabytes, which only a process of its own gives back in full. */
async function copyInChild(task: CopyTask): Promise<CopyOutcome> {
  const child = fork(workerUrl("pglite"), [JSON.stringify(task)], { execArgv: [] });
  let outcome: CopyOutcome | undefined;
  child.on("message", (message: CopyOutcome) => (outcome = message));
  const [status, signal] = await once(child, "close");
  return (
    outcome ?? { failure: `the converting process ended with ${signal ?? `status ${status}`}`, isOfOldData: false }
  );
}

/** Each try has a copy of its own, because a killed server's child may outlive it by a moment. */
async function removeCopies(folder: string): Promise<void> {
  for (const name of await readdir(folder))
    if (name.startsWith(COPY_PREFIX)) await rm(join(folder, name), { recursive: true, force: true, maxRetries: 5 });
}

/** The caller has the folder's lock. After a kill or an error it starts again from the beginning. */
export async function convertOldData(folder: string): Promise<void> {
  const old = oldFolderIn(folder);
  // PGlite makes its folder if that is missing, but not the one above. So a child that outlives a killed server cannot
  // bring back a copy that the next server has removed.
  const copy = oldFolderIn(join(folder, COPY_PREFIX + process.pid));
  await checkNotInUse(old);
  await removeCopies(folder);
  await writeDatabaseFile(databaseIn(folder), async (partial) => {
    await checkSpace(old);
    // The copy goes before the new file takes its place, because nothing would remove it after that.
    const { failure, isOfOldData } = await cp(old, copy, { recursive: true, dereference: true })
      .then(async () => copyInChild({ from: copy, to: partial, digest: await digestOf(copy) }))
      .finally(() => removeCopies(folder));
    if (failure === null) return;
    if (!isOfOldData) throw new Error(failure);
    throw new StorageError(
      `${old}, of an earlier release, does not open (${failure}). ` +
        "If it is damaged, replace it with a backup, or move it away to start with no data.",
    );
  });
}
