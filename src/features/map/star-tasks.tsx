import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { CATALOG } from "../../games/catalog";
import { describeFeat } from "../../games/feats";
import type { GameId } from "../../games/list";
import { rulesetOfLevel, STARS, type Level, type Star } from "../../simulation/level";
import { createSetup } from "../../simulation/setup";
import { Mark } from "../../ui/components/stars";
import { words } from "../../words/map";

interface TasksProps {
  mode: GameId;
  level: Level;
  /** The bits of the stars that have been won. */
  won: number;
  /** Further items of the list. */
  children?: ComponentChildren;
}

function tasksOf(mode: GameId, level: Level): Record<Star, string> {
  const { rules } = CATALOG[mode];
  const { goals } = rules.start(createSetup(rulesetOfLevel(rules, level), { level })).course;
  return {
    finish: words.finish,
    fish: goals!.fish > 0 ? words.fish : words.noFish,
    feat: describeFeat({ rules }, level),
  };
}

/** What each of a level's three stars asks for. */
export function StarTasks({ mode, level, won, children }: TasksProps): JSX.Element {
  return (
    <ul class="stars">
      {Object.entries(useMemo(() => tasksOf(mode, level), [level])).map(([star, task]) => (
        <li>
          <Mark isWon={(won & STARS[star as Star]) !== 0} />
          <span>{task}</span>
        </li>
      ))}
      {children}
    </ul>
  );
}
