import type { Zone } from "../simulation/zones";
import { ApiClient } from "./api-client";

/** A run to make a short link for. `site` is the address of the page that the link is to open. */
export interface LinkOrder {
  recording: string;
  site: string;
  zone: Zone;
}

export class LinksClient extends ApiClient {
  /** Gives the link's code. */
  async add(credential: string, name: string | undefined, order: LinkOrder): Promise<string> {
    return (await this.call<{ code: string }>("POST", "links", credential, { name, ...order })).code;
  }

  /** The recording has no name in it. */
  read(code: string): Promise<{ name: string; recording: string }> {
    return this.call("GET", `links/${code}`);
  }
}
