import { createNanoEvents, type Emitter } from "nanoevents";
import type { Settings } from "./save";
import { Store } from "./store";

/** The settings in force: the saved ones, except where the URL overrides them for this visit. */
export class Preferences {
  readonly events: Emitter<{ change(): void }> = createNanoEvents();
  now: Settings;

  constructor(
    private readonly store: Store,
    private readonly overrides: Partial<Settings>,
  ) {
    this.now = { ...store.save.settings, ...overrides };
  }

  change(changes: Partial<Settings>): void {
    for (const key of Object.keys(changes)) delete this.overrides[key];
    this.store.changeSettings(changes);
    this.refresh();
  }

  /** Takes in what the store holds, which another tab may have changed. */
  refresh(): void {
    const now = { ...this.store.save.settings, ...this.overrides };
    if (JSON.stringify(now) === JSON.stringify(this.now)) return;
    this.now = now;
    this.events.emit("change");
  }

  toggle(name: "meter" | "muted"): void {
    this.change({ [name]: !this.now[name] });
  }

  /** Calls `apply` now and after every change. */
  follow(apply: (settings: Settings) => void): void {
    apply(this.now);
    this.events.on("change", () => apply(this.now));
  }
}
