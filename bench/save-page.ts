// Runs in the browser, so that the times include the real localStorage. bench/save.ts bundles it.
import { ScreenFlow } from "../src/activity/screen-flow";
import { GAME_IDS } from "../src/games/list";
import { PRESENTATIONS } from "../src/games/presentations";
import { stack } from "../src/games/stack/rules";
import { Progress } from "../src/progress/progress";
import { createSave } from "../src/progress/save";
import { Store } from "../src/progress/store";
import { currentRuleset } from "../src/simulation/rules";
import { addDays } from "../src/simulation/days";
import { TICK_MS } from "../src/simulation/time";

export type Timings = Record<"record" | "end" | "setting" | "open", number[]>;

const RUNS = 7;

/** Stores drafts, and for every game a daily with its recording on each day of so many years. */
function ageSave(store: Store, years: number): void {
  const days = Array.from({ length: 365 * years }, (_, i) => addDays("2026-12-31", -i));
  for (const mode of GAME_IDS) {
    const dailies = days.map((day) => {
      const recording = store.recordings.offer(`${mode} ${day}`.padEnd(150, "x"));
      return [day, { id: day, score: 1, ticks: 1000, date: Date.parse(day), recording }];
    });
    store.add(
      createSave({
        records: { [currentRuleset(stack).id]: { [mode]: { dailies: Object.fromEntries(dailies) } } },
        days: { [mode]: Object.fromEntries(days.map((day) => [day, 1])) },
        drafts: { [mode]: { date: 1, text: "x".repeat(15_000 * years) } },
      }),
    );
  }
}

function timed<Result>(times: number[], work: () => Result): Result {
  const start = performance.now();
  const result = work();
  times.push(performance.now() - start);
  return result;
}

function openStore(): Store {
  return new Store(
    () => localStorage,
    (message) => console.error(message),
  );
}

/** Plays dailies that each set a record, and times what the save does. */
export async function measureSave(years: number): Promise<Timings> {
  const timings: Timings = { record: [], end: [], setting: [], open: [] };
  ageSave(openStore(), years);
  const store = timed(timings.open, openStore);
  const flow = new ScreenFlow({ kind: "endless", rules: stack, players: 1, seed: "one" }, false, () => 0);
  new Progress(flow, store, PRESENTATIONS);

  const add = store.add.bind(store);
  store.add = (...parts) => (flow.screen === "playing" ? timed(timings.record, () => add(...parts)) : add(...parts));
  let now = 0;
  for (let i = 1; i <= RUNS; i++) {
    flow.start((now += 1000), { kind: "daily", rules: stack, players: 1, bestOn: () => null });
    for (let frame: number[] = []; flow.screen === "playing"; frame = []) {
      const input = flow.run.players[0]!.score < 4 * i ? flow.rules.bot(flow.run, 0) : 0;
      if (input) flow.input(now, 0, input);
      timed(frame, () => flow.advance((now += TICK_MS)));
      if (flow.screen !== "playing") timings.end.push(...frame);
    }
    timed(timings.setting, () => store.changeSettings({ music: i }));
    await new Promise((resume) => setTimeout(resume, 100));
  }
  return timings;
}
