import type { JSX } from "preact";
import type { ScreenFlow } from "../../activity/screen-flow";
import type { Fight } from "../../simulation/fight";
import { variables } from "../../ui/components/controls";
import { bossWords } from "../../words/bosses";
import { words } from "../../words/results";
import "./boss-bar.css";

export interface BossBarState extends Pick<Fight, "boss" | "health" | "phaseStarts"> {
  hasHint: boolean;
  isEntrance: boolean;
}

/** The hint shows while a player has yet to hurt the boss in this run. */
export function bossBarStateOf({ run, screen, isSpectating, isWatching }: ScreenFlow): BossBarState | null {
  const { fight } = run.players[0]!;
  if (!fight || isSpectating || screen === "splash" || screen === "over") return null;
  const { boss, health, phaseStarts } = fight;
  const isUnhurt = health === phaseStarts[fight.isContinued ? fight.phase - 1 : 0];
  return {
    boss,
    health,
    phaseStarts,
    hasHint: isUnhurt && !isWatching && screen === "playing",
    isEntrance: fight.act === "enter",
  };
}

/** A boss's health, as one bar for each phase. The last phase is on the left, and empties last. */
export function BossBar({ boss, health, phaseStarts, hasHint, isEntrance }: BossBarState): JSX.Element {
  const { name, hint } = bossWords[boss];
  const shares = phaseStarts.map((start, phase) => {
    const end = phaseStarts[phase + 1] ?? 0;
    return Math.max(0, Math.min(1, (health - end) / (start - end)));
  });
  return (
    <>
      <div id="boss" role="img" aria-label={words.fight.health(name, health, phaseStarts[0]!)}>
        {shares.toReversed().map((share) => (
          <i style={variables({ share })} />
        ))}
      </div>
      {hasHint && (
        <p id="boss-hint" class={isEntrance ? "entrance" : ""}>
          {hint}
        </p>
      )}
    </>
  );
}
