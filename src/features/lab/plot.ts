import { FAIR } from "../../games/stack/rules/fairness";
import { createSetup } from "../../simulation/setup";
import { element } from "../../ui/dom";
import { SURVEYED_BLOCKS, type BlockWindow } from "./survey";
import type { Findings } from "./survey.worker";
import type { LabTuning } from "./tuning-file";

/** The room for the axes, in CSS pixels. */
const [LEFT, BOTTOM] = [30, 14];
const TOP_MS = 500;
const PLAIN_COLOUR = "#3c56a8";
const COLOURS = { fair: "#5fe0b0", unfair: "#ffc53d", impossible: "#ff6b7a" };

function describe(windows: readonly BlockWindow[]): string {
  const first = (verdict: BlockWindow["verdict"]): string[] => {
    const found = windows.find((each) => each.verdict === verdict);
    return found ? [`${verdict} from block ${found.index + 1} (${found.hardest})`] : [];
  };
  const faults = [...first("unfair"), ...first("impossible")];
  const narrowest = Math.round(Math.min(...windows.map(({ length }) => length)));
  return `Tap window: ${faults.join(", ") || `fair to block ${SURVEYED_BLOCKS}`}. Narrowest ${narrowest} ms.`;
}

/** The tap window against the block's number. It follows each change of the tuning. */
export class Plot {
  readonly figure: HTMLElement;
  private readonly canvas: HTMLCanvasElement = element("canvas", { ariaHidden: "true" });
  private readonly caption: HTMLElement = element("figcaption", { role: "status" });
  private readonly scores: HTMLElement = element("div", { title: "Medians of simulated players, by timing error" });
  private readonly worker: Worker = new Worker(new URL("./survey.worker.ts", import.meta.url), { type: "module" });

  private windows: readonly BlockWindow[] = [];
  private followed: string = "";

  constructor() {
    this.figure = element("figure", {}, this.canvas, this.scores, this.caption);
    this.worker.addEventListener("message", ({ data }: MessageEvent<Findings>) => {
      this.draw(data.blocks);
      const [deviations, scores] = [Object.keys(data.medians), Object.values(data.medians)];
      this.scores.textContent = `Scores at ±${deviations.reverse().join("/")} ms: ${scores.reverse().join(", ")}`;
    });
    new ResizeObserver(() => this.draw(this.windows)).observe(this.canvas);
    this.worker.addEventListener(
      "error",
      () => (this.caption.textContent = "The plot could not be loaded. Reload the page to try again."),
    );
  }

  follow({ ruleset, changes }: LabTuning): void {
    const key = JSON.stringify([ruleset, changes]);
    if (key === this.followed) return;
    this.followed = key;
    this.windows = [];
    this.caption.textContent = "Measuring the tap window…";
    this.worker.postMessage(createSetup(ruleset, { changes }));
  }

  private draw(windows: readonly BlockWindow[]): void {
    const pen = this.canvas.getContext("2d", { willReadFrequently: true })!;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    this.windows = windows;
    // Sizing a canvas clears it.
    Object.assign(this.canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    pen.scale(devicePixelRatio, devicePixelRatio);
    const step = (width - LEFT) / SURVEYED_BLOCKS;
    const floor = height - BOTTOM;
    const heightOf = (milliseconds: number): number => (Math.min(milliseconds, TOP_MS) / TOP_MS) * floor;
    for (const { index, length, plain, verdict } of windows) {
      const bar = verdict === "impossible" ? floor : Math.max(3, heightOf(length));
      // A plain block's window stands behind that of the hardest situation.
      pen.fillStyle = PLAIN_COLOUR;
      pen.fillRect(Math.floor(LEFT + index * step), floor - heightOf(plain), Math.ceil(step), heightOf(plain));
      pen.fillStyle = COLOURS[verdict];
      pen.fillRect(Math.floor(LEFT + index * step), floor - bar, Math.ceil(step), bar);
    }
    Object.assign(pen, {
      font: "600 12px Fredoka, sans-serif",
      fillStyle: "#e6f4ff",
      textAlign: "right",
      textBaseline: "middle",
    });
    for (const milliseconds of [FAIR.window, FAIR.firstWindow]) {
      pen.fillRect(LEFT - 4, floor - heightOf(milliseconds), width, 1);
      pen.fillText(String(milliseconds), LEFT - 6, floor - heightOf(milliseconds));
    }
    for (let index = 50; index <= SURVEYED_BLOCKS; index += 50)
      pen.fillText(String(index), LEFT + index * step, floor + 8);
    if (windows.length === SURVEYED_BLOCKS) this.caption.textContent = describe(windows);
  }
}
