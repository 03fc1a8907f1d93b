import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { renderUnicodeCompact } from "uqr";

const LOOPBACK = "127.0.0.1";

/** The addresses at which a phone might reach a server that listens on all of them. */
function ownAddresses(): string[] {
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return [
    ...all.filter(({ family, internal }) => family === "IPv4" && !internal).map(({ address }) => address),
    LOOPBACK,
  ];
}

/** Serves the built game: on loopback only, unless given a host. */
export async function serve(port: number, host: string | undefined): Promise<void> {
  // `dev` looks a file up on each request, so a rebuild in a checkout is served at once.
  const server = createServer(sirv(fileURLToPath(new URL("../dist", import.meta.url)), { etag: true, dev: true }));
  await once(server.listen(port, host || LOOPBACK), "listening").catch((error: NodeJS.ErrnoException) => {
    throw new Error(
      error.code === "EADDRINUSE"
        ? `Port ${port} is taken. Choose another with --port.`
        : `Cannot listen on ${host || LOOPBACK}, port ${port}: ${error.message}`,
    );
  });
  const bound = server.address() as AddressInfo;
  const addresses = ["0.0.0.0", "::"].includes(bound.address)
    ? ownAddresses()
    : [bound.family === "IPv6" ? `[${bound.address}]` : bound.address];
  const urls = addresses.map((address) => `http://${address}:${bound.port}/`);
  console.log(`IceJump is at ${urls.join(" and ")}`);
  if (host) console.log(renderUnicodeCompact(urls[0]!, { border: 2 }));
}
