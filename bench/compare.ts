// The game beside the stock scene in bench/baseline, on the same pixels and with the same antialiasing.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { build } from "vite";
import { DESKTOP, PHONE } from "../scripts/player";
import { serveSite } from "../scripts/site";
import { median, printHead, printRow, watchScript, type Bench } from "./bench";

const RUNS = 3;
const WARM_UP_MS = 4000;
const MEASURE_MS = 6000;
const DEVICES = [
  { name: "phone", options: PHONE, antialias: false },
  { name: "desktop", options: DESKTOP, antialias: true },
];
const GAMES = {
  Stack: "",
  "Stack, two players": "&players=2",
  "Climb, last tier": "&mode=climb&from=60",
  "Climb, two players": "&mode=climb&players=2",
  "the Walrus": "&level=stack-10",
  "the Mammoth": "&level=climb-24",
};

/** Runs in the page: overrules its choice of antialiasing, and counts the frames in which it draws. */
const countFrames = (antialias: boolean): string => `{
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    return getContext.call(this, type, { ...options, antialias: ${antialias} });
  };
  window.counts = { frames: 0, calls: 0 };
  let lastFrame;
  for (const name of ["drawArrays", "drawArraysInstanced", "drawElements", "drawElementsInstanced"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...words) {
      counts.calls++;
      if (lastFrame !== (lastFrame = document.timeline.currentTime)) counts.frames++;
      draw.apply(this, words);
    };
  }
}`;

type Figures = Record<"fps" | "scriptMs" | "calls" | "megapixels", number>;

async function measure(
  browser: Browser,
  url: string,
  options: BrowserContextOptions,
  antialias: boolean,
): Promise<Figures> {
  const page = await browser.newPage({ ...options, serviceWorkers: "block" });
  await page.addInitScript(countFrames(antialias));
  await page.goto(url);
  await page.waitForFunction("counts.frames > 0");
  await page.waitForTimeout(WARM_UP_MS);
  const stop = await watchScript(page);
  await page.evaluate("counts.frames = counts.calls = 0");
  await page.waitForTimeout(MEASURE_MS);
  const { frames, calls } = await page.evaluate<{ frames: number; calls: number }>("counts");
  const { scriptMs, seconds } = await stop();
  const pixels = await page
    .locator("canvas")
    .first()
    .evaluate(({ width, height }: HTMLCanvasElement) => width * height);
  await page.close();
  return { fps: frames / seconds, scriptMs: scriptMs / frames, calls: calls / frames, megapixels: pixels / 1e6 };
}

export async function benchComparison({ browser, url, seed }: Bench): Promise<void> {
  const outDir = mkdtempSync(join(tmpdir(), "icejump-"));
  await build({ configFile: false, root: "bench/baseline", base: "./", logLevel: "error", build: { outDir } });
  const baseline = await serveSite(outDir);
  const pages = [
    ["stock scene", baseline.url],
    ...Object.entries(GAMES).map(([name, query]) => [name, `${url}?autoplay&quality=high&fps&seed=${seed}${query}`]),
  ] as [name: string, url: string][];

  for (const { name: device, options, antialias } of DEVICES) {
    const samples = pages.map((): Figures[] => []);
    // In turns, so that whatever else the machine does falls on all alike.
    for (let run = 0; run < RUNS; run++)
      for (const [i, [, address]] of pages.entries())
        samples[i]!.push(await measure(browser, address, options, antialias));
    const figure = (i: number, key: keyof Figures): number => median(samples[i]!.map((sample) => sample[key]));
    printHead(device, "frames a second", "times the stock scene's", "script ms", "draw calls", "megapixels");
    for (const [i, [name]] of pages.entries()) {
      const fps = figure(i, "fps");
      printRow(name, fps, fps / figure(0, "fps"), figure(i, "scriptMs"), figure(i, "calls"), figure(i, "megapixels"));
    }
  }
  await baseline.close();
  rmSync(outDir, { recursive: true });
}
