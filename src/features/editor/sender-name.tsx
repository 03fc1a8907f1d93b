import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { oneLine } from "../../recording/recording";
import { NameField } from "../../ui/components/controls";
import { words } from "../../words/sharing";
import { useMenus } from "../menus/context";
import { changeNameInPassing } from "../name/change";

interface SenderName {
  field: JSX.Element;
  /** Makes what has been typed the player's name. Leaving the page does so too. */
  keep(): void;
}

/** The field for the name that goes with a level. `onType` hears each change, and `onSubmit` the Enter key. */
export function useSenderName(onType: () => unknown, onSubmit: () => unknown): SenderName {
  const menus = useMenus();
  const typed = useSignal<string | null>(null);
  function keep(): void {
    if (typed.value !== null) changeNameInPassing(menus, oneLine(typed.value));
    typed.value = null;
  }
  function type(name: string): void {
    typed.value = name;
    onType();
  }
  useLayoutEffect(() => keep, []);
  const value = typed.value ?? menus.settings.value.name;
  return {
    keep,
    field: (
      <NameField value={value} placeholder={words.optional} autofocus={false} onChange={type} onSubmit={onSubmit} />
    ),
  };
}
