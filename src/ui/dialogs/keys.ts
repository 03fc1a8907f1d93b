import type { InputDevices } from "../../input/devices";
import { actionOf, bind, KEY_ACTIONS, labelOf, type KeyAction } from "../../input/keys";
import type { Preferences } from "../../progress/preferences";
import { element } from "../dom";
import { button, showDialog } from "./dialog";

const PLAYER_ACTIONS = { act: "Jump or throw", tap: "Jump or feather jump", left: "Left", right: "Right" };
const SHORTCUTS = { pause: "Pause", restart: "Restart", mute: "Mute", meter: "FPS meter", lab: "Tuning lab" };
const GROUPS: [title: string, rows: [action: KeyAction, name: string][]][] = [
  ...([1, 2] as const).map((player): (typeof GROUPS)[number] => [
    `Player ${player}`,
    Object.entries(PLAYER_ACTIONS).map(([role, name]) => [`${role}${player}` as KeyAction, name]),
  ]),
  ["Anywhere", Object.entries(SHORTCUTS) as [KeyAction, string][]],
];
const ADVICE = "Choose an action, and press its new key. A lone player has both players’ keys.";
/** The browser and the system keep these. */
const RESERVED = /^(Tab$|Control|Alt|Meta|OS|$)/;

/** Lets the player give any action another key. */
export function showKeys(devices: InputDevices, preferences: Preferences): void {
  const status = element("p", { role: "status" }, ADVICE);
  const buttons = new Map(KEY_ACTIONS.map((action) => [action, button("", () => listenFor(action))]));
  let waiting: KeyAction | null = null;

  function listenFor(action: KeyAction | null, message: string = ADVICE): void {
    waiting = action;
    status.textContent = action ? "Press the new key, or Esc to keep the old one." : message;
    for (const [each, control] of buttons) {
      control.textContent = each === action ? "Press a key" : devices.keysFor(each).join(", ") || "None";
      control.classList.toggle("primary", each === action);
    }
    // Safari does not focus a button that is clicked.
    if (action) buttons.get(action)!.focus();
  }

  function take(event: KeyboardEvent): void {
    const action = waiting;
    if (!action || event.repeat) return;
    if (RESERVED.test(event.code)) return listenFor(null, "The browser needs that key. Choose another.");
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape") return listenFor(null);
    const loser = actionOf(event, devices.bindings);
    preferences.change({ keys: bind(devices.bindings, action, event) });
    const isLeftWithout = loser && devices.keysFor(loser).length === 0;
    listenFor(null, isLeftWithout ? `${labelOf(event)} belonged to another action, which now has no key.` : ADVICE);
  }

  function reset(): void {
    preferences.change({ keys: {} });
    listenFor(null);
  }

  const groups = GROUPS.flatMap(([title, rows]) => [
    element("h3", {}, title),
    ...rows.map(([action, name]) => {
      const control = buttons.get(action)!;
      // A screen reader then says the action, and the key.
      control.id = `key-${action}`;
      control.setAttribute("aria-labelledby", `name-${action} key-${action}`);
      return element("div", { className: "binding" }, element("span", { id: `name-${action}` }, name), control);
    }),
  ]);
  const actions = element("div", { className: "actions" }, button("Standard keys", reset));
  showDialog("Keys", "", status, ...groups, actions).addEventListener("keydown", take);
  listenFor(null);
}
