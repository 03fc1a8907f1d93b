import type { Commands } from "../input/commands";
import { Gamepads } from "../input/gamepad";
import { listenToKeyboard } from "../input/keyboard";
import { onLeaving } from "../input/lifecycle";
import { listenToPointers } from "../input/pointer";
import { Steering } from "../input/steering";
import { listenToTilt } from "../input/tilt";
import { connectActionButtons } from "../ui/action-buttons";
import { guardTaps } from "../input/taps";
import { Controls } from "../input/controls";
import { flash, notify } from "../ui/notices";
import { inputWords } from "../words/input";
import type { App } from "./app";

/** Connects every input device to the game. */
export function connectDevices({ flow, preferences, devices, loop, picker, navigation, toggleLab }: App): void {
  const controls = new Controls(flow);
  const steering = new Steering(controls);
  const commands: Commands = {
    controls,
    steering,
    devices,
    pause: (time) => flow.pause(time),
    togglePause: (time) => flow.togglePause(time),
    restart: (time) => flow.start(time, flow.activity.kind === "level" ? flow.attempt.fromPhase(1) : flow.activity),
    toggleMeter: () => preferences.toggle("meter"),
    toggleMute() {
      preferences.toggle("muted");
      flash(preferences.now.muted ? inputWords.soundOff : inputWords.soundOn);
    },
    toggleLab,
    closeDialog: () => navigation.close(),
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
  connectActionButtons({ flow, devices, controls, definition: () => picker.loaded.definition });
}
