import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";

export const LOOPBACK = "127.0.0.1";

function ownAddresses(): string[] {
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return all.filter(({ family, internal }) => family === "IPv4" && !internal).map(({ address }) => address);
}

/** Where a listening server can be reached. Those that a phone might reach come first. */
export function urlsOf(server: Server): string[] {
  const { address, family, port } = server.address() as AddressInfo;
  const hosts = ["0.0.0.0", "::"].includes(address)
    ? [...ownAddresses(), LOOPBACK]
    : [family === "IPv6" ? `[${address}]` : address];
  return hosts.map((host) => `http://${host}:${port}/`);
}
