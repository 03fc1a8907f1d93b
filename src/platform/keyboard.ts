import { isControl, openDialog, type Commands } from "./commands";

const TAP_KEYS = ["Space", "Enter", "ArrowUp", "KeyW"];
const SCROLL_KEYS = /^(Arrow|Page|Home|End)/;

export function listenToKeyboard(commands: Commands): void {
  // Letters go by what is printed on the key, so that they hold on every layout.
  const shortcuts: Record<string, (time: number) => void> = {
    p: commands.togglePause,
    escape: commands.togglePause,
    f: commands.toggleMeter,
    m: commands.toggleMute,
  };

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const shortcut = shortcuts[event.key.toLowerCase()];
    if (openDialog()) {
      if (shortcut !== commands.togglePause && !event.repeat) shortcut?.(event.timeStamp);
      return;
    }
    const pressesControl = isControl(event.target) && (event.code === "Enter" || !commands.isPlaying());
    const taps = TAP_KEYS.includes(event.code) && !pressesControl;
    // Left alone, these keys would scroll a page that embeds the game.
    if (taps || SCROLL_KEYS.test(event.code)) event.preventDefault();
    if (event.repeat) return;
    if (taps) commands.tap(event.timeStamp);
    else shortcut?.(event.timeStamp);
  });
}
