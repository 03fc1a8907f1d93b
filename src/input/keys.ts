import type { Settings } from "../progress/save";
import { inputWords } from "../words/input";

/** The keys that the player has chosen, by action. A chosen key replaces all of its action's standard keys. */
export type Bindings = Settings["keys"];
export type KeyPress = Pick<KeyboardEvent, "code" | "key">;

/** The players' keys are found by position, so that they form a cluster on any layout. A lone player has both sets. */
const BY_PLACE = {
  act1: ["KeyW"],
  left1: ["KeyA"],
  right1: ["KeyD"],
  tap1: ["Space", "KeyS"],
  act2: ["ArrowUp"],
  left2: ["ArrowLeft"],
  right2: ["ArrowRight"],
  tap2: ["Enter", "NumpadEnter", "ArrowDown"],
};
/** Shortcuts are found by the letter on the key. On Colemak R is at the position of S, and `actionOf` settles that. */
const BY_LABEL = { pause: "P", restart: "R", mute: "M", meter: "F", lab: "L" };

export type Shortcut = keyof typeof BY_LABEL;
export type KeyAction = keyof typeof BY_PLACE | Shortcut;
export const KEY_ACTIONS = Object.keys({ ...BY_PLACE, ...BY_LABEL }) as KeyAction[];

export function isShortcut(action: KeyAction): action is Shortcut {
  return action in BY_LABEL;
}

/** What to call a key. On a layout without Latin letters, it gets the name that its position has on a US keyboard. */
export function labelOf({ code, key }: KeyPress): string {
  const name = inputWords.keyNames[code];
  if (name) return name;
  if (!code.startsWith("Numpad") && /^[!-~\p{Script=Latin}]$/u.test(key)) return key.toUpperCase();
  return code.replace(/^(Key|Digit)/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2");
}

/**
 * The action of a key. Escape always pauses. If a key is both a shortcut by its letter and a player's key by its
 * position, the shortcut wins, except in a duel, where each player needs their own keys.
 */
export function actionOf(press: KeyPress, bindings: Bindings, isDuel: boolean = false): KeyAction | undefined {
  if (press.code === "Escape" || press.key === "Escape") return "pause";
  const standard = KEY_ACTIONS.filter((action) => !bindings[action]);
  const byLabel = standard.find((action) => isShortcut(action) && BY_LABEL[action] === labelOf(press));
  const byPlace = standard.find((action) => !isShortcut(action) && BY_PLACE[action].includes(press.code));
  return (
    KEY_ACTIONS.find((action) => bindings[action]?.code === press.code) ??
    (isDuel ? (byPlace ?? byLabel) : (byLabel ?? byPlace))
  );
}

/** The labels of the keys that do an action. `layout` says what is printed in each place, where that is known. */
export function labelsFor(action: KeyAction, bindings: Bindings, layout: ReadonlyMap<string, string>): string[] {
  const chosen = bindings[action];
  // The stored label is in the language that was in use when the key was chosen.
  if (chosen) return [inputWords.keyNames[chosen.code] ?? chosen.label];
  if (isShortcut(action))
    return KEY_ACTIONS.some((other) => bindings[other]?.label === BY_LABEL[action]) ? [] : [BY_LABEL[action]];
  return BY_PLACE[action]
    .map((code) => ({ code, key: layout.get(code) ?? "" }))
    .filter((press) => actionOf(press, bindings) === action)
    .map(labelOf);
}

/** Gives a key to an action, and takes it from any other. */
export function bind(bindings: Bindings, action: KeyAction, press: KeyPress): Bindings {
  const others = Object.entries(bindings).filter(([, { code }]) => code !== press.code);
  return { ...Object.fromEntries(others), [action]: { code: press.code, label: labelOf(press) } };
}
