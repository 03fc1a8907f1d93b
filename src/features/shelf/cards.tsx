import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GameId } from "../../games/list";
import { PRESENTATIONS } from "../../games/presentations";
import { keyOfLevel } from "../../progress/received";
import { oneLine } from "../../recording/recording";
import { countStars, type Level } from "../../simulation/level";
import { Actions } from "../../ui/components/controls";
import { Stars } from "../../ui/components/stars";
import { Typed } from "../../ui/components/text";
import { words } from "../../words/shelf";
import { LevelPicture } from "../editor/level-picture";
import { useMenus } from "../menus/context";
import { Difficulty } from "./difficulty";
import { place } from "./place";

interface CardProps {
  mode: GameId;
  level: Level;
  difficulty?: number | null;
  onOpen(): unknown;
  /** Lines of small print. */
  children: ComponentChildren;
}

export function LevelCard({ mode, level, difficulty, onOpen, children }: CardProps): JSX.Element {
  const id = useMemo(() => keyOfLevel(mode, level), [level]);
  const won = useMenus().save.value.received[id]?.stars;
  return (
    <li>
      <button onClick={onOpen}>
        <LevelPicture mode={mode} level={level} />
        <span>
          <Typed>{oneLine(level.title) || words.untitled}</Typed>
          {children}
          <small>
            <span>{PRESENTATIONS[mode].name}</span>
            <Difficulty id={id} mode={mode} level={level} known={difficulty} />
            {won !== undefined && (
              <span role="img" aria-label={words.starsWon(countStars(won))}>
                <Stars won={won} />
              </span>
            )}
          </small>
        </span>
      </button>
    </li>
  );
}

/** One page of cards. `next` says where the next page begins, if there is one. */
export function CardPage({ cards, next }: { cards: readonly JSX.Element[]; next: string | null }): JSX.Element {
  const { tab, pages } = place;
  const isFirst = pages.value.length === 0;
  return (
    <>
      {cards.length > 0 && <ul class="cards">{cards}</ul>}
      {cards.length === 0 && isFirst && !next && <p>{words.empty[tab.value]}</p>}
      {(!isFirst || next) && (
        <Actions key={pages.value.length}>
          <button disabled={isFirst} onClick={() => (pages.value = pages.value.slice(0, -1))}>
            {words.previous}
          </button>
          <button disabled={!next} onClick={() => (pages.value = [...pages.value, next!])}>
            {words.next}
          </button>
        </Actions>
      )}
    </>
  );
}
