import { isControl, currentDialog, type Commands } from "./commands";
import { actionOf, isShortcut, type Shortcut } from "./keys";
import { timeOf } from "./time";

const SCROLL_KEYS = /^(Arrow|Page|Home|End|Space)/;
/** Shortcuts that throw the run away, or open the way to changing its rules. */
const DISTURBING: readonly Shortcut[] = ["restart", "lab"];

/** Whether the focused control has its own use for a key. During a run, only the lab's controls keep Enter. */
function isTaken({ target, code }: KeyboardEvent, isPlaying: boolean): boolean {
  if (target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && target.type === "text"))
    return true;
  if (!isControl(target)) return false;
  if (target instanceof HTMLInputElement && target.type !== "checkbox") return /^(Arrow|Page|Home|End)/.test(code);
  if (code === "Space") return !isPlaying;
  return code.endsWith("Enter") && !(isPlaying && (target as Element).closest("main"));
}

/** Whether the browser must be kept from acting on a key that the game has no action for. */
function isUnwanted({ target, code, key }: KeyboardEvent, isBusyWithDuel: boolean): boolean {
  // In Firefox "/" and "'", which are next to player 2's keys, open a search bar that takes the keyboard.
  if (isBusyWithDuel && key.length === 1) return true;
  // These keys would scroll a page that embeds the game.
  return !isControl(target) && SCROLL_KEYS.test(code);
}

export function listenToKeyboard(commands: Commands): void {
  const { controls, steering, devices } = commands;
  const shortcuts: Record<Shortcut, (time: number) => void> = {
    pause: commands.togglePause,
    restart: commands.restart,
    mute: commands.toggleMute,
    meter: commands.toggleMeter,
    lab: commands.toggleLab,
  };

  addEventListener("keydown", (event) => {
    const { code } = event;
    const time = timeOf(event);
    // On a Mac, no key that is let go while Command is down sends a keyup.
    if (event.metaKey) steering.releaseAll(time, "key");
    const isBusyWithDuel = !currentDialog() && controls.isBusyWithDuel(time);
    const isPlaying = isBusyWithDuel || controls.isPlaying(time);
    if (isTaken(event, isPlaying)) return;
    const action = actionOf(event, devices.bindings, controls.isDuel);
    if (event.ctrlKey || event.metaKey || event.altKey) {
      // One player's stray Alt would turn the other's Left into the browser's Back, and swallow their move.
      if (!isBusyWithDuel || !action || isShortcut(action)) return;
      if (event.metaKey) return event.preventDefault();
    }
    if (currentDialog() && action !== "mute" && action !== "meter") return;
    if (action ? code !== "Escape" : isUnwanted(event, isBusyWithDuel)) event.preventDefault();
    if (!action || event.repeat) return;
    if (isShortcut(action)) {
      if (controls.mayDisturbRun(time) || !DISTURBING.includes(action)) shortcuts[action](time);
      return;
    }

    devices.use("keys");
    // After a stray Tab, the focused button would take the key that is meant to play again.
    if (isPlaying) document.querySelector<HTMLElement>("main :focus")?.blur();
    const player = Math.min(Number(action.at(-1)), controls.players) - 1;
    const role = action.slice(0, -1) as "left" | "right" | "act" | "tap";
    if (role === "left" || role === "right") steering.hold(time, `key ${code}`, player, role === "left" ? -1 : 1);
    else controls[role](time, player);
  });
  addEventListener("keyup", (event) => steering.release(timeOf(event), `key ${event.code}`));
}
