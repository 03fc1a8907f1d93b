import type { JSX } from "preact";
import { STARS } from "../../simulation/level";
import { words } from "../../words/map";
import "./stars.css";

/** A level's three stars, for the eye alone. `won` has the bits of `STARS`. */
export function Stars({ won }: { won: number }): JSX.Element {
  return (
    <span class="stars">
      {Object.values(STARS).map((bit) => (
        <i class={won & bit ? "won" : ""} />
      ))}
    </span>
  );
}

/** One star or crown, within an element of the class "stars". */
export function Mark({ isWon, shape = "" }: { isWon: boolean; shape?: string }): JSX.Element {
  return <i class={isWon ? `${shape} won` : shape} role="img" aria-label={isWon ? words.won : words.notWon} />;
}
