import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { findFreePort } from "selenium-webdriver/net/portprober";
import which from "which";

const DEBIAN_FOLDER = "/usr/lib/postgresql";
/** PostgreSQL refuses to run as root. */
const NOBODY = { uid: 65_534, gid: 65_534 };

/** The folder of its programs, which Debian keeps off the PATH; or null. */
export function findPostgres() {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const paths = [
    ...versions.map((version) => join(DEBIAN_FOLDER, version, "bin/initdb")),
    which.sync("initdb", { nothrow: true }),
  ];
  const found = paths.find((path) => path && existsSync(path));
  return found ? dirname(found) : null;
}

export async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** Gives the URL of a new, empty database on the same server. */
export async function createDatabase(url) {
  const name = `test_${randomBytes(6).toString("hex")}`;
  await query(url, `create database ${name}`);
  return new URL(name, url).href;
}

/** A new PostgreSQL server on loopback. `prepare` is given its data folder, and how to run a program as its user. */
export async function startPostgres(prepare) {
  const folder = mkdtempSync(join(tmpdir(), "icejump-"));
  chmodSync(folder, 0o777);
  const [data, port] = [join(folder, "data"), await findFreePort("127.0.0.1")];
  const options = { cwd: folder, ...(process.getuid?.() === 0 && NOBODY) };
  execFileSync(
    join(findPostgres(), "initdb"),
    ["-D", data, "-U", "icejump", "-A", "trust", "-E", "UTF8", "--no-locale"],
    options,
  );
  prepare?.(data, options);
  let server;
  async function start() {
    server = spawn(join(findPostgres(), "postgres"), ["-D", data, "-h", "127.0.0.1", "-p", port, "-k", ""], options);
    let log = "";
    await new Promise((ready, failed) => {
      server.stderr.on("data", (chunk) => /ready to accept/.test((log += chunk)) && ready());
      server.on("exit", () => failed(new Error(log)));
    });
  }
  const stop = () => (server.kill("SIGINT"), once(server, "exit"));
  await start();
  return {
    url: `postgres://icejump@127.0.0.1:${port}/postgres`,
    restart: (downFor) =>
      stop()
        .then(() => sleep(downFor))
        .then(start),
    close: () => stop().then(() => rmSync(folder, { recursive: true })),
  };
}
