import type { BoardView } from "../online/boards";
import { VERSION, VERSION_HEADER } from "../online/protocol";
import { readRefusal, Refusal } from "../online/refusal";

const TIMEOUT_MS = 40_000;

/**
 * Reads and posts to a server's boards. Every method rejects with a `Refusal`, also when the server cannot be reached.
 * A `credential` is the player's keys, joined by commas.
 */
export class BoardsClient {
  constructor(private readonly serverUrl: string) {}

  read(board: string, credential: string | undefined): Promise<BoardView> {
    return this.call("GET", `board?id=${board}`, credential);
  }

  async recordingOf(row: number): Promise<string> {
    return (await this.call<{ recording: string }>("GET", `runs/${row}`)).recording;
  }

  /** Without a name, the run goes under the one that the player has there. */
  async post(credential: string, name: string | undefined, recording: string): Promise<void> {
    await this.call("POST", "runs", credential, { name, recording });
  }

  /** Null if the player is on no board. */
  async nameOf(credential: string): Promise<string | null> {
    return (await this.call<{ name: string | null }>("GET", "player", credential)).name;
  }

  /** False if the player is on no board, so that there is nothing to rename. */
  async rename(credential: string, name: string): Promise<boolean> {
    return (await this.call<{ isKnown: boolean }>("POST", "player", credential, { name })).isKnown;
  }

  async deletePlayer(credential: string): Promise<void> {
    await this.call("DELETE", "player", credential);
  }

  private async call<Value>(method: string, path: string, credential?: string, body?: object): Promise<Value> {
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
