import { PRESENTATIONS } from "../../games/presentations";
import { WARDROBE, type Prize } from "../../../assets/wardrobe";
import { buy as buyCharacter, CHARACTER_IDS, CHARACTERS, fishOf, owns } from "../../progress/characters";
import { goalsOf } from "../../progress/goals";
import type { Preferences } from "../../progress/preferences";
import type { Settings } from "../../progress/save";
import type { Store } from "../../progress/store";
import { element } from "../dom";
import { button, showDialog, tabs } from "./dialog";
import "./wardrobe.css";

type Wear = Pick<Settings, "character" | "outfit" | "theme">;

export interface WardrobeParts {
  store: Store;
  preferences: Preferences;
  themes: Record<string, { name: string }>;
  portraitsOf(wears: readonly Wear[]): HTMLElement[];
  /** Shows something on the splash's model, which is not the player's yet. An empty object ends that. */
  tryOn(trial: Partial<Wear>): void;
  pickTheme(id: string): void;
  callOut(): void;
}

interface Item {
  id: string;
  name: string;
  /** What it takes, if the player does not have it. */
  lock: { note: string; words: string; done: number; buy?(): void } | null;
}

function itemsOf(kind: keyof Wear, { store, themes }: WardrobeParts): Item[] {
  const { save } = store;
  if (kind === "theme") return Object.entries(themes).map(([id, { name }]) => ({ id, name, lock: null }));
  if (kind === "outfit") {
    const prizes = goalsOf(save, PRESENTATIONS).map(({ prize, task, target, progress: done }): Item => {
      const lock = { note: `${done}/${target}`, words: `${task} to win it.`, done: done / target };
      return { id: prize, name: WARDROBE[prize as Prize].name, lock: done < target ? lock : null };
    });
    return [{ id: "", name: "Nothing extra", lock: null }, ...prizes];
  }
  const fish = fishOf(save);
  return CHARACTER_IDS.map((id) => {
    const { name, price } = CHARACTERS[id];
    const buy = (): unknown => buyCharacter(store, id);
    const offer =
      fish >= price ? { words: `Buy for ${price} fish`, buy } : { words: `${price - fish} more fish to go.` };
    return {
      id,
      name,
      lock: owns(save, id) ? null : { note: `${price} fish`, done: Math.min(1, fish / price), ...offer },
    };
  });
}

/** A gallery of characters, outfits and themes. Anything can be tried on, and what the player has stays on. */
export function showWardrobe(parts: WardrobeParts): HTMLDialogElement {
  const { store, preferences, tryOn } = parts;
  const gallery = element("div", { className: "gallery" });
  const status = element("footer", { role: "status", hidden: true });
  const purse = element("b", {});

  function choose(kind: keyof Wear, { id, name, lock }: Item): void {
    if (kind === "theme") parts.pickTheme(id);
    else if (!lock) preferences.change({ [kind]: id });
    tryOn(lock ? { [kind]: id } : {});
    if (kind === "character") parts.callOut();
    function buy(): void {
      lock!.buy!();
      choose(kind, { id, name, lock: null });
      show(kind);
      gallery.querySelector<HTMLElement>(":checked")!.focus();
    }
    status.hidden = !lock;
    status.replaceChildren(lock?.buy ? button(lock.words, buy, { className: "primary" }) : (lock?.words ?? ""));
  }

  function show(kind: keyof Wear): void {
    const items = itemsOf(kind, parts);
    const { now } = preferences;
    // An outfit would hide what a theme or a character looks like.
    const pictures = parts.portraitsOf(items.map(({ id }) => ({ ...now, outfit: "", [kind]: id })));
    tryOn({});
    status.hidden = true;
    purse.textContent = `${fishOf(store.save)} fish`;
    gallery.replaceChildren(
      ...items.map((item, i) => {
        const input = element("input", {
          type: "radio",
          name: kind,
          checked: now[kind] === item.id,
          onchange: () => choose(kind, item),
        });
        const note = item.lock
          ? [element("small", {}, element("span", { className: "unseen" }, "Locked: "), item.lock.note)]
          : [];
        const label = element("label", {}, input, pictures[i]!, item.name, ...note);
        label.style.setProperty("--done", `${100 * (item.lock?.done ?? 1)}%`);
        return label;
      }),
    );
  }

  const dialog = showDialog(
    "Wardrobe",
    "wardrobe",
    tabs({ character: "Characters", outfit: "Outfits", theme: "Themes" }, show).row,
    gallery,
  );
  dialog.querySelector("h2")!.after(purse);
  dialog.append(status);
  dialog.addEventListener("close", () => tryOn({}));
  show("character");
  return dialog;
}
