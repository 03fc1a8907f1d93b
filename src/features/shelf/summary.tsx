import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { findBuiltIn } from "../../games/built-in";
import type { GameId } from "../../games/list";
import { PRESENTATIONS } from "../../games/presentations";
import { keyOfLevel } from "../../progress/received";
import { oneLine } from "../../recording/recording";
import type { Level } from "../../simulation/level";
import { Typed } from "../../ui/components/text";
import { LevelPicture } from "../editor/level-picture";
import { StarTasks } from "../map/star-tasks";
import { useMenus } from "../menus/context";
import { Difficulty } from "./difficulty";
import "./summary.css";

interface SummaryProps {
  mode: GameId;
  level: Level;
  /** What a server has said. */
  difficulty?: number | null;
  /** Further lines beside the picture. */
  children?: ComponentChildren;
}

/** What a player sees of somebody else's level before they play it: its picture, its difficulty and its three goals. */
export function LevelSummary({ mode, level, difficulty, children }: SummaryProps): JSX.Element {
  const { stars, received } = useMenus().save.value;
  const [id, builtIn] = useMemo(() => [keyOfLevel(mode, level), findBuiltIn(mode, level)] as const, [level]);
  return (
    <div class="level-summary">
      <LevelPicture mode={mode} level={level} />
      <div>
        {children}
        <span>{PRESENTATIONS[mode].name}</span>
        <Difficulty id={id} mode={mode} level={level} known={difficulty} />
      </div>
      {level.idea && (
        <p>
          <Typed>{oneLine(level.idea)}</Typed>
        </p>
      )}
      <StarTasks mode={mode} level={level} won={(builtIn ? stars[builtIn.id] : received[id]?.stars) ?? 0} />
    </div>
  );
}
