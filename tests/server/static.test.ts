import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { compressFolder } from "../../scripts/precompress";
import { createServer } from "../../src/server";
import { Storage } from "../../src/server/storage";
import { fc } from "../seeded";

const SCRIPT = "console.log('IceJump');\n".repeat(1000);
const parent = mkdtempSync(join(tmpdir(), "icejump-"));
const folder = join(parent, "dist");
let server, url;

beforeAll(async () => {
  mkdirSync(join(folder, "assets"), { recursive: true });
  writeFileSync(join(parent, "private.txt"), "not for serving");
  writeFileSync(join(folder, "index.html"), '<meta name="icejump-server" content=""><title>IceJump</title>');
  writeFileSync(join(folder, "assets/index-1a2b.js"), SCRIPT);
  writeFileSync(join(folder, "large.bin"), randomBytes(20e6));
  await compressFolder(folder);
  server = await createServer({ site: folder, storage: new Storage({ folder: join(parent, "data") }), origins: [] });
  url = await server.listen({ port: 0, host: "127.0.0.1" });
});
afterAll(async () => {
  await server.close();
  rmSync(parent, { recursive: true });
});

/** Sends a request as it is written, which `fetch` would refuse or tidy up. */
function send(line, ...headers) {
  const socket = connect(new URL(url).port, "127.0.0.1");
  socket.write([`${line} HTTP/1.1`, "Host: localhost", "Connection: close", ...headers, "", ""].join("\r\n"));
  return socket;
}
const answerTo = async (...request) => (await send(...request).toArray()).join("");

test.for(["br", "gzip"])("a hashed file goes out as %s, and is cached for good", async (encoding) => {
  const response = await fetch(`${url}/assets/index-1a2b.js`, { headers: { "accept-encoding": encoding } });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-encoding": encoding,
    "content-type": expect.stringContaining("javascript"),
    "cache-control": expect.stringContaining("immutable"),
  });
  expect(Number(response.headers.get("content-length"))).toBeLessThan(SCRIPT.length / 10);
  expect(await response.text()).toBe(SCRIPT);
});

test("the page is checked on each visit, and not sent again while it is the same", async () => {
  const { headers } = await fetch(`${url}/?mode=climb`);
  expect([headers.get("cache-control"), headers.get("content-encoding")]).toEqual(["no-cache", "gzip"]);
  expect(await answerTo("GET /", "Accept-Encoding: gzip", `If-None-Match: ${headers.get("etag")}`)).toMatch(/^\S+ 304/);
});

test.for(["/", "/index.html"])("the page at %s is told that there is a server", async (path) => {
  expect(await (await fetch(url + path)).text()).toContain('name="icejump-server" content="./"');
});

test("a backward range gets the page", async () => {
  expect(await answerTo("GET /", "Range: bytes=5-2")).toMatch(/^\S+ 200[^]*<title>/);
});

test("any request gets an answer that is no server error, and nothing from outside the folder", async () => {
  const step = fc.constantFrom(
    "",
    "..",
    "%2e%2e",
    "%",
    "%00",
    "%ff",
    "\\",
    "assets",
    "index.html",
    "api",
    "board",
    "private.txt",
    "x".repeat(300),
  );
  const header = fc.tuple(
    fc.constantFrom("Range", "If-Range", "If-Match", "If-Modified-Since", "Accept-Encoding", "Content-Type"),
    fc.oneof(fc.string(), fc.constantFrom("bytes=5-2", "bytes=-0", "bytes=99999-", "br;q=x", "*", "__proto__")),
  );
  const method = fc.constantFrom("GET", "GET", "HEAD", "POST", "OPTIONS", "NONSENSE");
  await fc.assert(
    fc.asyncProperty(method, fc.array(step, { maxLength: 4 }), fc.array(header), async (verb, path, headers) => {
      const answer = await answerTo(`${verb} /${path.join("/")}`, ...headers.map((pair) => pair.join(": ")));
      expect(answer).toMatch(/^HTTP\/1.1 [2-4]/);
      expect(answer).not.toContain("not for serving");
      expect(answer).not.toContain(parent);
    }),
    { numRuns: 1000 },
  );
});

test("cancelled downloads leave no file open", async () => {
  const openFiles = () => readdirSync("/dev/fd").length;
  const before = openFiles();
  const sockets = Array.from({ length: 30 }, () => send("GET /large.bin"));
  await Promise.all(sockets.map((socket) => once(socket, "readable")));
  expect(openFiles()).toBeGreaterThan(before + 60);
  for (const socket of sockets) socket.destroy();
  await expect.poll(openFiles).toBeLessThanOrEqual(before);
});
