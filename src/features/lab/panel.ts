import { Pane, type BindingParams, type FolderApi } from "tweakpane";
import { CATALOG } from "../../games/catalog";
import { timeOf } from "../../input/time";
import { rulesetUpTo } from "../../simulation/ruleset";
import { GAME_IDS, type GameId } from "../../games/list";
import { MAX_FROM } from "../../simulation/setup";
import { element } from "../../ui/dom";
import type { DebugFlags } from "./debug";
import "./lab.css";
import { letSlidersScroll } from "./sliders";
import { PRESETS } from "./tuning-file";

/** What the controls change in place. */
export interface LabValues {
  tuning: Record<string, number>;
  debug: DebugFlags;
  time: { speed: number; from: number };
}

export interface Actions {
  changed(): void;
  preset(name: keyof typeof PRESETS): void;
  reset(): void;
  hold(): void;
  step(ticks: number): void;
  restart(time: number): void;
  export(): void;
  import(): void;
  link(): void;
  close(): void;
}

const DEBUG_LABELS: Record<keyof DebugFlags, string> = {
  boxes: "Collision boxes",
  vectors: "Velocity, gravity, bounce",
  contacts: "Contacts and normals",
  arc: "Predicted arc",
};

/** The lab's controls. Those of the tuning are made from its table, row by row. */
export class Panel {
  readonly root: HTMLElement;
  readonly status: HTMLElement = element("p", { role: "status" });
  readonly holdButton: HTMLButtonElement;
  private readonly pane: Pane;
  private readonly folders: Map<FolderApi, GameId> = new Map();
  private readonly rows: Map<string, { hidden: boolean }> = new Map();
  private refreshing: boolean = false;

  constructor(values: LabValues, actions: Actions, plot: HTMLElement) {
    const button = (label: string, act: (time: number) => void): HTMLButtonElement =>
      element("button", { onclick: (event) => act(timeOf(event)) }, label);
    const row = (...buttons: HTMLElement[]): HTMLElement => element("div", { className: "row" }, ...buttons);
    const presets = (Object.keys(PRESETS) as (keyof typeof PRESETS)[]).map((name) =>
      button(name[0]!.toUpperCase() + name.slice(1), () => actions.preset(name)),
    );
    const files = [
      button("Restart", actions.restart),
      button("Reset", actions.reset),
      button("Export", actions.export),
      button("Import", actions.import),
      button("Link", actions.link),
    ];
    const container = element("div", { className: "scroller" });
    this.holdButton = button("Hold", actions.hold);
    const transport = row(
      button("Close", actions.close),
      button("Tick back", () => actions.step(-1)),
      this.holdButton,
      button("Tick on", () => actions.step(1)),
    );
    const toolbar = element("div", { className: "toolbar" }, transport, row(...files), row(...presets));
    this.root = element(
      "aside",
      { id: "lab-panel", ariaLabel: "Tuning lab", hidden: true },
      toolbar,
      this.status,
      plot,
      container,
    );
    letSlidersScroll(container);
    document.body.append(this.root);

    this.pane = new Pane({ container });
    for (const mode of GAME_IDS) {
      for (const [index, [title, rows]] of Object.entries(CATALOG[mode].table).entries()) {
        const folder = this.pane.addFolder({ title, expanded: index < 3 });
        this.folders.set(folder, mode);
        for (const [key, { min, max, unit, meaning, whole }] of Object.entries(rows)) {
          const binding = bind(folder, values.tuning, key, key, `${meaning} (${unit})`, {
            min,
            max,
            ...(whole && { step: 1 }),
          });
          this.rows.set(key, binding);
        }
      }
    }
    const time = this.pane.addFolder({ title: "Time" });
    bind(time, values.time, "speed", "Slow motion", "Share of real time", { min: 0.05, max: 1, step: 0.05 });
    bind(time, values.time, "from", "Start at", "The head start of a restart, in the game’s unit: blocks or screens", {
      min: 0,
      max: MAX_FROM,
      step: 1,
    });
    const debug = this.pane.addFolder({ title: "Debug drawing" });
    for (const [key, label] of Object.entries(DEBUG_LABELS))
      bind(debug, values.debug, key as keyof DebugFlags, label, "", {});
    this.pane.on("change", () => this.refreshing || actions.changed());
  }

  /** Shows the values as they now stand, and the rows that one game reads under a ruleset. */
  refresh(mode: GameId, ruleset: number): void {
    this.refreshing = true;
    for (const [folder, game] of this.folders) folder.hidden = game !== mode;
    const { unused = [] } = rulesetUpTo(CATALOG[mode].rules.rulesets, ruleset);
    for (const [key, row] of this.rows) row.hidden = unused.includes(key);
    this.pane.refresh();
    this.refreshing = false;
  }
}

function bind<Target extends object>(
  folder: FolderApi,
  target: Target,
  key: keyof Target,
  label: string,
  meaning: string,
  params: BindingParams,
): { hidden: boolean } {
  const binding = folder.addBinding(target, key, { label, ...params });
  const row = binding.element;
  row.querySelector("input")!.ariaLabel = label;
  if (meaning) row.append(element("small", {}, meaning));
  return binding;
}
