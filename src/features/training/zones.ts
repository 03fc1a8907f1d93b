import type { Attempt } from "../../activity/attempt";
import { LEVELS } from "../../games/levels";
import type { GameId } from "../../games/list";
import type { Training } from "../../games/training";
import { allRecordsOf } from "../../progress/records";
import type { Save } from "../../progress/save";
import { ZONES, type Zone } from "../../simulation/zones";

/** The zone in which a run stands. Null in a game whose endless course has none. */
export function zoneOf(
  { run, timeline: { setup, rules } }: Pick<Attempt, "run" | "timeline">,
  { zones }: Training,
): Zone | null {
  if (setup.level) return setup.level.zone ?? "shore";
  return zones ? ZONES[Math.min(ZONES.length - 1, zones.at(rules.distanceOf(run.players[0]!)))]! : null;
}

/** A bit for each zone that a run has reached, other than one where it had a head start. */
export function zonesReachedIn(attempt: Attempt, training: Training): number {
  const { eligibility, timeline } = attempt;
  const zone = zoneOf(attempt, training);
  const last = zone ? ZONES.indexOf(zone) : -1;
  if (eligibility.exclusion === "level" || eligibility.exclusion === "continued") return 1 << last;
  if (eligibility.exclusion !== "headStart" || timeline.setup.level) return 0;
  const isEntered = (index: number): boolean => index <= last && training.zones!.startOf(index) > timeline.setup.from;
  return ZONES.reduce((bits, _, index) => (isEntered(index) ? bits | (1 << index) : bits), 0);
}

/** Whether endless play can start at a zone: the records, a level's stars or `save.zones` show that it was reached. */
export function hasReached(save: Save, mode: GameId, training: Training, zone: Zone): boolean {
  const index = ZONES.indexOf(zone);
  const best = Math.max(0, ...allRecordsOf(save, mode).map(training.bestDistance));
  return (
    index <= training.zones!.at(best) ||
    ((save.zones[mode] ?? 0) & (1 << index)) !== 0 ||
    LEVELS.some((each) => each.mode === mode && each.level.zone === zone && save.stars[each.id])
  );
}
