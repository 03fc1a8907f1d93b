import { createNanoEvents, type Emitter } from "nanoevents";
import type { Preferences } from "../progress/preferences";
import { inputWords } from "../words/input";
import { labelsFor, type Bindings, type KeyAction } from "./keys";
import { tiltProblem } from "./tilt";

export type Device = "touch" | "mouse" | "keys" | "gamepad";

/** What the players are playing with, so that prompts can name it. */
export class InputDevices {
  readonly events: Emitter<{ change(): void }> = createNanoEvents();
  private usesGamepad: boolean = false;
  private gamepads: readonly boolean[] = [false, false];
  private layout: ReadonlyMap<string, string> = new Map();

  /** `latest` is the device that was used last, not counting gamepads. */
  constructor(
    private readonly preferences: Pick<Preferences, "now" | "events">,
    private latest: Exclude<Device, "gamepad">,
  ) {
    preferences.events.on("change", () => this.events.emit("change"));
  }

  get bindings(): Bindings {
    return this.preferences.now.keys;
  }

  /** Whether prompts should tell the player to tilt. Two players on one device never steer that way. */
  steersByTilt(players: number): boolean {
    return players === 1 && this.preferences.now.tilt && this.latest === "touch" && tiltProblem() === null;
  }

  deviceOf(player: number, players: number): Device {
    if (players === 1) return this.usesGamepad && this.gamepads.includes(true) ? "gamepad" : this.latest;
    if (this.gamepads[player]) return "gamepad";
    // Two players cannot share a mouse, so they are told about the keys.
    return this.latest === "touch" ? "touch" : "keys";
  }

  keysFor(action: KeyAction): string[] {
    return labelsFor(action, this.bindings, this.layout);
  }

  /** The first key of the first of these actions that has one. */
  keyFor(...actions: KeyAction[]): string {
    return actions.flatMap((action) => this.keysFor(action))[0] ?? inputWords.noKey;
  }

  use(device: Device): void {
    if (device === (this.usesGamepad ? "gamepad" : this.latest)) return;
    this.usesGamepad = device === "gamepad";
    if (device !== "gamepad") this.latest = device;
    this.events.emit("change");
  }

  /** For each of two players, whether they have a gamepad. */
  setGamepads(gamepads: readonly boolean[]): void {
    this.gamepads = gamepads;
    this.events.emit("change");
  }

  /** What is printed on each key, by its code. */
  setLayout(layout: ReadonlyMap<string, string>): void {
    this.layout = layout;
    this.events.emit("change");
  }
}
