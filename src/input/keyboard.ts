import { isControl, currentDialog, type Commands } from "./commands";
import { actionOf, isShortcut, type Shortcut } from "./keys";
import { timeOf } from "./time";

const SCROLL_KEYS = /^(Arrow|Page|Home|End|Space)/;

/** Whether the focused control has its own use for a key. In a run, only the lab's controls keep theirs. */
function isTaken({ target, code }: KeyboardEvent, isPlaying: boolean): boolean {
  if (!isControl(target)) return false;
  if (target instanceof HTMLInputElement && target.type !== "checkbox") return /^(Arrow|Page|Home|End)/.test(code);
  if (code === "Space") return !isPlaying;
  return code.endsWith("Enter") && !(isPlaying && (target as Element).closest("main"));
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
    const { code, target } = event;
    const time = timeOf(event);
    // On a Mac, no key that is let go while Command is down sends a keyup.
    if (event.metaKey) steering.releaseAll(time, "key");
    const isTyping =
      target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && target.type === "text");
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping || isTaken(event, controls.isPlaying(time))) return;
    const action = actionOf(event, devices.bindings, controls.players > 1 && controls.isPlaying(time));
    if (currentDialog() && action !== "mute" && action !== "meter") return;
    // Left alone, these keys would scroll a page that embeds the game.
    if (action ? code !== "Escape" : !isControl(target) && SCROLL_KEYS.test(code)) event.preventDefault();
    if (!action || event.repeat) return;
    if (isShortcut(action)) return shortcuts[action](time);

    devices.use("keys");
    // After a stray Tab, the focused button would take the key that plays again.
    if (controls.isPlaying(time)) document.querySelector<HTMLElement>("main :focus")?.blur();
    const player = Math.min(Number(action.at(-1)), controls.players) - 1;
    const role = action.slice(0, -1) as "left" | "right" | "act" | "tap";
    if (role === "left" || role === "right") steering.hold(time, `key ${code}`, player, role === "left" ? -1 : 1);
    else controls[role](time, player);
  });
  addEventListener("keyup", (event) => steering.release(timeOf(event), `key ${event.code}`));
}
