import { createNanoEvents, type Emitter } from "nanoevents";
import type { Attempt } from "../activity/attempt";
import type { ScreenFlow } from "../activity/screen-flow";
import { writeRecording } from "../recording/write";
import { starsOf } from "../simulation/level";
import { lengthOf } from "../simulation/run";
import { LESSONS } from "../simulation/setup";
import { ticksIn } from "../simulation/time";
import { fishOf, forSale, type CharacterId } from "./characters";
import { highest, mapValues } from "./counts";
import { earningsOf } from "./earnings";
import { goalsReached } from "./goals";
import type { Series } from "./missions";
import { gameOfRecords, recordsKey, recordsOf } from "./records";
import type { Goal, Rewards } from "./rewards";
import { createSave, type Counts, type Entry, type Records, type SaveFields } from "./save";
import { ownBestOn, courseOf, tableOf } from "./shared-runs";
import type { Store } from "./store";

/** An input that arrives late can roll the run back, but never this far. A score that is this old is safe to store. */
const SETTLED_AFTER = ticksIn(250);

/** What one run has won. */
export interface Earned {
  prizes: Goal[];
  /** The tasks of the missions that it finished. */
  missions: string[];
  /** The characters that its fish have brought within reach. */
  affordable: CharacterId[];
}

/** Turns what happens in runs into what the save remembers. */
export class Progress {
  /** `earned` comes once for a run that won anything, when it ends or is left. */
  readonly events: Emitter<{ record(): void; earned(earned: Earned): void }> = createNanoEvents();
  /** The records as they stood when the run began. */
  before!: Records;
  /** The fish that this run has been paid, for those that it caught and for its stars and missions. */
  fishEarned: number = 0;
  private attempt: Attempt | null = null;
  private sample = { tick: 0, score: 0 };
  private isCelebrated: boolean = false;
  /** The part of this run's counts that is in the totals already. */
  private counted: Counts = {};
  private finishedSeries: Series[] = [];
  /** What this run has been paid and the player has not been told of yet. It is null until the run is stored. */
  private untold: { fish: number; missions: string[] } | null = null;
  /** The goals that the player knows they have reached. */
  private reached: Goal[] = [];
  /** On a built-in level, it settles the gold mark. It is null if the ghost could not be downloaded. */
  private goldJudge?: Promise<(() => void) | null>;

  constructor(
    private readonly flow: ScreenFlow,
    private readonly store: Store,
    readonly rewards: Rewards,
  ) {
    this.recoverDailies();
    this.begin();
    flow.events.on("run", () => this.begin());
    flow.events.on("runEvent", () => this.follow());
    flow.events.on("beforeRunEnds", () => this.end());
    // Closing the tab pauses first, so even a run that is never finished is kept.
    flow.events.on("screen", (screen) => {
      if (screen === "paused") this.saveRun();
      if (screen === "over") this.end();
    });
  }

  /** The records of the present run's game and ruleset, with assist if the run has any. */
  get records(): Records {
    const { rules, setup } = this.flow.attempt.timeline;
    return recordsOf(this.store.save, recordsKey(rules.name, setup.assist), setup.ruleset);
  }

  get best(): number {
    return Math.max(this.records.best, this.flow.attempt.countedScore);
  }

  get isRecord(): boolean {
    const score = this.flow.attempt.countedScore;
    // Another tab, or an import during a pause, may have raised the record since the run began.
    return score > this.before.best && score === this.best;
  }

  private begin(): void {
    const { attempt, isShowing } = this.flow;
    // A replay or a demonstration leads back to a run, which must then say and count what it did before.
    if (isShowing || attempt === this.attempt) return;
    this.attempt = attempt;
    this.before = this.records;
    this.sample = { tick: 0, score: 0 };
    this.isCelebrated = false;
    this.counted = {};
    this.fishEarned = 0;
    this.finishedSeries = [];
    this.reached = goalsReached(this.store.save, this.rewards);
    if (attempt.earns) this.store.claimCounter();
    this.goldJudge = attempt.levelId
      ? import("./gold").then((gold) => gold.loadGoldJudge(attempt, this.store)).catch(() => null)
      : undefined;
  }

  /** Enters among the dailies any record that was stored in mid-run by a browser that then died. */
  private recoverDailies(): void {
    for (const [ruleset, games] of Object.entries(this.store.save.records))
      for (const [key, { runs, dailies }] of Object.entries(games))
        for (const { daily, ...entry } of runs)
          if (daily && entry.score > (dailies[daily]?.score ?? 0))
            this.store.add(
              createSave({
                records: { [ruleset]: { [key]: { dailies: { [daily]: entry } } } },
                days: { [gameOfRecords(key)]: { [daily]: 1 } },
              }),
            );
  }

  private follow(): void {
    const { store, sample } = this;
    const { attempt, run } = this.flow;
    if (!attempt.counts) return;
    const { lessons } = attempt.timeline.setup;
    const taught = LESSONS - lessons + Math.min(lessons, run.players[0]!.tally.blocks ?? 0);
    if (lessons > 0 && taught > store.save.taught) store.add(createSave({ taught }));

    // A record is stored as it is set, in case the browser dies. Its recording follows at the next pause or the end.
    if (run.tick >= sample.tick + SETTLED_AFTER) {
      const score = Math.min(sample.score, attempt.countedScore);
      if (score > this.records.best) store.add(createSave(this.fieldsFor(score, null)));
      this.sample = { tick: run.tick, score: attempt.countedScore };
    }
    if (this.isCelebrated || !this.isRecord || this.before.best === 0) return;
    this.isCelebrated = true;
    this.events.emit("record");
  }

  /** Stores the run as it stands. Calling it again stores only what is new. */
  private saveRun(): void {
    const { store, finishedSeries } = this;
    const { attempt, run, rules } = this.flow;
    if (!attempt.earns || !attempt.isPlayed) return;
    const total = highest(this.counted, { ...run.players[0]!.tally, runs: 1 });
    const counts = mapValues(total, (value, name) => value - (this.counted[name] ?? 0));
    const stars = attempt.counts ? {} : { [attempt.levelId!]: starsOf(run) };
    // Which missions are open, and which stars are new, depends on what other tabs have stored.
    store.refresh();
    const earnings = earningsOf(store.save, this.rewards, { mode: rules.name, counts, stars, finishedSeries });
    const text = attempt.counts && writeRecording(attempt.recording()!);
    const fields = attempt.counts && this.fieldsFor(attempt.countedScore, text ? store.recordings.offer(text) : "");
    store.add(createSave(fields || { stars }), earnings);

    this.counted = total;
    this.fishEarned += earnings.fish;
    this.untold ??= { fish: 0, missions: [] };
    this.untold.fish += earnings.fish;
    for (const { series, task } of earnings.finished) {
      finishedSeries.push(series);
      this.untold.missions.push(task);
    }
  }

  private end(): void {
    this.saveRun();
    void this.goldJudge?.then((judge) => judge?.());
    const { untold } = this;
    if (!untold) return;
    const { save } = this.store;
    const reached = goalsReached(save, this.rewards);
    const fish = fishOf(save);
    const earned = {
      prizes: reached.filter((goal) => !this.reached.some(({ prize }) => prize === goal.prize)),
      missions: untold.missions,
      affordable: forSale(save)
        .filter(({ price }) => price > fish - untold.fish && price <= fish)
        .map(({ id }) => id),
    };
    this.untold = null;
    this.reached = reached;
    if (Object.values(earned).some(({ length }) => length > 0)) this.events.emit("earned", earned);
  }

  /**
   * The run, in every list that it may have a place in. In mid-run it has no `recording` yet, and only notes which daily
   * it is of, because the list of dailies takes longer to store with every year.
   */
  private fieldsFor(score: number, recording: string | null): SaveFields {
    const { id, date, run, eligibility, timeline } = this.flow.attempt;
    const { tally } = run.players[0]!;
    const course = courseOf({ mode: timeline.rules.name, setup: timeline.setup });
    const { daily } = eligibility;
    const { assist } = timeline.setup;
    const details = recording === null ? { daily: daily ?? undefined } : { perfects: tally.perfects };
    const entry: Entry = { id, score, ticks: lengthOf(run), date, recording: recording ?? "", ...details };
    const day = recording === null ? null : daily;
    const records = { peaks: tally, runs: score > 0 ? [entry] : [], dailies: day ? { [day]: entry } : {} };
    return {
      records: { [course.ruleset]: { [recordsKey(course.mode, assist)]: records } },
      days: day ? { [course.mode]: { [day]: 1 } } : {},
      ownBests: !assist && tableOf(this.store.save, course).length > 0 ? [ownBestOn(course, entry)] : [],
    };
  }
}
