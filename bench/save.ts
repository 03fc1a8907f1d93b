import { build, type Rolldown } from "vite";
import { median, printHead, printRow, type Bench } from "./bench";
import type { Timings } from "./save-page";

/** Times the save at several ages. Each cell is the median, with the slowest in brackets. */
export async function benchSave({ browser, url }: Bench): Promise<void> {
  const lib = { entry: "bench/save-page.ts", formats: ["iife" as const], name: "saveBench" };
  const built = await build({ configFile: false, logLevel: "error", build: { write: false, lib } });
  const [{ code }] = (built as Rolldown.RolldownOutput[])[0]!.output;

  printHead("years of dailies", "record in mid-run ms", "end of a run ms", "setting ms", "open ms");
  for (const years of [0, 1, 10, 20]) {
    const page = await browser.newPage();
    page.on("console", (message) => console.error(message.text()));
    await page.route(url, (route) => route.fulfill({ contentType: "text/html", body: "" }));
    await page.goto(url);
    await page.addScriptTag({ content: code });
    const { record, end, setting, open } = await page.evaluate<Timings>(`saveBench.measureSave(${years})`);
    const spread = (times: number[]): string => `${median(times).toFixed(1)} (${Math.max(...times).toFixed(1)})`;
    printRow(years, spread(record), spread(end), spread(setting), open[0]!);
    await page.close();
  }
}
