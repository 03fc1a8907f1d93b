import { execFileSync } from "node:child_process";
import { appendFileSync, chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { createKey } from "../../src/client/identity";
import { healthOf, icejump, joinBot, matchOf, serve, stackText, startMatch, takeErrors, until } from "../served/server";
import { createDatabase, query, startPostgres } from "./postgres";
import { startProxy } from "./proxy";

// Reaching PostgreSQL: wrong settings, TLS, and connections that die without a reset.

let postgres, certificate;
beforeAll(async () => {
  postgres = await startPostgres((data, asItsUser) => {
    const words = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout server.key -out server.crt";
    execFileSync("openssl", words.split(" "), { ...asItsUser, cwd: data, stdio: "ignore" });
    chmodSync(join(data, "server.key"), 0o600);
    certificate = join(data, "server.crt");
    appendFileSync(join(data, "postgresql.conf"), "ssl = on\n");
    writeFileSync(
      join(data, "pg_hba.conf"),
      "hostssl all all 127.0.0.1/32 trust\nhost all icejump 127.0.0.1/32 trust\n",
    );
  });
  await query(postgres.url, "create user hosted superuser; create user guest");
});
afterAll(() => postgres.close());

const changed = (url, parts) => Object.assign(new URL(url), parts).href;

/** A proxy in front of a database, and the database's URL through it. */
async function behindProxy(url) {
  const proxy = await startProxy(() => url);
  onTestFinished(() => proxy.close());
  return { proxy, data: changed(url, { port: new URL(proxy.url).port }) };
}

test.for([
  ["create table users (id integer)", "“users”"],
  ["create table players (id integer)", "“players”"],
  ["create schema shop; create table shop.orders (id integer)", "“orders”"],
  ["create table kysely_migration (name text); insert into kysely_migration values ('001 shop')", "“kysely_migration”"],
])("a database is refused and left alone after: %s", async ([statement, table]) => {
  const url = await createDatabase(postgres.url);
  await query(url, statement);
  const tables = () => query(url, "select tablename from pg_tables order by 1");
  const before = await tables();
  for (const words of [[], ["rows"]]) {
    const { status, stderr } = await icejump(words, url);
    expect([status, stderr]).toEqual([1, expect.stringMatching(`${table}.*Unset DATABASE_URL`)]);
  }
  expect(await tables()).toEqual(before);
});

test("a schema of its own is enough, whatever the others hold", async () => {
  const url = await createDatabase(postgres.url);
  await query(url, "create table kysely_migration (name text); create table players (id integer); create schema game");
  const server = await serve({ data: `${url}?options=-csearch_path%3Dgame` });
  await server.boards.post(createKey(), "Ann", stackText(2, "one"));
  expect([await query(url, "select name from game.players"), await query(url, "table players")]).toEqual([
    [{ name: "Ann" }],
    [],
  ]);
  await server.stop();
  expect((await icejump(["rows"], server.data)).stdout).toContain("Ann");
});

test("a database that has our tables opens whatever else it has, unless it is from a newer release", async () => {
  const url = await createDatabase(postgres.url);
  await icejump(["rows"], url);
  await query(url, "create table users (id integer)");
  expect(await icejump(["rows"], url)).toMatchObject({ status: 0 });
  await query(url, "insert into kysely_migration values ('999 later', '2099-01-01')");
  expect(await icejump([], url)).toMatchObject({ status: 1, stderr: expect.stringContaining("newer IceJump") });
});

test.for([
  [{ username: "nobody", search: "sslmode=no-verify" }, /role "nobody" does not exist.*Check the user/],
  [{ username: "guest", search: "sslmode=no-verify" }, /permission denied.*the owner/],
  [{ pathname: "missing" }, /"missing" does not exist.*Create that database/],
  [{ port: "1", hostname: "localhost" }, /ECONNREFUSED.*Check that PostgreSQL runs/],
  [{ username: "hosted" }, /wants TLS/],
  [{ username: "hosted", search: "sslmode=verify-full" }, /self-signed.*sslrootcert/],
  [{ search: "sslmode=verify-full&sslrootcert=missing.pem" }, /missing\.pem.*Check the files/],
  [{ protocol: "mysql" }, /does not begin with postgres/],
])("a URL with %j stops the start with the cause and the remedy, and without the password", async ([parts, words]) => {
  const { status, stderr } = await icejump([], changed(postgres.url, { password: "hunter2", ...parts }));
  expect([status, stderr]).toEqual([1, expect.stringMatching(words)]);
  expect(stderr).not.toContain("hunter2");
});

test("a database that never answers stops the start, and says so", async () => {
  const { proxy, data } = await behindProxy(postgres.url);
  proxy.stall(60_000);
  expect(await icejump([], data)).toMatchObject({ status: 1, stderr: expect.stringContaining("does not answer") });
});

test.for(["plain", "TLS"])(
  "when every %s connection dies silently, health says 503, and then recovers",
  async (kind) => {
    const { proxy, data } = await behindProxy(await createDatabase(postgres.url));
    const tls = { username: "hosted", hostname: "localhost", search: `sslmode=verify-full&sslrootcert=${certificate}` };
    const server = await serve({ data: changed(data, kind === "TLS" ? tls : {}) });
    expect(await healthOf(server)).toBe(200);
    proxy.silence(/./);
    expect(await healthOf(server)).toBe(503);
    await until(async () => (await healthOf(server)) === 200);
    await server.boards.post(createKey(), "Ann", stackText(2, "one"));
    await server.stop("SIGKILL");
    expect(takeErrors(server)).toContain("does not answer");
  },
);

test("a node whose LISTEN dies silently listens again, and meanwhile takes nobody for gone", async () => {
  const url = await createDatabase(postgres.url);
  const { proxy, data } = await behindProxy(url);
  const nodes = [await serve({ data }), await serve({ data: url })];
  const [ann, bo] = [await joinBot(nodes[0].url, "DEAF", "Ann"), await joinBot(nodes[1].url, "DEAF", "Bo")];
  await startMatch(ann, { seconds: 20 });
  await until(() => ann.timeline?.run.tick > 240);
  let wasAway = false;
  ann.client.events.on("change", () => (wasAway ||= ann.client.room.seats.some(({ isAway }) => isAway)));
  expect(proxy.silence(/LISTEN/)).toBe(1);
  await until(async () => (await healthOf(nodes[0])) === 503);
  await until(async () => (await healthOf(nodes[0])) === 200);
  await until(() => matchOf(ann).isOver);
  expect(Object.values(matchOf(ann).round.results).map(({ end }) => end)).toEqual(["survived", "survived"]);
  expect([wasAway, ann.client.streamOf(bo.client.seat).log]).toEqual([false, bo.timeline.log]);
  for (const node of nodes) expect(await node.stop()).toBe(0);
  expect(takeErrors(nodes[0])).toContain("other nodes cannot be reached");
});

test("a LISTEN that is never answered is made again, once", async () => {
  const url = await createDatabase(postgres.url);
  const { proxy, data } = await behindProxy(url);
  proxy.silenceNext(/LISTEN/);
  const server = await serve({ data });
  await until(async () => (await healthOf(server)) === 503);
  await until(async () => (await healthOf(server)) === 200);
  // The adapter's second try comes within 3 s of its first.
  await sleep(3500);
  const listening = "select from pg_stat_activity where datname = current_database() and query like 'LISTEN%'";
  expect(await query(url, listening)).toHaveLength(1);
  await server.stop();
  takeErrors(server);
});

test("a node that goes silent in the middle of a post does not keep the boards locked", async () => {
  const url = await createDatabase(postgres.url);
  const { proxy, data } = await behindProxy(url);
  const [silent, other] = [await serve({ data }), await serve({ data: url })];
  // While this holds the table, a post takes the boards' lock and then waits.
  const holding = query(url, "begin; lock table players; select pg_sleep(2); commit");
  const isSeen = async (state) => (await query(url, `select from pg_stat_activity where ${state}`)).length > 0;
  await until(() => isSeen("wait_event = 'PgSleep'"));
  const lost = silent.boards.post(createKey(), "Ann", stackText(2, "one")).catch(({ status }) => status);
  await until(() => isSeen("wait_event = 'relation'"));
  proxy.silence(/board_lock/);
  await holding;
  await until(() =>
    other.boards.post(createKey(), "Bo", stackText(2, "two")).then(
      () => true,
      () => false,
    ),
  );
  expect(await lost).toBe(503);
  for (const node of [silent, other]) await node.stop("SIGKILL").then(() => takeErrors(node));
});
