import { signal, type ReadonlySignal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Save, Settings } from "../../progress/save";
import type { Services } from "../services";
import type { MenuPictures } from "./pictures";

/** The running game, and its state as signals. A component that reads a signal is drawn again when it changes. */
export interface Menus extends Services {
  save: ReadonlySignal<Save>;
  settings: ReadonlySignal<Settings>;
  /** The player's own date. */
  today: ReadonlySignal<string>;
  pictures: MenuPictures;
}

export const MenusContext = createContext<Menus | null>(null);

export function useMenus(): Menus {
  return useContext(MenusContext)!;
}

/** A signal of whatever `read` gives. `subscribe` is handed the function to call when that may have changed. */
export function signalOf<Value>(read: () => Value, subscribe: (update: () => void) => unknown): ReadonlySignal<Value> {
  const value = signal(read());
  subscribe(() => (value.value = read()));
  return value;
}
