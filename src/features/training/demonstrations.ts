import type { Demonstration } from "../../activity/activity";
import type { Attempt } from "../../activity/attempt";
import type { ScreenFlow } from "../../activity/screen-flow";
import type { Hazard, Training } from "../../games/training";
import { allRecordsOf } from "../../progress/records";
import { createSave, type Save } from "../../progress/save";
import type { Store } from "../../progress/store";
import { NO_ASSIST } from "../../simulation/assist";
import { ACT_TICKS } from "../../simulation/fight";
import { copyRun, type Run } from "../../simulation/run";
import { ticksIn } from "../../simulation/time";
import { playBot } from "./checkpoints";

/** A demonstration goes on for this long once the hazard is passed. */
export const ENDING_TICKS = ticksIn(450);
/** A run is not interrupted again within this much play. It is also the wait after a hazard that the bot failed at. */
const REST_TICKS = ticksIn(500);

/** Nobody is interrupted in a contest, in the editor's test, or while the lab is in use. */
function mayInterrupt({ attempt, screen, autoplay, lab }: ScreenFlow): boolean {
  const { activity, run, opponents, eligibility } = attempt;
  const isOrdinary = activity.kind === "endless" || (activity.kind === "level" && !activity.isDraft);
  const isAlone = run.players.length === 1 && opponents.length === 0 && eligibility.dailyCourse === null;
  return isOrdinary && isAlone && screen === "playing" && run.outcome === "playing" && !autoplay && !lab;
}

/** Whether the player has got further on such a course before, and so has met the hazard without a demonstration. */
function hasBeenHere(save: Save, { levelId, run, timeline: { rules } }: Attempt, training: Training): boolean {
  // Stars on a boss's level may be from before it was a fight.
  if (run.players[0]!.fight) return false;
  if (run.course.finish !== null) return levelId !== null && (save.stars[levelId] ?? 0) > 0;
  const distance = rules.distanceOf(run.players[0]!);
  return allRecordsOf(save, rules.name).some((records) => training.bestDistance(records) > distance);
}

/** A boss that has just made its entrance. What is shown is the first hit on it. */
function bossAhead({ tick, players }: Run, isNew: (id: string) => boolean): Hazard | null {
  const { boss, health } = players[0]!.fight!;
  if (tick <= ACT_TICKS.enter || tick > ACT_TICKS.enter + REST_TICKS / 2 || !isNew(boss)) return null;
  return { ids: [boss], isPassed: (shown) => shown.players[0]!.fight!.health < health };
}

function demonstrationOf({ timeline, run }: Attempt, hazard: Hazard): Demonstration | null {
  const guided = copyRun(run);
  hazard.guide?.(guided);
  const played = playBot(timeline, guided, hazard.isPassed) ?? playBot(timeline, run, hazard.isPassed);
  if (!played) return null;
  const { rules, setup } = timeline;
  return {
    kind: "demonstration",
    rules,
    setup: { ...setup, assist: { ...NO_ASSIST, ...setup.assist, ring: true } },
    start: copyRun(run),
    log: played.log,
    lastTick: played.run.tick + ENDING_TICKS,
  };
}

/** Has the bot show each hazard, just before the player first meets it. */
export class Demonstrations {
  /** The hazard that was shown last. */
  hazard: Hazard | null = null;
  private rest = { attempt: null as Attempt | null, until: 0 };

  constructor(
    private readonly flow: ScreenFlow,
    private readonly store: Store,
  ) {}

  /** Call it on every frame. */
  update(time: number, training: Training): void {
    const { flow, store, rest } = this;
    const { attempt, run, rules } = flow;
    if (!mayInterrupt(flow) || (attempt === rest.attempt && run.tick < rest.until)) return;
    const keyOf = (id: string): string => `${rules.name} ${id}`;
    const hazard = (run.players[0]!.fight ? bossAhead : training.hazardAhead)?.(
      run,
      (id) => !store.save.met.includes(keyOf(id)),
    );
    if (!hazard) return;
    this.rest = { attempt, until: run.tick + REST_TICKS };
    const isKnown = hasBeenHere(store.save, attempt, training);
    const demonstration = isKnown ? null : demonstrationOf(attempt, hazard);
    if (isKnown || demonstration) store.add(createSave({ met: hazard.ids.map(keyOf) }));
    if (!demonstration) return;
    this.hazard = hazard;
    flow.demonstrate(time, demonstration);
  }
}
