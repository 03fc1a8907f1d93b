import type { ReadonlySignal } from "@preact/signals";
import { render, type JSX } from "preact";
import { localDay } from "../../activity/today";
import { DialogPlace } from "../../ui/components/dialog";
import { keepTextLiveUnderTranslation } from "../../ui/components/text";
import { byId } from "../../ui/dom";
import type { DialogEntry } from "../../ui/navigation";
import { EXTRAS } from "../picker/extras";
import type { Services } from "../services";
import { MenusContext, signalOf, useMenus, type Menus } from "./context";
import { MenuPictures } from "./pictures";

/** A clock can be set or a device can sleep, so the date is looked at often rather than at midnight. */
const DATE_CHECK_MS = 1000;

/** Those under the top one stay mounted, so that they keep their state for the way back. */
function Dialogs({ stack }: { stack: ReadonlySignal<readonly DialogEntry[]> }): JSX.Element[] {
  const { navigation } = useMenus();
  return stack.value.map((dialog) => (
    <DialogPlace.Provider
      key={dialog.id}
      value={{ isTop: dialog === stack.value.at(-1), close: () => navigation.close(dialog) }}
    >
      {dialog.view}
    </DialogPlace.Provider>
  ));
}

/** Turns the game's state into signals, and from now on shows the dialogs of its navigation. */
export function createMenus(services: Services): Menus {
  const { store, preferences, navigation, picker } = services;
  picker.extras = EXTRAS;
  const menus: Menus = {
    ...services,
    save: signalOf(
      () => store.save,
      (update) => store.events.on("change", update),
    ),
    settings: signalOf(
      () => preferences.now,
      (update) => preferences.events.on("change", update),
    ),
    today: signalOf(localDay, (update) => setInterval(update, DATE_CHECK_MS)),
    pictures: new MenuPictures(services),
  };
  const stack = signalOf(
    () => navigation.dialogs,
    (update) => navigation.events.on("change", update),
  );
  keepTextLiveUnderTranslation();
  render(
    <MenusContext.Provider value={menus}>
      <Dialogs stack={stack} />
    </MenusContext.Provider>,
    byId("dialogs"),
  );
  return menus;
}
