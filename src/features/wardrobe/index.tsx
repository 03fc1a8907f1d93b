import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { buy, fishOf, type CharacterId } from "../../progress/characters";
import type { Goal } from "../../progress/rewards";
import { Tabs, variables } from "../../ui/components/controls";
import { Dialog } from "../../ui/components/dialog";
import { post } from "../../ui/notices";
import { words as notices } from "../../words/notices";
import { words } from "../../words/wardrobe";
import { useMenus, type Menus } from "../menus/context";
import { Picture } from "../menus/picture";
import { itemsOf, outfitName, type Item, type ItemKind } from "./items";
import "./wardrobe.css";

const PRIZE_MS = 6000;

interface TileProps {
  kind: ItemKind;
  item: Item;
  isChosen: boolean;
  onChoose(): void;
}

function Tile({ kind, item: { id, name, lock }, isChosen, onChoose }: TileProps): JSX.Element {
  const { settings, pictures } = useMenus();
  // An outfit would hide what a theme or a character looks like.
  const costume = {
    character: kind === "character" ? id : settings.value.character,
    outfit: kind === "outfit" ? id : "",
  };
  return (
    <label style={variables({ done: `${100 * (lock?.progress ?? 1)}%` })}>
      <input type="radio" name={kind} checked={isChosen} onChange={onChoose} />
      <Picture address={pictures.figure(costume, false, kind === "theme" ? id : undefined)} />
      {name}
      {lock && (
        <small>
          <span class="unseen">{words.locked}</span>
          {lock.note}
        </small>
      )}
    </label>
  );
}

/** A gallery of characters, outfits and themes. Anything can be tried on, and what the player has stays on. */
function Wardrobe(): JSX.Element {
  const { save, settings, preferences, picker, store, audio, hud } = useMenus();
  const kind = useSignal<ItemKind>("character");
  /** The tile that was chosen last on this page. It may be locked, or a theme that is still loading. */
  const chosenId = useSignal<string | null>(null);
  const gallery = useRef<HTMLDivElement>(null);
  const items = itemsOf(kind.value, save.value);
  const chosen = items.find(({ id }) => id === (chosenId.value ?? settings.value[kind.value]));
  const lock = chosen?.lock;

  useLayoutEffect(() => {
    hud.hidesTitle = true;
    return () => {
      hud.hidesTitle = false;
      picker.tryOn({});
    };
  }, []);

  function choose({ id, lock: itsLock }: Item): void {
    chosenId.value = id;
    if (kind.value === "theme") picker.pick({ themeId: id });
    else if (!itsLock) preferences.change({ [kind.value]: id });
    picker.tryOn(itsLock ? { [kind.value]: id } : {});
    if (kind.value === "character") audio.play(picker.characterOf(id).voice);
  }
  function turnTo(page: ItemKind): void {
    kind.value = page;
    chosenId.value = null;
    picker.tryOn({});
  }
  function buyChosen(id: CharacterId): void {
    if (buy(store, id)) choose({ ...chosen!, lock: null });
    gallery.current!.querySelector<HTMLElement>(":checked")!.focus();
  }

  const footer = (
    <footer aria-live="polite" hidden={!lock}>
      {lock?.affordable ? (
        <button key={lock.affordable} class="primary" onClick={() => buyChosen(lock.affordable!)}>
          {lock.explanation}
        </button>
      ) : (
        <span>{lock?.explanation}</span>
      )}
    </footer>
  );
  return (
    <Dialog title={words.title} class="wardrobe" heading={<b>{words.fish(fishOf(save.value))}</b>} footer={footer}>
      <Tabs names={words.tabs} chosen={kind.value} onChoose={turnTo} />
      <div ref={gallery} key={kind.value} class="gallery">
        {items.map((item) => (
          <Tile key={item.id} kind={kind.value} item={item} isChosen={item === chosen} onChoose={() => choose(item)} />
        ))}
      </div>
    </Dialog>
  );
}

export function openWardrobe({ navigation }: Menus): void {
  navigation.open(<Wardrobe />);
}

/** Shows the last of a run's prizes on the player's character, with a button to wear it. */
export function showPrizes({ picker, preferences, pictures }: Menus, prizes: readonly Goal[]): void {
  const outfit = prizes.at(-1)!.prize;
  const { model } = picker.lookOf({ ...picker.costume, outfit });
  post({
    text: notices.prize(outfitName(outfit), prizes.length - 1),
    topic: "prize",
    picture: pictures.draw((painter, theme) => painter.figure(theme, model, { trim: false })),
    button: { label: notices.wearIt, press: () => preferences.change({ outfit }) },
    milliseconds: PRIZE_MS,
    isStillTrue: () => preferences.now.outfit !== outfit,
  });
}
