import type { Verdict } from "../../../simulation/level";
import { currentRuleset } from "../../../simulation/rules";
import { createSetup } from "../../../simulation/setup";
import { climb } from ".";
import { meetsFeat, USUAL_CLIMB_FEAT } from "./level";
import type { ClimbLevel } from "./level-schema";
import { searchUp, type SearchOptions, type WayUp } from "./search";
import type { ClimbRun } from "./state";

/** Searches, with the real rules and a human's reactions, for a way to each star. */
export function checkClimbLevel(level: ClimbLevel): Verdict {
  const { finish, platforms, dangers = [], feat = USUAL_CLIMB_FEAT } = level;
  const search = (options: SearchOptions): WayUp =>
    searchUp(climb.start(createSetup(currentRuleset(climb).id, { level })), finish, options);
  const metres = (height: number): string => `${Number(height.toFixed(1))} m`;

  const { height, way } = search({});
  if (height < finish)
    return {
      way,
      faults: [
        { star: "finish", at: height, message: `At ${metres(height)}: no way on was found. Try a nearer platform.` },
      ],
    };

  const faults: Verdict["faults"] = [];
  const fish = platforms.filter((platform) => platform.fish).sort((a, b) => a.y - b.y);
  const fishing = search({
    isPromising: ({ players: [player] }) =>
      (fish[player!.tally.fish ?? 0]?.y ?? Infinity) > (player!.finished ? 1e9 : player!.body.y - 0.01),
  });
  if (fishing.height < finish) {
    const at = fish.find(({ y }) => y > fishing.height - 0.01)?.y ?? fishing.height;
    faults.push({
      star: "fish",
      at,
      message: `At ${metres(at)}: no way was found that takes this fish with the others.`,
    });
  }

  function canDoFeat(run: ClimbRun): boolean {
    const player = run.players[0]!;
    if (feat.of !== "monsters" || player.finished) return meetsFeat(feat, player, run);
    const ahead = dangers.filter(({ kind, y }) => kind === "monster" && y > player.body.y && y < finish);
    const beatenAhead = run.dangers.filter(({ y, beatenAt }) => y > player.body.y && beatenAt < run.tick);
    return player.tally.monsters + ahead.length - beatenAhead.length >= feat.count;
  }
  const trying = search({ isPromising: canDoFeat, isUnarmed: feat.of === "throws" });
  if (trying.height < finish)
    faults.push({
      star: "feat",
      at: trying.height,
      message: `At ${metres(trying.height)}: no way on was found that does the feat.`,
    });
  return { faults, way: fishing.height < finish ? way : fishing.way };
}
