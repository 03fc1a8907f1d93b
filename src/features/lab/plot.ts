import type { Survey, SurveyPoint } from "../../simulation/lab";
import type { Rules } from "../../simulation/rules";
import { changesFrom, rulesetUpTo } from "../../simulation/ruleset";
import { createSetup } from "../../simulation/setup";
import { element } from "../../ui/dom";
import type { Findings, SurveyRequest } from "./survey.worker";
import type { LabTuning } from "./tuning-file";

/** The room for the axes, in CSS pixels. */
const [LEFT, BOTTOM] = [30, 14];
const TOP_MS = 500;
const PLAIN_COLOUR = "#3c56a8";
const COLOURS = { fair: "#5fe0b0", unfair: "#ffc53d", impossible: "#ff6b7a" };

function describe({ title, placeName, places }: Survey, windows: readonly SurveyPoint[]): string {
  const first = (verdict: SurveyPoint["verdict"]): string[] => {
    const found = windows.find((each) => each.verdict === verdict);
    return found ? [`${verdict} from ${placeName} ${found.index + 1} (${found.hardest})`] : [];
  };
  const faults = [...first("unfair"), ...first("impossible")];
  const narrowest = Math.round(Math.min(...windows.map(({ length }) => length)));
  return `${title}: ${faults.join(", ") || `fair to ${placeName} ${places}`}. Narrowest ${narrowest} ms.`;
}

/** Plots the time that a player has to act at each place of the course. It follows each change of the tuning. */
export class Plot {
  readonly figure: HTMLElement;
  private readonly canvas: HTMLCanvasElement = element("canvas", { ariaHidden: "true" });
  private readonly caption: HTMLElement = element("figcaption", { role: "status" });
  private readonly scores: HTMLElement = element("div", { title: "Medians of simulated players, by timing error" });
  private readonly worker: Worker = new Worker(new URL("./survey.worker.ts", import.meta.url), { type: "module" });

  private windows: readonly SurveyPoint[] = [];
  private survey: Survey | undefined;
  private followed: string = "";

  constructor() {
    this.figure = element("figure", { hidden: true }, this.canvas, this.scores, this.caption);
    this.worker.addEventListener("message", ({ data }: MessageEvent<Findings>) => {
      // What was measured for an earlier tuning can still be on its way.
      if (data.key !== this.followed) return;
      this.draw(data.points);
      const [deviations, scores] = [Object.keys(data.medians), Object.values(data.medians)];
      this.scores.hidden = scores.length === 0;
      this.scores.textContent = `Scores at ±${deviations.reverse().join("/")} ms: ${scores.reverse().join(", ")}`;
    });
    new ResizeObserver(() => this.draw(this.windows)).observe(this.canvas);
    this.worker.addEventListener(
      "error",
      () => (this.caption.textContent = "The plot could not be loaded. Reload the page to try again."),
    );
  }

  /** With no survey, the plot is hidden. */
  follow(rules: Rules, survey: Survey | undefined, tuning: LabTuning): void {
    this.survey = survey;
    this.figure.hidden = !survey;
    const ruleset = rulesetUpTo(rules.rulesets, tuning.ruleset);
    const setup = createSetup(ruleset.id, { changes: changesFrom(ruleset, tuning.changes) });
    const key = JSON.stringify([rules.name, setup]);
    if (!survey || key === this.followed) return;
    this.followed = key;
    this.windows = [];
    this.caption.textContent = `Measuring the ${survey.title.toLowerCase()}…`;
    this.worker.postMessage({ key, game: rules.name, setup } satisfies SurveyRequest);
  }

  private draw(windows: readonly SurveyPoint[]): void {
    const { survey } = this;
    if (!survey) return;
    const pen = this.canvas.getContext("2d", { willReadFrequently: true })!;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    this.windows = windows;
    // Sizing a canvas clears it.
    Object.assign(this.canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    pen.scale(devicePixelRatio, devicePixelRatio);
    const step = (width - LEFT) / survey.places;
    const floor = height - BOTTOM;
    const heightOf = (milliseconds: number): number => (Math.min(milliseconds, TOP_MS) / TOP_MS) * floor;
    for (const { index, length, plain, verdict } of windows) {
      const bar = verdict === "impossible" ? floor : Math.max(3, heightOf(length));
      // The ordinary case's bar stands behind that of the hardest.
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
    for (const milliseconds of survey.marks) {
      pen.fillRect(LEFT - 4, floor - heightOf(milliseconds), width, 1);
      pen.fillText(String(milliseconds), LEFT - 6, floor - heightOf(milliseconds));
    }
    for (let index = 50; index <= survey.places; index += 50)
      pen.fillText(String(index), LEFT + index * step, floor + 8);
    if (windows.length === survey.places) this.caption.textContent = describe(survey, windows);
  }
}
