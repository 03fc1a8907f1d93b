import type { BoardView } from "../online/boards";
import { ApiClient } from "./api-client";

/** Reads and posts to a server's boards. */
export class BoardsClient extends ApiClient {
  read(board: string, credential: string | undefined): Promise<BoardView> {
    return this.call("GET", `board?id=${board}`, credential);
  }

  async recordingOf(row: number): Promise<string> {
    return (await this.call<{ recording: string }>("GET", `runs/${row}`)).recording;
  }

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
}
