import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import { VERSION } from "../online/protocol";
import { Refusal } from "../online/refusal";

export interface AccessOptions {
  /** The origins whose pages may use this server, besides its own. */
  origins: readonly string[];
  /** One proxy stands in front, and adds the player's address to `X-Forwarded-For`. */
  trustProxy: boolean;
}

/** Finds a request's address, and decides whether its page may use this server. HTTP and sockets both use it. */
export class Access {
  constructor(private readonly options: AccessOptions) {}

  /**
   * The address that limits are counted by. For IPv6 it is the /64 prefix, since one home or school has a whole /64.
   */
  addressOf({ headers, socket }: IncomingMessage): string {
    const forwarded = this.options.trustProxy && String(headers["x-forwarded-for"]).split(",").at(-1)!.trim();
    const text = forwarded && ipaddr.isValid(forwarded) ? forwarded : (socket.remoteAddress ?? "::");
    const address = ipaddr.process(text);
    return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(":") : address.toString();
  }

  /** Throws a `Refusal` for a page of another site or another version. */
  admit(request: IncomingMessage, version: unknown): void {
    const { origin } = request.headers;
    if (origin !== undefined && !this.servesOrigin(request, origin)) throw new Refusal("otherSite");
    if (String(version) !== String(VERSION)) throw new Refusal("otherVersion");
  }

  /** Whether the page at an address is this server's own, or a copy that may use it. */
  servesSite(request: IncomingMessage, site: string): boolean {
    return this.servesOrigin(request, new URL(site).origin);
  }

  /** The address at which a request has reached this server. */
  ownSite({ headers }: IncomingMessage): string {
    const isSecure = this.options.trustProxy && headers["x-forwarded-proto"] === "https";
    const site = `${isSecure ? "https" : "http"}://${headers.host}/`;
    if (!URL.canParse(site)) throw new Refusal("badMessage");
    return site;
  }

  private servesOrigin({ headers: { host } }: IncomingMessage, origin: string): boolean {
    return [`http://${host}`, `https://${host}`, ...this.options.origins].includes(origin);
  }
}
