import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { NameSchema, parseMessage } from "../../online/protocol";
import { Actions, NameField } from "../../ui/components/controls";
import { StatusLine, useStatus, type Trouble } from "../../ui/components/status";
import { words } from "../../words/boards";
import { useMenus } from "../menus/context";

interface NameFormProps {
  /** Who will see the name, and with what. */
  explanation: string;
  /** The label of the button that sends, and what shows while it does. */
  label: string;
  waiting: string;
  send(): Promise<unknown>;
  /** Why an earlier try needs another name. */
  trouble?: string;
  /** Further buttons, beside the one that sends. */
  children?: ComponentChildren;
}

/** Sends something that the server keeps under the player's name: at once if they have one there, or else on asking for one. */
export function NameForm({ explanation, label, waiting, send, trouble, children }: NameFormProps): JSX.Element {
  const { preferences } = useMenus();
  const status = useStatus();
  const name = useSignal(preferences.now.name);
  const asksName = useSignal(preferences.now.nameOnBoards === "no");

  async function submit(): Promise<void> {
    await status.follow(waiting, async () => {
      if (asksName.value) preferences.change({ name: parseMessage(NameSchema, name.value), nameOnBoards: "unsent" });
      await send();
    });
    if (preferences.now.nameOnBoards === "no") asksName.value = true;
  }
  useLayoutEffect(() => {
    if (trouble) status.shown.value = { message: trouble };
    if (!asksName.value) void submit();
  }, []);

  const mayRetry = !asksName.value && (status.shown.value as Trouble).isTemporary;
  return (
    <>
      {asksName.value && <p>{explanation}</p>}
      {asksName.value && <NameField value={name.value} onChange={(typed) => (name.value = typed)} onSubmit={submit} />}
      <StatusLine shown={status.shown.value} />
      {(asksName.value || mayRetry) && (
        <Actions>
          {asksName.value && children}
          <button class="primary" onClick={submit}>
            {asksName.value ? label : words.tryAgain}
          </button>
        </Actions>
      )}
    </>
  );
}
