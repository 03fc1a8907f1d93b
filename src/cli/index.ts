#!/usr/bin/env node
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import envPaths from "env-paths";
import { version } from "../../package.json";
import type { StorageOptions } from "../server/database/storage";
import type { OperatorCommand } from "../server/operator";
import { checkLevel } from "./check";
import { verifyLink } from "./verify";

const HELP = `Usage: icejump [--port N] [--host [ADDRESS]] [--data FOLDER] [--allow-origin URL]... [--trust-proxy]
       icejump verify [--json] LINK
       icejump check FILE|LINK
       icejump rows [--name NAME] [--data FOLDER]
       icejump remove --name NAME|--row N [--data FOLDER]

Serves IceJump with its rooms and boards, checks a shared run or a level, or looks after the boards.

  --port N            the port to listen on (default 4173; 0 takes any free one)
  --host [ADDRESS]    listen beyond this machine, on ADDRESS or on all, and print a QR code for a phone
  --data FOLDER       where rooms and boards are kept, unless DATABASE_URL names a PostgreSQL database
  --allow-origin URL  let a copy of the game at URL use this server
  --trust-proxy       take players' addresses from the X-Forwarded-For of the one proxy in front
  verify LINK         print the score that the run really reaches, or both players'; "-" reads standard input
  --json              with verify: print the mode, ruleset, course, scores, winner and length as JSON
  check FILE|LINK     say whether a level is valid and fair, and where it is not
  rows                list the latest rows of the boards, or those of a name, with their numbers
  remove              take a row off its board, or a name and all its rows; nobody can take that name again
  --help, --version

Exit status: 0 on success, 1 for an invalid link, an invalid or unfair level, an address or a database that cannot be
used, or nothing to remove, 2 for bad arguments.`;

const OPTIONS = {
  port: { type: "string", default: "4173" },
  host: { type: "string" },
  data: { type: "string" },
  "allow-origin": { type: "string", multiple: true },
  "trust-proxy": { type: "boolean", default: false },
  name: { type: "string" },
  row: { type: "string" },
  json: { type: "boolean", default: false },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

function readStorage(data: string | undefined): StorageOptions {
  const databaseUrl = process.env.DATABASE_URL || undefined;
  if (data !== undefined && databaseUrl) throw new Error("--data and DATABASE_URL cannot both be used.");
  return { folder: resolve(data || envPaths("icejump", { suffix: "" }).data), databaseUrl };
}

function readOrigin(url: string): string {
  if (/^https?:\/\/[^*]+$/i.test(url) && URL.canParse(url)) return new URL(url).origin;
  throw new Error(`--allow-origin takes an address such as https://example.com, not “${url}”.`);
}

function readRemoval(name: string | undefined, row: string | undefined): OperatorCommand {
  if ((name === undefined) === (row === undefined)) throw new Error("remove takes either --name or --row.");
  if (name !== undefined) return { type: "removeName", name };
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
  const { name, row } = values;
  if (command === "rows" || command === "remove") {
    if (link !== undefined) throw new Error(`${command} takes a name after --name, in quotes.`);
    const task: OperatorCommand = command === "rows" ? { type: "list", name } : readRemoval(name, row);
    return async () => console.log(await (await import("../server/operator")).operate(storage, task));
  }
  if (command !== undefined) throw new Error(`There is no command “${command}”.`);
  if (name !== undefined || row !== undefined) throw new Error("--name and --row go with rows or remove.");
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535)
    throw new Error(`--port must be from 0 to 65535, not “${values.port}”.`);
  const options = {
    storage,
    origins: (values["allow-origin"] ?? []).map(readOrigin),
    trustProxy: values["trust-proxy"],
  };
  return async () => (await import("./serve")).serve(Number(values.port), values.host, options);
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
