import { signal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { RefusalCode } from "../../online/refusal";
import { words } from "../../words/common";

/** A `Refusal`, or any other error whose message is for the player. */
export interface Trouble {
  message: string;
  code?: RefusalCode;
  isTemporary?: boolean;
}

/** What a server is being asked, or why it has refused. */
export class Status {
  readonly shown: Signal<string | Trouble> = signal("");
  private latest: number = 0;

  /** Says whether the work went well. `waiting` shows meanwhile. Only the latest work is reported on. */
  async follow(waiting: string, work: () => Promise<unknown>): Promise<boolean> {
    const turn = ++this.latest;
    this.shown.value = waiting;
    try {
      await work();
      if (turn === this.latest) this.shown.value = "";
      return true;
    } catch (error) {
      if (turn === this.latest) this.shown.value = error as Trouble;
      return false;
    }
  }
}

export function useStatus(): Status {
  return useMemo(() => new Status(), []);
}

/** A cached game would only show the same version again. */
async function reloadFresh(): Promise<void> {
  await (await navigator.serviceWorker?.getRegistration())?.unregister();
  location.reload();
}

export function StatusLine({ shown }: { shown: string | Trouble }): JSX.Element {
  const { message, code }: Trouble = typeof shown === "string" ? { message: shown } : shown;
  return (
    <p role="status" class={typeof shown === "string" ? "status" : "status trouble"}>
      {message && <span>{message}</span>}
      {code === "otherVersion" && <button onClick={reloadFresh}>{words.reload}</button>}
    </p>
  );
}
