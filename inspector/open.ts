// The Inspector reaches for all of Babylon.js, of which the game registers only what it uses.
import "@babylonjs/core";
import { PerfCounter } from "@babylonjs/core/Misc/perfCounter";
import type { Scene } from "@babylonjs/core/scene";
import { ShowInspector } from "@babylonjs/inspector";
import type { App } from "../src/app/app";

export default function openInspector(scene: Scene, { loop }: App): void {
  PerfCounter.Enabled = true;
  // A paused game draws nothing, so it would not show what is changed in the Inspector.
  loop.events.on("rules", () => loop.redraw());
  // The game keeps to the room between the Inspector's two panes.
  document.querySelector("main")!.style.inset = "0 350px";
  const containerElement = document.body.appendChild(document.createElement("aside"));
  containerElement.style.cssText = "position: fixed; inset: 0; pointer-events: none";
  ShowInspector(scene, { containerElement, layoutMode: "overlay", autoResizeEngine: false });
}
