import { oneLine } from "../recording/recording";
import { changeBoards } from "./boards/entries";
import { removeRow } from "./boards/remove";
import { backUp, restore } from "./database/backup";
import { explained } from "./database/errors";
import { openForOperator } from "./database/folder";
import { describePlace, type StorageOptions } from "./database/options";
import { connectPostgres } from "./database/postgres";
import type { Database } from "./database/schema";
import { lookOf } from "./names/look-alike";
import { removeName } from "./players/erase";
import { deleteLevel } from "./shelf/publish";
import { dismissReports, listReports } from "./shelf/reports";

// What the operator can do from the command line. Each command opens the database itself.

const ROWS_LISTED = 100;

/** The database works, but the command names something that is not in it. */
class CommandError extends Error {}

type BoardCommand =
  | { type: "list"; name: string | undefined }
  | { type: "removeName"; name: string }
  | { type: "removeRow"; row: number }
  | { type: "listReports" }
  | { type: "removeLevel" | "dismissReports"; code: string };
export type OperatorCommand = BoardCommand | { type: "backup"; path: string } | { type: "restore"; path: string };

async function listRows(database: Database, name: string | undefined): Promise<string> {
  const look = name === undefined ? null : lookOf(oneLine(name));
  const rows = await database
    .selectFrom("entries")
    .innerJoin("players", "players.id", "player")
    .select(["entries.id", "board", "points", "name"])
    .$if(look !== null, (query) =>
      query.where((where) => where("folded_name", "=", look!.folded).or("skeleton", "=", look!.skeleton)),
    )
    .orderBy("entries.id", "desc")
    .limit(ROWS_LISTED)
    .execute();
  return ["row\tboard\tpoints\tname", ...rows.map((row) => Object.values(row).join("\t"))].join("\n");
}

async function performOn(database: Database, command: BoardCommand): Promise<string> {
  switch (command.type) {
    case "list":
      return listRows(database, command.name);
    case "removeName": {
      // A stored name may break today's rules, so any text is looked for.
      const name = oneLine(command.name);
      if (name === "") throw new CommandError("Type a name first.");
      if (!(await removeName(database, name))) throw new CommandError(`Nobody is named “${name}”.`);
      return `“${name}” and their rows are removed.`;
    }
    case "removeRow":
      if (!(await removeRow(database, command.row))) throw new CommandError(`There is no row ${command.row}.`);
      return `Row ${command.row} is removed.`;
    case "listReports":
      return listReports(database);
    case "removeLevel":
      if (!(await changeBoards(database, (transaction) => deleteLevel(transaction, command.code))))
        throw new CommandError(`There is no level ${command.code}.`);
      return `Level ${command.code} is removed.`;
    case "dismissReports":
      if ((await dismissReports(database, command.code)) === 0)
        throw new CommandError(`Nobody has reported a level ${command.code}.`);
      return `The reports of level ${command.code} are removed. The level stays.`;
  }
}

async function perform({ folder, databaseUrl }: StorageOptions, command: OperatorCommand): Promise<string> {
  if (command.type === "backup") return backUp(folder, command.path);
  if (command.type === "restore") return restore(folder, command.path);
  const database = await (databaseUrl ? connectPostgres(databaseUrl) : openForOperator(folder));
  return performOn(database, command).finally(() => database.destroy());
}

function describeFailure(options: StorageOptions, command: OperatorCommand): string {
  if (command.type === "restore") return `${describePlace(options)} was not replaced with ${command.path}`;
  return `${describePlace(options)} cannot be ${command.type === "backup" ? "backed up" : "used"}`;
}

/** Gives what to print, or throws the reason. */
export function operate(options: StorageOptions, command: OperatorCommand): Promise<string> {
  return perform(options, command).catch((error: unknown) => {
    if (error instanceof CommandError) throw error;
    throw explained(describeFailure(options, command), error, !!options.databaseUrl);
  });
}
