import { randomBytes } from "node:crypto";
import type { Database } from "./schema";

/** Writes about this much to the database, to prove that it can be done. */
export async function testWrite(database: Database, bytes: number): Promise<void> {
  // SQLite skips a write that changes nothing.
  const padding = randomBytes(bytes).toString("base64");
  await database.updateTable("health").set({ padding }).execute();
}
