import type { OpenedLevel, ReportReason, ShelfOrder, ShelfPage } from "../online/shelf";
import { ApiClient } from "./api-client";

/** Reads a server's shelf of published levels, and adds to it. */
export class ShelfClient extends ApiClient {
  /** `after` is the `next` of the page before. */
  page(order: ShelfOrder, after: string | null, credential?: string): Promise<ShelfPage> {
    return this.call("GET", `levels?${new URLSearchParams({ order, ...(after && { after }) })}`, credential);
  }

  open(code: string, credential?: string): Promise<OpenedLevel> {
    return this.call("GET", `levels/${code}`, credential);
  }

  /** `recording` is its maker's run to the finish. Gives the level's code. */
  async publish(credential: string, name: string | undefined, recording: string): Promise<string> {
    return (await this.call<{ code: string }>("POST", "levels", credential, { name, recording })).code;
  }

  async withdraw(credential: string, code: string): Promise<void> {
    await this.call("DELETE", `levels/${code}`, credential);
  }

  async like(credential: string, code: string, isLiked: boolean): Promise<void> {
    await this.call(isLiked ? "POST" : "DELETE", `levels/${code}/like`, credential);
  }

  async report(credential: string, code: string, reason: ReportReason): Promise<void> {
    await this.call("POST", `levels/${code}/report`, credential, { reason });
  }
}
