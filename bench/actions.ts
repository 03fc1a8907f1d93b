import { deflateSync, strToU8 } from "fflate";
import { OPEN_THEMES } from "../scripts/pick-theme";
import type { Player } from "../scripts/player";
import { climb } from "../src/games/climb/rules";
import { stack } from "../src/games/stack/rules";
import { recordingId, RECORDINGS_BUDGET } from "../src/progress/recording-store";
import { wrapInEnvelope } from "../src/recording/wrap";
import { writeRecording } from "../src/recording/write";
import type { Rules } from "../src/simulation/rules";
import { median, printHead, printRow, type Bench } from "./bench";
import { recordFor } from "./rules";

interface Timing {
  /** From the action until the frame that shows its outcome has been sent to the GPU. */
  total: number;
  /** The longest that the page went without answering on the way. */
  frozen: number;
}

/** Does something in the page, and times it until a condition holds. */
export function time({ page }: Player, action: string, done: string = "true"): Promise<Timing> {
  return page.evaluate(`(async () => {
    await new Promise((settle) => setTimeout(settle, 400));
    const start = performance.now();
    let last = start, frozen = 0;
    const lap = () => { frozen = Math.max(frozen, -last + (last = performance.now())); };
    ${action};
    for (; !(${done}); lap()) {
      if (last > start + 120_000) throw new Error("An action had no outcome.");
      await new Promise((go) => setTimeout(go));
    }
    runFrames([16]);
    lap();
    return { total: last - start, frozen };
  })()`);
}

const click = (id: string): string => `document.getElementById("${id}").click()`;

export async function report(name: string, runs: number, timeOne: (index: number) => Promise<Timing>): Promise<void> {
  const timings: Timing[] = [];
  for (let i = 0; i < runs; i++) timings.push(await timeOne(i));
  printRow(name, median(timings.map(({ total }) => total)), Math.max(...timings.map(({ frozen }) => frozen)));
}

/** A save with every table full, and recordings up to the budget. */
function fullStorage(): Record<string, string> {
  const tapes = Array.from({ length: 50 }, (_, i) => String(i).padEnd(RECORDINGS_BUDGET / 50, "x"));
  const entries = tapes.map((text, i) => ({
    score: 1,
    date: i,
    recording: recordingId(text),
    mode: "stack",
    seed: "seed",
    name: "A friend",
  }));
  const save = {
    version: 1,
    taught: 3,
    runs: { stack: entries.slice(0, 10), climb: entries.slice(10, 20) },
    friends: entries.slice(20),
  };
  return {
    "icejump.save": JSON.stringify(save),
    ...Object.fromEntries(tapes.map((text) => [`icejump.tape.${recordingId(text)}`, text])),
  };
}

export async function benchActions(bench: Bench): Promise<void> {
  printHead("action", "ms", "longest freeze ms");
  for (const [name, storage] of [
    ["an empty", {}],
    ["a full", fullStorage()],
  ] as const) {
    const starts: number[] = [];
    for (let i = 0; i < 3; i++)
      starts.push(await bench.visit("", ({ page }) => page.evaluate<number>("firstDrawAt"), storage));
    printRow(`start with ${name} save`, median(starts), "");
  }
  await bench.visit("", async (player) => {
    await player.tap();
    await report("tap to picture", 4, async () => {
      await player.aim(90);
      const timing = await time(player, `dispatchEvent(new PointerEvent("pointerdown"))`);
      await player.wait(600);
      return timing;
    });
    await player.until(({ players }) => players[0]!.state === "out", 20);
    await report("results", 1, () =>
      time(player, "for (const ms of [240, 240, 20, 16, 16, 240, 240, 240, 240, 240]) runFrames([ms], true), lap()"),
    );
    await player.lose();
    await report("open the miss", 1, () => time(player, click("open-miss"), `document.querySelector(".miss")`));
    await player.press("Done");
    await report("restart", 5, () => time(player, click("again")));
    await player.page.evaluate(click("leave"));
    const mode = (i: number): string => (i % 2 ? "stack" : "climb");
    const switchGame = (i: number): Promise<Timing> =>
      time(player, click(`pick-${mode(i)}`), `icejump.snapshot().mode === "${mode(i)}"`);
    const switchTheme = (): Promise<Timing> =>
      time(player, "let isShown = false; nextTheme().then(() => (isShown = true))", "isShown");
    const open = (name: string, id: string, shown: string): Promise<void> =>
      report(name, 1, () => time(player, click(id), `document.querySelector("${shown}")`));
    await report("first switch to Climb", 1, switchGame);
    await report("switch game again", 5, (i) => switchGame(i + 1));
    await open("open the wardrobe", "open-wardrobe", ".wardrobe:not(:has(.drawing:empty))");
    await player.press("Done");
    await player.page.evaluate(`${OPEN_THEMES}.then((next) => void (window.nextTheme = next))`);
    await report("switch theme", 6, switchTheme);
    await player.press("Done");
    await open("open the map", "open-map", ".map:not(:has(.drawing:empty))");
    await report("open the editor", 1, () =>
      time(
        player,
        `document.querySelector(".map footer button").click()`,
        `document.querySelector(".verdict[data-look=fair]") && !document.querySelector(".brushes [style*=none]")`,
      ),
    );
    await player.press("Done");
    await player.press("Play");
    await player.when("icejump.snapshot().level");
    await report("retry a level", 5, () => time(player, click("again")));
  });
}

export async function benchRecordings(bench: Bench): Promise<void> {
  const open = (player: Player, text: string, title: string): Promise<Timing> =>
    time(player, `location.hash = "r=${text}"`, `document.querySelector('dialog[open][aria-label="${title}"]')`);
  printHead("recording", "ms", "longest freeze ms");
  for (const mode of [stack, climb] as Rules[]) {
    for (const minutes of [1, 10, 120]) {
      const recording = recordFor(mode, bench.seed, minutes);
      const text = writeRecording(recording)!;
      await bench.visit(`mode=${mode.name}`, async (player) => {
        const name = `${mode.name}, ${Math.round(recording.ticks / 7200)} min`;
        await report(`${name}: open and check ${text.length.toLocaleString("en")} characters`, 1, () =>
          open(player, text, "A challenge"),
        );
        await player.press("Watch");
        const seek = `const bar = document.querySelector("#replay input"); bar.value = Math.random() * bar.max; bar.dispatchEvent(new Event("input"))`;
        await report(`${name}: seek`, 5, () => time(player, seek));
      });
    }
  }
  const bomb = deflateSync(new Uint8Array(300e6));
  const text = wrapInEnvelope(new Uint8Array([...strToU8(`[1,1,"stack","",1,0,1,0,"",${bomb.length}]\n`), ...bomb]));
  await bench.visit("", async (player) => {
    for (const [name, link] of [
      ["a link that is cut short, with the code still to load", "0"],
      ["a link that unpacks to 300 MB", text],
    ] as const) {
      await report(`refuse ${name}`, 1, () => open(player, link, "Bad link"));
      await player.press("Done");
    }
  });
}
