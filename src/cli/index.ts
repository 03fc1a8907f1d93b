#!/usr/bin/env node
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import envPaths from "env-paths";
import { version } from "../../package.json";
import { LevelCodeSchema, parseMessage } from "../online/protocol";
import type { StorageOptions } from "../server/database/options";
import type { OperatorCommand } from "../server/operator";
import { checkLevel } from "./check";
import { verifyLink } from "./verify";

const HELP = `Usage: icejump [--port N] [--host [ADDRESS]] [--data FOLDER] [--allow-origin URL]... [--trust-proxy]
               [--allow-any-name] [--no-publishing]
       icejump verify [--json] LINK
       icejump check FILE|LINK
       icejump rows [--name NAME] [--data FOLDER]
       icejump reports [--data FOLDER]
       icejump remove --name NAME|--row N|--level CODE|--reports CODE [--data FOLDER]
       icejump backup|restore FILE [--data FOLDER]

Serves IceJump with its rooms and boards, checks a shared run or a level, or looks after the data.

  --port N            the port to listen on (default: PORT, or else 4173; 0 takes any free one)
  --host [ADDRESS]    listen beyond this machine, on ADDRESS or on all, and print a QR code for a phone
  --data FOLDER       where rooms and boards are kept, unless DATABASE_URL names a PostgreSQL database
  --allow-origin URL  let a copy of the game at URL use this server
  --trust-proxy       take players' addresses from the X-Forwarded-For of the one proxy in front
  --allow-any-name    do not refuse obscene names, or obscene titles and hints of levels
  --no-publishing     take no new levels; those that are published stay
  verify LINK         print the score that the run really reaches, or both players'; "-" reads standard input
  --json              with verify: print the mode, ruleset, course, scores, winner and length as JSON
  check FILE|LINK     say whether a level is valid and fair, and where it is not
  rows                list the latest rows of the boards, or those of a name, with their numbers
  reports             list the published levels that players have reported, with their codes
  remove --name       take a name away with all its rows, levels and short links; nobody can take it again
  remove --row        take a row off its board
  remove --level      take a level off the shelf
  remove --reports    dismiss the reports of a level, which stays
  backup FILE         copy the data folder's database to FILE, even while it is being served
  restore FILE        replace that database with a backup; the server must be stopped
  --help, --version

Exit status: 0 on success, 1 for an invalid link, an invalid or unfair level, an address, a database or a backup that
cannot be used, or nothing to remove, 2 for bad arguments.`;

const USUAL_PORT = "4173";

const OPTIONS = {
  port: { type: "string" },
  host: { type: "string" },
  data: { type: "string" },
  "allow-origin": { type: "string", multiple: true },
  "trust-proxy": { type: "boolean", default: false },
  "allow-any-name": { type: "boolean", default: false },
  "no-publishing": { type: "boolean", default: false },
  name: { type: "string" },
  row: { type: "string" },
  level: { type: "string" },
  reports: { type: "string" },
  json: { type: "boolean", default: false },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

function readStorage(data: string | undefined): StorageOptions {
  const databaseUrl = process.env.DATABASE_URL || undefined;
  if (data !== undefined && databaseUrl) throw new Error("--data and DATABASE_URL cannot both be used.");
  return { folder: resolve(data || envPaths("icejump", { suffix: "" }).data), databaseUrl };
}

function readPort(option: string | undefined): number {
  const text = option ?? (process.env.PORT?.trim() || USUAL_PORT);
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new Error(`${option === undefined ? "PORT" : "--port"} must be from 0 to 65535, not “${text}”.`);
}

function readOrigin(url: string): string {
  if (/^https?:\/\/[^*]+$/i.test(url) && URL.canParse(url)) return new URL(url).origin;
  throw new Error(`--allow-origin takes an address such as https://example.com, not “${url}”.`);
}

const REMOVABLE = ["name", "row", "level", "reports"] as const;

function readRemoval(values: Partial<Record<(typeof REMOVABLE)[number], string>>): OperatorCommand {
  const { name, row, level, reports } = values;
  if (REMOVABLE.filter((option) => option in values).length !== 1)
    throw new Error("remove takes one of --name, --row, --level and --reports.");
  if (name !== undefined) return { type: "removeName", name };
  if (level !== undefined) return { type: "removeLevel", code: parseMessage(LevelCodeSchema, level) };
  if (reports !== undefined) return { type: "dismissReports", code: parseMessage(LevelCodeSchema, reports) };
  if (!/^\d{1,15}$/.test(row!)) throw new Error(`--row takes a number from “icejump rows”, not “${row}”.`);
  return { type: "removeRow", row: Number(row) };
}

function readArguments(words: string[]): () => unknown {
  // A bare --host means every address.
  const args = words.map((word, i) =>
    word === "--host" && (words[i + 1] ?? "-").startsWith("-") ? "--host=0.0.0.0" : word,
  );
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [command, link] = positionals;
  if (values.help) return () => console.log(HELP);
  if (values.version) return () => console.log(version);
  if (command === "verify" && positionals.length === 2) return () => verifyLink(link!, values.json);
  if (command === "verify") throw new Error("verify takes one link, in quotes.");
  if (command === "check" && (positionals.length !== 2 || values.json))
    throw new Error("check takes one file or link, in quotes.");
  if (command === "check") return () => checkLevel(link!);
  if (values.json) throw new Error("--json goes with verify.");

  // The server's libraries load only for the commands that need them.
  const storage = readStorage(values.data);
  const operating = (task: OperatorCommand) => async (): Promise<void> =>
    console.log(await (await import("../server/operator")).operate(storage, task));
  if (command !== "remove" && (values.level ?? values.reports) !== undefined)
    throw new Error("--level and --reports go with remove.");
  const { name, row } = values;
  if (command === "rows" || command === "remove") {
    if (link !== undefined) throw new Error(`${command} takes a name after --name, in quotes.`);
    return operating(command === "rows" ? { type: "list", name } : readRemoval(values));
  }
  if (name !== undefined || row !== undefined) throw new Error("--name and --row go with rows or remove.");
  if (command === "reports") {
    if (link !== undefined) throw new Error("reports takes no name or code.");
    return operating({ type: "listReports" });
  }
  if (command === "backup" || command === "restore") {
    if (positionals.length !== 2) throw new Error(`${command} takes one file.`);
    if (storage.databaseUrl)
      throw new Error(
        `${command} is for a data folder, and DATABASE_URL is set. For PostgreSQL, use pg_dump and pg_restore.`,
      );
    return operating({ type: command, path: resolve(link!) });
  }
  if (command !== undefined) throw new Error(`There is no command “${command}”.`);
  const options = {
    port: readPort(values.port),
    host: values.host,
    storage,
    origins: (values["allow-origin"] ?? []).map(readOrigin),
    trustProxy: values["trust-proxy"],
    filtersNames: !values["allow-any-name"],
    takesLevels: !values["no-publishing"],
  };
  return async () => (await import("./serve")).serve(options);
}

let status = 2;
try {
  const command = readArguments(process.argv.slice(2));
  status = 1;
  await command();
} catch (error) {
  console.error(`icejump: ${(error as Error).message}${status === 2 ? "\nSee icejump --help." : ""}`);
  process.exitCode = status;
}
