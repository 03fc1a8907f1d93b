#!/usr/bin/env node
import { parseArgs } from "node:util";
import { version } from "../../package.json";
import { checkLevel } from "./check";
import { serve } from "./serve";
import { verifyLink } from "./verify";

const HELP = `Usage: icejump [--port N] [--host [ADDRESS]]
       icejump verify [--json] LINK
       icejump check FILE|LINK

Serves IceJump and prints its address, or checks a shared run or a level.

  --port N          the port to listen on (default 4173; 0 takes any free one)
  --host [ADDRESS]  listen beyond this machine, on ADDRESS or on all, and print a QR code for a phone
  verify LINK       print the score that the run really reaches, or both players'; "-" reads standard input
  --json            with verify: print the mode, ruleset, course, scores, winner and length as JSON
  check FILE|LINK   say whether a level is valid and fair, and where it is not
  --help, --version

Exit status: 0 on success, 1 for an invalid link, an invalid or unfair level or an address that cannot be used,
2 for bad arguments.`;

const OPTIONS = {
  port: { type: "string", default: "4173" },
  host: { type: "string" },
  json: { type: "boolean", default: false },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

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
  if (command !== undefined) throw new Error(`There is no command “${command}”.`);
  if (values.json) throw new Error("--json goes with verify.");
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535)
    throw new Error(`--port must be from 0 to 65535, not “${values.port}”.`);
  return () => serve(Number(values.port), values.host);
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
