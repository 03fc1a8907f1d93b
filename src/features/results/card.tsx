import type { JSX } from "preact";
import { variables } from "../../ui/components/controls";
import { words } from "../../words/results";
import type { Tendency } from "../training/timing";
import { Art, Medal } from "./art";
import type { Ending } from "./ending";
import type { LevelGoal } from "./level-goals";
import { MissPicture } from "./miss-picture";
import { describeTarget } from "./summary";
import "./card.css";

const CONFETTI = 18;

/** From 0 to 4: how much the card celebrates. */
export function prideOf({ summary: { medal = 0, goals, highlighted } }: Ending): number {
  const stars = goals?.filter(({ isWon }) => isWon).length ?? 0;
  return Math.max(medal, stars > 0 ? stars + 1 : 0, highlighted ? 2 : 0);
}

function Stars({ goals }: { goals: readonly LevelGoal[] }): JSX.Element {
  return (
    <ul class="goals">
      {goals.map(({ star, name, count, isWon }, order) => (
        <li key={star} class={isWon ? "won" : ""} style={variables({ order })}>
          <Art name="star" />
          <span>{name}</span>
          <span>{count}</span>
        </li>
      ))}
    </ul>
  );
}

/** The results: a block of ice under snow. A screen reader is told the same through the live region. */
export function Card({ ending, tendency }: { ending: Ending; tendency: Tendency | null }): JSX.Element {
  const { title, headline, recordLine, highlighted, verdict, goals, medal, zone, fish, target } = ending.summary;
  const pride = prideOf(ending);
  const shortfalls = goals?.flatMap(({ shortfall }) => shortfall || []) ?? [];
  // A good record is left to shine. Its miss is still one button away.
  const isTriumph = highlighted && (medal ?? 0) >= 2;
  const miss = isTriumph ? null : ending.miss;
  const advice = shortfalls.length > 0 || isTriumph ? shortfalls : [verdict];
  return (
    <div
      id="results"
      class={`pride-${pride}${highlighted ? " highlighted" : ""}${isTriumph ? " triumph" : ""}`}
      aria-hidden
    >
      {pride >= 3 &&
        Array.from({ length: CONFETTI }, (_, order) => <i class="confetti" style={variables({ order })} />)}
      <h2>{title}</h2>
      <div class="snow">
        {goals ? (
          <Stars goals={goals} />
        ) : (
          <div class="headline" style={variables({ digits: headline.length })}>
            {medal !== undefined && <Medal tier={medal} />}
            <b>{headline}</b>
          </div>
        )}
        {recordLine && <p class="record">{recordLine}</p>}
        <ul class="gains">
          {zone && (
            <li>
              <Art name="peak" />
              <span>{zone}</span>
            </li>
          )}
          {ending.attempt.earns && (
            <li>
              <Art name="fish" />
              <span>{words.fishEarned(fish)}</span>
            </li>
          )}
        </ul>
      </div>
      <div class="ice">
        {miss && <MissPicture miss={miss} isMoving={false} />}
        <div class="advice">
          {advice.map((line) => (
            <p>{line}</p>
          ))}
          {miss && tendency && <p class="tendency">{words.miss.tendency[tendency]}</p>}
        </div>
        {target && (
          <p class="target" style={variables({ done: `${(100 * target.progress) / target.target}%` })}>
            {describeTarget(target)}
          </p>
        )}
      </div>
    </div>
  );
}
