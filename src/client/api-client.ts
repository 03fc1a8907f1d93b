import { VERSION, VERSION_HEADER } from "../online/protocol";
import { readRefusal, Refusal } from "../online/refusal";

const TIMEOUT_MS = 40_000;

/**
 * Asks a server over HTTP. Every method rejects with a `Refusal`, also when the server cannot be reached. A
 * `credential` is the player's keys, joined by commas. Without a `name`, a run goes under the one that they have there.
 */
export abstract class ApiClient {
  constructor(private readonly serverUrl: string) {}

  protected async call<Value>(method: string, path: string, credential?: string, body?: object): Promise<Value> {
    const headers = {
      [VERSION_HEADER]: String(VERSION),
      ...(credential && { authorization: `Bearer ${credential}` }),
      ...(body && { "content-type": "application/json" }),
    };
    const request = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(TIMEOUT_MS) };
    try {
      const response = await fetch(new URL(`api/${path}`, this.serverUrl), request);
      const answer = await response.json();
      if (!response.ok) throw readRefusal(answer, response.status);
      return answer;
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal("unreachable");
    }
  }
}
