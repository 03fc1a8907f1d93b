import type { Commands } from "../input/commands";
import { Gamepads } from "../input/gamepad";
import { listenToKeyboard } from "../input/keyboard";
import { onLeaving } from "../input/lifecycle";
import { listenToPointers } from "../input/pointer";
import { Steering } from "../input/steering";
import { listenToTilt } from "../input/tilt";
import { timeOf } from "../input/time";
import { guardTaps } from "../input/taps";
import { Controls } from "../input/controls";
import { flash, notify } from "../ui/notices";
import { inputWords } from "../words/input";
import type { App } from "./app";

/** Connects every input device to the game. */
export function connectDevices({ flow, preferences, devices, loop }: App, toggleLab: () => void): void {
  const controls = new Controls(flow);
  const steering = new Steering(controls);
  const commands: Commands = {
    controls,
    steering,
    devices,
    pause: (time) => flow.pause(time),
    togglePause: (time) => flow.togglePause(time),
    restart: (time) => flow.start(time),
    toggleMeter: () => preferences.toggle("meter"),
    toggleMute() {
      preferences.toggle("muted");
      flash(preferences.now.muted ? inputWords.soundOff : inputWords.soundOn);
    },
    toggleLab,
  };
  guardTaps(controls);
  listenToPointers(commands, document.querySelector("main")!);
  listenToKeyboard(commands);
  // Only Chromium says what is printed on the keys, and it refuses to inside an iframe.
  (navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } }).keyboard?.getLayoutMap().then(
    (layout) => devices.setLayout(layout),
    () => {},
  );
  listenToTilt(commands, preferences, () => {
    preferences.change({ tilt: false });
    notify(inputWords.tiltDenied);
  });
  const gamepads = new Gamepads(commands);
  loop.events.on("input", (now) => gamepads.poll(now));
  onLeaving((time) => {
    flow.pause(time);
    steering.releaseAll(time);
  });

  // These buttons act on pointerdown, because a browser sends no click while another finger is down to steer.
  // A click whose `detail` is 0 comes from a key or a screen reader.
  for (const button of document.querySelectorAll<HTMLElement>("[data-does]")) {
    const act = (event: Event): void =>
      controls[button.dataset.does as "act" | "tap"](timeOf(event), Number(button.dataset.player));
    button.addEventListener("pointerdown", act);
    button.addEventListener("click", (event) => event.detail === 0 && act(event));
  }
}
