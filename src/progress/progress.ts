import { createNanoEvents, type Emitter } from "nanoevents";
import type { Attempt } from "../activity/attempt";
import type { ScreenFlow } from "../activity/screen-flow";
import { writeRecording } from "../recording/write";
import { starsOf } from "../simulation/level";
import { lengthOf } from "../simulation/run";
import { LESSONS } from "../simulation/setup";
import { ticksIn } from "../simulation/time";
import { fishOf, forSale } from "./characters";
import { goalsReached } from "./goals";
import { sum } from "./merge";
import { missionsOf, renewMissions } from "./missions";
import { recordsOf } from "./records";
import type { Goal, Rewards } from "./rewards";
import { createSave, type Counts, type Records, type Save } from "./save";
import { ownBestOn, courseOf, tableOf } from "./shared-runs";
import { Store } from "./store";

/** No late input reaches further back than this, so a score that is this old will not be rolled back. */
const SETTLED_AFTER = ticksIn(250);

/** Turns what happens in runs into what the save remembers. */
export class Progress {
  readonly events: Emitter<{
    record(): void;
    unlocked(goals: Goal[]): void;
    mission(task: string): void;
    affordable(name: string): void;
  }> = createNanoEvents();
  /** The records as they stood when the run began. */
  before!: Records;
  private attempt: Attempt | null = null;
  private sample = { tick: 0, score: 0 };
  private isCelebrated: boolean = false;
  /** The part of this run's counts that is in the totals already. */
  private counted: Counts = {};
  private reached: Goal[] = [];

  constructor(
    private readonly flow: ScreenFlow,
    private readonly store: Store,
    readonly rewards: Rewards,
  ) {
    this.begin();
    flow.events.on("run", () => this.begin());
    flow.events.on("runEvent", () => this.follow());
    flow.events.on("beforeRunEnds", () => this.saveRun());
    // Closing the tab pauses first, so even a run that is never finished is kept.
    flow.events.on("screen", (screen) => (screen === "paused" || screen === "over") && this.saveRun());
  }

  /** Of the present run's game and ruleset. */
  get records(): Records {
    const { rules, setup } = this.flow.attempt.timeline;
    return recordsOf(this.store.save, rules.name, setup.ruleset);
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
    const { attempt, isWatching } = this.flow;
    // A replay can lead back to the results, which must then say and count what they did before.
    if (isWatching || attempt === this.attempt) return;
    this.attempt = attempt;
    this.before = this.records;
    this.sample = { tick: 0, score: 0 };
    this.isCelebrated = false;
    this.counted = {};
    this.reached = goalsReached(this.store.save, this.rewards);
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
      if (score > this.records.best) store.add(this.asSave(score, ""));
      this.sample = { tick: run.tick, score: attempt.countedScore };
    }
    if (this.isCelebrated || !this.isRecord || this.before.best === 0) return;
    this.isCelebrated = true;
    this.events.emit("record");
  }

  /** Stores the run as it stands. Calling it again stores only what is new. */
  private saveRun(): void {
    const { store } = this;
    const { attempt, run, rules } = this.flow;
    if (!attempt.earns || !attempt.isPlayed) return;
    const total = { ...run.players[0]!.tally, runs: 1 };
    const counts = Object.fromEntries(
      Object.entries(total).map(([key, value]) => [key, Math.max(0, value - (this.counted[key] ?? 0))]),
    );
    const text = attempt.counts && writeRecording(attempt.recording()!);
    const result = attempt.counts
      ? this.asSave(attempt.countedScore, text ? store.recordings.offer(text) : "")
      : createSave({ stars: { [attempt.levelId!]: starsOf(run) } });
    const fishBefore = fishOf(store.save);
    // A first mission counts from before this run.
    store.add({ ...result, missions: renewMissions(store.save, this.rewards) }, { mode: rules.name, counts });
    this.counted = sum(this.counted, counts);

    const done = missionsOf(store.save, this.rewards).filter(({ progress, target }) => progress >= target);
    if (done.length > 0) store.add(createSave({ missions: renewMissions(store.save, this.rewards) }));
    for (const { task } of done) this.events.emit("mission", task);
    for (const { name, price } of forSale(store.save))
      if (price > fishBefore && price <= fishOf(store.save)) this.events.emit("affordable", name);
    const reached = goalsReached(store.save, this.rewards);
    const fresh = reached.filter((goal) => !this.reached.some(({ prize }) => prize === goal.prize));
    if (fresh.length > 0) this.events.emit("unlocked", fresh);
    this.reached = reached;
  }

  /** The run, in every list that it may have a place in. */
  private asSave(score: number, recording: string): Save {
    const { id, date, run, eligibility, timeline } = this.flow.attempt;
    const course = courseOf({ mode: timeline.rules.name, setup: timeline.setup });
    const entry = { id, score, ticks: lengthOf(run), date, recording };
    const records = {
      peaks: run.players[0]!.tally,
      ...(score > 0 && { runs: [entry], dailies: eligibility.daily ? { [eligibility.daily]: entry } : {} }),
    };
    return createSave({
      records: { [course.ruleset]: { [course.mode]: records } },
      ownBests: tableOf(this.store.save, course).length > 0 ? [ownBestOn(course, entry)] : [],
    });
  }
}
