import { recordingOf, type Recording } from "../recording/recording";
import type { Run } from "../simulation/run";
import type { Setup } from "../simulation/setup";
import { NEVER, ticksIn } from "../simulation/time";
import { Timeline } from "../simulation/timeline";
import { planRun, sourceOf, tuneSetup, type Activity, type LabSettings } from "./activity";
import { GhostRun, lastTickOf, MOST_OPPONENTS_DRAWN, type Opponent } from "./opponent";
import { randomId } from "./random-id";
import { localDay } from "./today";
import { eligibilityOf, levelIdOf, type RunFacts, type Eligibility } from "./eligibility";
import { assistWith, type Assist } from "../simulation/assist";

/** The delay between the end of a run and its results. */
const RESULTS_AFTER = ticksIn(500);
/** A run that is abandoned sooner than this does not count as played. */
const SHORTEST_PLAYED = ticksIn(1000);
/** A pause counts as repeated if there has been less than this much play since the last one. */
const PAUSE_GAP = ticksIn(20_000);

export interface AttemptOptions {
  /** True for the run that is shown behind the splash. */
  isSplash: boolean;
  isBot: boolean;
  lab: LabSettings | null;
  /** How many landings are still to be taught, if the run counts. */
  lessons: number;
  /** What the player's settings ask for. */
  assist: Assist;
}

function timelineFor(activity: Activity, setup: Setup): Timeline {
  if (activity.kind === "replay") return activity.replay.timeline;
  const log = "log" in activity ? activity.log : [];
  return new Timeline(activity.rules, setup, log, undefined, "start" in activity ? activity.start : undefined);
}

/** One run of an activity, with its opponents and what it counts for. */
export class Attempt {
  readonly id: string = randomId();
  /** In milliseconds since 1970. */
  readonly date: number = Date.now();
  /** The player's own date when it began. */
  readonly day: string = localDay(this.date);
  readonly timeline: Timeline;
  readonly ghosts: readonly GhostRun[];
  readonly opponents: readonly Opponent[];
  /** How many opponents are drawn at once. */
  readonly slots: number;
  /** The setup that the activity asked for, without the lab's changes. */
  readonly planned: Setup;
  eligibility: Eligibility;
  /** The score that had been counted when the lab first changed this run. */
  countedBeforeLab: number = 0;
  private readonly facts: RunFacts;
  private pausedAt: number = -NEVER;

  constructor(
    readonly activity: Activity,
    { isSplash, isBot, lab, lessons, assist }: AttemptOptions,
  ) {
    const { day } = this;
    const plan = planRun(activity, day, assistWith(activity.rules.aids, assist));
    const planned = plan.setup;
    const ghosts = isSplash ? [] : plan.ghosts;
    const setup = {
      ...tuneSetup(planned, planned, activity, lab),
      from: lab?.from ?? planned.from,
      ...(isSplash && { isSplash }),
    };
    this.planned = planned;
    this.facts = { activity, setup, ghosts, day, isBot, isLab: lab?.isUnfair ?? false };
    this.eligibility = eligibilityOf(this.facts);
    // Lessons make a run easier, so there are none where players' scores are compared.
    const hasLessons =
      activity.rules.hasLessons && this.counts && !this.eligibility.dailyCourse && activity.kind !== "room";
    this.timeline = timelineFor(activity, { ...setup, lessons: hasLessons ? lessons : 0 });
    this.timeline.seek(0);
    this.ghosts = ghosts.map((ghost, index) => new GhostRun(activity.rules, ghost, index));
    this.opponents = activity.kind === "room" ? activity.rivals : this.ghosts;
    this.slots = activity.kind === "room" ? activity.slots : Math.min(ghosts.length, MOST_OPPONENTS_DRAWN);
  }

  get run(): Run {
    return this.timeline.run;
  }

  /** The speed at which its ticks are played, before any slow motion of the lab's. */
  get speed(): number {
    const { assist, isSplash } = this.timeline.setup;
    return assist && !isSplash && this.activity.kind !== "replay" ? assist.speed : 1;
  }

  get counts(): boolean {
    return this.eligibility.exclusion === null;
  }

  /** The id of the built-in level that it is on. */
  get levelId(): string | null {
    return levelIdOf(this.activity);
  }

  /** Whether the run adds to the totals, and so earns fish and advances missions. */
  get earns(): boolean {
    return this.counts || this.eligibility.exclusion === "level" || this.eligibility.exclusion === "continued";
  }

  /** Whether the run has ended, or the player has made an input and scored. Restarting alone is not playing. */
  get isPlayed(): boolean {
    const { outcome, tick, players } = this.run;
    return outcome !== "playing" || (tick >= SHORTEST_PLAYED && this.timeline.log.length > 0 && players[0]!.score > 0);
  }

  /** The score that goes into the records, which is 0 if the run does not count. */
  get countedScore(): number {
    return this.counts && this.isPlayed ? this.run.players[0]!.score : 0;
  }

  get resultsTick(): number {
    return this.run.endedAt + RESULTS_AFTER + 1;
  }

  get isReadyForResults(): boolean {
    const { kind } = this.activity;
    return kind !== "replay" && kind !== "demonstration" && kind !== "room" && this.run.tick >= this.resultsTick;
  }

  /** The tick at which time stops. */
  get lastTick(): number {
    const { activity } = this;
    if (activity.kind === "demonstration") return activity.lastTick;
    if (activity.kind === "room") return activity.isSpectating ? 0 : activity.ticks;
    return activity.kind === "replay" ? lastTickOf(activity.replay.recording.ticks, activity.replay.end) : Infinity;
  }

  /** Whether its setup and its inputs give the whole run. They do not if its tuning changed on the way, or in practice. */
  get isRecorded(): boolean {
    return !this.timeline.retuned && !("start" in this.activity);
  }

  /** The phase of its fight with which the next run begins. A race is run in one go. */
  get nextPhase(): number {
    const { outcome, players } = this.run;
    return outcome === "lost" && this.activity.kind === "level" && this.ghosts.length === 0
      ? (players[0]!.fight?.phase ?? 1)
      : 1;
  }

  /** Its activity from the start of a phase, if that is a fight which can be begun there. */
  fromPhase(phase: number): Activity {
    const source = sourceOf(this.activity);
    const { level } = this.timeline.setup;
    if (!level?.fight || (source.kind !== "level" && (source.kind !== "race" || phase === 1))) return source;
    const own = source.kind === "level" && (phase === 1 ? source : { ...source, ghost: undefined });
    return { ...own, kind: "level", rules: source.rules, level, id: source.id, from: phase - 1 };
  }

  /** The run so far, or null if it is not recorded. */
  recording(): Recording | null {
    return this.isRecorded ? recordingOf(this.timeline) : null;
  }

  /** Marks the run as changed by the lab. The mark is permanent, except on the run behind the splash. */
  setLab(isLab: boolean): void {
    if (this.counts && isLab) this.countedBeforeLab = this.countedScore;
    this.facts.isLab = isLab || (this.facts.isLab && !this.facts.setup.isSplash);
    this.eligibility = eligibilityOf(this.facts);
  }

  /**
   * Notes a pause, and gives the tick to go on from. A repeated one rolls back to where the player has the whole
   * approach to time again, so that pauses cannot inch a block into place.
   */
  notePause(): number {
    const { timeline, run } = this;
    const isRepeated = run.tick < this.pausedAt + PAUSE_GAP;
    this.pausedAt = run.tick;
    return isRepeated && !this.facts.isLab ? timeline.rules.retryTick(run) : run.tick;
  }
}
