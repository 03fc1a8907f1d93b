import { randomBytes } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { FastifyInstance } from "fastify";
import * as v from "valibot";
import { foldName, NameSchema, parseMessage, Refusal } from "../online/protocol";
import { removeName, removeRow } from "./boards/remove";
import { connectDatabase, openDatabase } from "./database";
import type { Database } from "./database/schema";
import type { Storage, StorageOptions } from "./database/storage";
import { digest } from "./digest";

// What the operator can do from the command line. Only one process can open the embedded database, so a server that
// has it open leaves its address and a secret in the folder, and is asked to do the work.

const ROWS_LISTED = 100;
const CONTACT_FILE = "operator.json";

const CommandSchema = v.variant("type", [
  v.object({ type: v.literal("list"), name: v.optional(NameSchema) }),
  v.object({ type: v.literal("removeName"), name: NameSchema }),
  v.object({ type: v.literal("removeRow"), row: v.pipe(v.number(), v.safeInteger()) }),
]);
export type OperatorCommand = v.InferOutput<typeof CommandSchema>;

async function listRows(database: Database, name: string | undefined): Promise<string> {
  const rows = await database
    .selectFrom("entries")
    .innerJoin("players", "players.id", "player")
    .select(["entries.id", "board", "points", "name"])
    .$if(name !== undefined, (query) => query.where("folded_name", "=", foldName(name!)))
    .orderBy("entries.id", "desc")
    .limit(ROWS_LISTED)
    .execute();
  return ["row\tboard\tpoints\tname", ...rows.map((row) => Object.values(row).join("\t"))].join("\n");
}

async function perform(database: Database, command: OperatorCommand): Promise<string> {
  switch (command.type) {
    case "list":
      return listRows(database, command.name);
    case "removeName":
      if (!(await removeName(database, command.name))) throw new Refusal(`Nobody is named “${command.name}”.`, 404);
      return `“${command.name}” and their rows are removed.`;
    case "removeRow":
      if (!(await removeRow(database, command.row))) throw new Refusal(`There is no row ${command.row}.`, 404);
      return `Row ${command.row} is removed.`;
  }
}

/** The server's side. */
export class OperatorRoute {
  private readonly secret: string = randomBytes(32).toString("hex");

  constructor(
    private readonly server: FastifyInstance,
    storage: Storage,
  ) {
    server.post("/api/operator", async ({ headers, body }) => {
      if (digest(headers.authorization ?? "") !== digest(this.secret)) throw new Refusal("Not the operator.", 401);
      return { message: await perform(await storage.get(), parseMessage(CommandSchema, body)) };
    });
  }

  leaveContact(folder: string): Promise<void> {
    const contact = { url: this.server.listeningOrigin, secret: this.secret };
    return writeFile(join(folder, CONTACT_FILE), JSON.stringify(contact), { mode: 0o600 });
  }
}

/** Null if no running server has the folder. */
async function askServer(folder: string, command: OperatorCommand): Promise<Response | null> {
  try {
    const { url, secret } = JSON.parse(await readFile(join(folder, CONTACT_FILE), "utf8"));
    const headers = { authorization: secret, "content-type": "application/json" };
    const response = await fetch(`${url}/api/operator`, { method: "POST", headers, body: JSON.stringify(command) });
    return response.status === 401 ? null : response;
  } catch {
    return null;
  }
}

/** Gives what to print, or throws the reason. */
export async function operate({ folder, databaseUrl }: StorageOptions, unchecked: OperatorCommand): Promise<string> {
  const command = parseMessage(CommandSchema, unchecked);
  const response = databaseUrl ? null : await askServer(folder, command);
  if (response) {
    const { message } = (await response.json()) as { message: string };
    if (!response.ok) throw new Error(message);
    return message;
  }
  const { database, close } = await (databaseUrl ? connectDatabase(databaseUrl) : openDatabase(folder));
  return perform(database, command).finally(close);
}
