import { credentialOf } from "../../client/identity";
import { ShelfClient } from "../../client/shelf-client";
import { readRecording } from "../../games/recordings";
import type { ShelfLevel } from "../../online/shelf";
import type { Store } from "../../progress/store";
import type { Recording } from "../../recording/recording";
import { serverAddress } from "../../ui/site";

export const client = new ShelfClient(serverAddress());

/** A level to show, with whatever run came with it. */
export interface ShownLevel {
  recording: Recording;
  /** Its code, if it has been published. */
  code?: string;
  /** What the server has just said of it. */
  published?: ShelfLevel;
  /** A sentence on why it is not on the Received shelf. */
  notKept?: string;
}

export async function fetchLevel(store: Store, code: string): Promise<ShownLevel & { published: ShelfLevel }> {
  const { recording, ...published } = await client.open(code, credentialOf(store.save));
  return { code, published, recording: { ...readRecording(recording), name: published.maker } };
}
