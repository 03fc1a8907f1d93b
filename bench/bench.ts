import type { Browser, Page } from "playwright-core";
import { PHONE, Player } from "../scripts/player";

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

export async function timeOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function printRow(...cells: (string | number)[]): void {
  const shown = cells.map((cell) =>
    typeof cell === "number" ? Number(cell.toPrecision(3)).toLocaleString("en") : cell,
  );
  console.log(`| ${shown.join(" | ")} |`);
}

export function printHead(...names: string[]): void {
  console.log();
  printRow(...names);
  printRow(...names.map(() => "---"));
}

/** Starts to count the page's script time. It is the thread's own time, which other work on the machine hardly changes. */
export async function watchScript(
  page: Page,
): Promise<() => Promise<Record<"scriptMs" | "seconds" | "heapMB", number>>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async (): Promise<Record<string, number>> =>
    Object.fromEntries((await devtools.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
  const start = await read();
  return async () => {
    const end = await read();
    await devtools.send("HeapProfiler.collectGarbage");
    return {
      scriptMs: 1000 * (end.ScriptDuration! - start.ScriptDuration!),
      seconds: end.Timestamp! - start.Timestamp!,
      heapMB: (await read()).JSHeapUsedSize! / 1e6,
    };
  };
}

/** Opens the built game on a phone's screen, with a seed that nothing has been tuned to. */
export class Bench {
  readonly seed: string = Math.random().toString(36).slice(2, 8);

  constructor(
    readonly browser: Browser,
    readonly url: string,
  ) {}

  /** `storage` is what the browser holds before the page loads. */
  async visit<Result>(
    query: string,
    use: (player: Player) => Promise<Result>,
    storage: Record<string, string> = {},
  ): Promise<Result> {
    const origin = {
      origin: new URL(this.url).origin,
      localStorage: Object.entries(storage).map(([name, value]) => ({ name, value })),
    };
    const player = await Player.create(this.browser, { ...PHONE, storageState: { cookies: [], origins: [origin] } });
    await player.giveSave({ taught: 3 });
    await player.open(`${this.url}?quality=high&seed=${this.seed}&${query}`);
    const result = await use(player);
    if (player.problems.length > 0) throw new Error(player.problems.join("\n"));
    await player.page.context().close();
    return result;
  }
}
