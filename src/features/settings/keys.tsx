import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { actionOf, bind, labelOf, type KeyAction } from "../../input/keys";
import { Actions } from "../../ui/components/controls";
import { Dialog } from "../../ui/components/dialog";
import { words as settingsWords } from "../../words/settings";
import { useMenus } from "../menus/context";

/** The browser and the system keep these. */
const RESERVED = /^(Tab$|Control|Alt|Meta|OS|$)/;

function groupsOfActions(): [title: string, rows: [action: string, name: string][]][] {
  const { player, roles, anywhere, shortcuts } = settingsWords.keys;
  const rowsOf = (number: number): [string, string][] =>
    Object.entries(roles).map(([role, name]) => [`${role}${number}`, name]);
  return [
    [player(1), rowsOf(1)],
    [player(2), rowsOf(2)],
    [anywhere, Object.entries(shortcuts)],
  ];
}

/** Lets the player give any action another key. */
export function Keys(): JSX.Element {
  const { devices, preferences, settings } = useMenus();
  const words = settingsWords.keys;
  const bindings = settings.value.keys;
  const waiting = useSignal<KeyAction | null>(null);
  const warning = useSignal("");

  function listenFor(action: KeyAction | null, message: string = ""): void {
    waiting.value = action;
    warning.value = message;
  }

  function take(event: KeyboardEvent): void {
    const action = waiting.value;
    if (!action || event.repeat) return;
    if (RESERVED.test(event.code)) return listenFor(null, words.reserved);
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape") return listenFor(null);
    const loser = actionOf(event, bindings);
    preferences.change({ keys: bind(bindings, action, event) });
    listenFor(null, loser && devices.keysFor(loser).length === 0 ? words.taken(labelOf(event)) : "");
  }

  function reset(): void {
    preferences.change({ keys: {} });
    listenFor(null);
  }

  function rowFor(action: KeyAction, name: string): JSX.Element {
    const isWaiting = waiting.value === action;
    const keys = isWaiting ? words.pressKey : devices.keysFor(action).join(", ") || words.none;
    function choose({ currentTarget }: { currentTarget: HTMLElement }): void {
      listenFor(action);
      // Safari does not focus a button that is clicked.
      currentTarget.focus();
    }
    return (
      <div class="binding">
        <span>{name}</span>
        <button class={isWaiting ? "primary" : ""} aria-label={`${name} ${keys}`} translate={false} onClick={choose}>
          {keys}
        </button>
      </div>
    );
  }

  // The footer does not scroll, so a warning is in sight wherever the action is in the list.
  const footer = (
    <p role="status" class={warning.value ? "note trouble" : "note"}>
      {waiting.value ? words.waiting : warning.value || words.advice}
    </p>
  );
  return (
    <Dialog title={words.title} footer={footer}>
      <div onKeyDown={take}>
        {groupsOfActions().map(([title, rows]) => [
          <h3>{title}</h3>,
          rows.map(([action, name]) => rowFor(action as KeyAction, name)),
        ])}
      </div>
      <Actions>
        <button onClick={reset}>{words.reset}</button>
      </Actions>
    </Dialog>
  );
}
