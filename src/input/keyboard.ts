import { isControl, openDialog, type Commands } from "./commands";
import { timeOf } from "./time";

type Role = "tap" | "act" | "left" | "right";

/** By position on the keyboard, for each player. One player has both sets. */
const KEYS: readonly Record<string, Role>[] = [
  { Space: "tap", KeyS: "tap", KeyW: "act", KeyA: "left", KeyD: "right" },
  { Enter: "tap", ArrowDown: "tap", ArrowUp: "act", ArrowLeft: "left", ArrowRight: "right" },
];
const SCROLL_KEYS = /^(Arrow|Page|Home|End|Space)/;

/** Whether the focused control has its own use for a key. */
function isTaken({ target, code }: KeyboardEvent, playing: boolean): boolean {
  if (target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && target.type !== "checkbox"))
    return true;
  return isControl(target) && (code === "Enter" || (code === "Space" && !playing));
}

/** Shortcuts go by what is printed on the key. On a layout with no Latin letters they go by its place. */
function nameOf({ key, code }: KeyboardEvent): string {
  return (/^[ -~]+$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

export function listenToKeyboard(commands: Commands): void {
  const { controls, steering } = commands;
  const anywhere: Record<string, (time: number) => void> = { f: commands.toggleMeter, m: commands.toggleMute };
  const inGame = {
    ...anywhere,
    p: commands.togglePause,
    escape: commands.togglePause,
    r: commands.restart,
    l: commands.toggleLab,
  };

  addEventListener("keydown", (event) => {
    const { code, target } = event;
    const time = timeOf(event);
    const typing = target instanceof HTMLInputElement && target.type === "text";
    if (event.ctrlKey || event.metaKey || event.altKey || typing) return;
    const shortcut = ((openDialog() ? anywhere : inGame) as typeof anywhere)[nameOf(event)];
    const side = KEYS.findIndex((keys) => code in keys);
    const role = KEYS[side]?.[code];
    if (openDialog() || isTaken(event, controls.isPlaying(time)) || !role) {
      if (!event.repeat) shortcut?.(time);
      if (!isControl(target) && !openDialog() && SCROLL_KEYS.test(code)) event.preventDefault();
      return;
    }
    // Left alone, these keys would scroll a page that embeds the game.
    event.preventDefault();
    if (event.repeat) return;
    const player = Math.min(side, controls.players - 1);
    if (role === "left" || role === "right") steering.hold(time, code, player, role === "left" ? -1 : 1);
    else controls[role](time, player);
  });
  addEventListener("keyup", (event) => steering.release(timeOf(event), event.code));
}
