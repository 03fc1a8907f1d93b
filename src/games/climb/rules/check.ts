import { rulesetOfLevel, STARS, starsOf, type Fault, type Star, type Verdict } from "../../../simulation/level";
import { createSetup } from "../../../simulation/setup";
import type { ClimbFaultCode } from "../words/faults";
import { climb } from ".";
import { DANGER_RULES } from "./kinds";
import { USUAL_CLIMB_FEAT } from "./level";
import type { ClimbLevel } from "./level-schema";
import { searchUp, type SearchOptions, type WayUp } from "./search";
import type { ClimbRun } from "./state";
import { isFeatDone } from "../../../simulation/course";
import { PHASES } from "../../../simulation/fight";
import { searchFight, type WayToWin } from "./fight/search";

function faultAt(at: number, star: Star, code: ClimbFaultCode): Fault {
  return { star, at, code, values: { metres: Number(at.toFixed(1)) } };
}

/** Searches for a way to win a fight from the start of each phase, and for one to each of its other stars. */
function checkFight(level: ClimbLevel): Fault[] {
  const search = (from: number, wantsFish: boolean): WayToWin | null =>
    searchFight(climb.start(createSetup(rulesetOfLevel(climb, level), { level, from })), wantsFish);
  const ways = Array.from({ length: PHASES }, (_, from) => search(from, false));
  if (ways.includes(null)) return [faultAt(0, "finish", "noWin")];
  const won = [ways[0], search(0, true)].reduce((stars, way) => stars | (way ? starsOf(way.run) : 0), 0);
  return [
    ...(won & STARS.fish ? [] : [faultAt(0, "fish", "fightFish")]),
    ...(won & STARS.feat ? [] : [faultAt(0, "feat", "bigHits")]),
  ];
}

/** Searches, with the real rules and a human's reactions, for a way to each star. */
export function checkClimbLevel(level: ClimbLevel): Verdict {
  if (level.fight) return { faults: checkFight(level) };
  const { finish, platforms, dangers = [], feat = USUAL_CLIMB_FEAT } = level;
  const search = (options: SearchOptions): WayUp =>
    searchUp(climb.start(createSetup(rulesetOfLevel(climb, level), { level })), finish, options);

  const { height, way } = search({});
  if (height < finish) return { way, faults: [faultAt(height, "finish", "noWay")] };

  const faults: Fault[] = [];
  const fish = platforms.filter((platform) => platform.fish).sort((a, b) => a.y - b.y);
  const fishing = search({
    isPromising: ({ players: [player] }) =>
      (fish[player!.tally.fish ?? 0]?.y ?? Infinity) > (player!.finished ? 1e9 : player!.body.y - 0.01),
  });
  if (fishing.height < finish) {
    const at = fish.find(({ y }) => y > fishing.height - 0.01)?.y ?? fishing.height;
    faults.push(faultAt(at, "fish", "fish"));
  }

  function canDoFeat(run: ClimbRun): boolean {
    const player = run.players[0]!;
    if (feat.of !== "monsters" || player.finished) return isFeatDone(run.course.goals!.featOf(player, run));
    const ahead = dangers.filter(({ kind, y }) => DANGER_RULES[kind].canBeBeaten && y > player.body.y && y < finish);
    const beatenAhead = run.dangers.filter(({ y, beatenAt }) => y > player.body.y && beatenAt < run.tick);
    return player.tally.monsters + ahead.length - beatenAhead.length >= feat.count;
  }
  const trying = search({ isPromising: canDoFeat, isUnarmed: feat.of === "throws" });
  if (trying.height < finish) faults.push(faultAt(trying.height, "feat", "feat"));
  return { faults, way: fishing.height < finish ? way : fishing.way };
}
