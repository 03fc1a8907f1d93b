import type { JSX } from "preact";
import type { LeagueRow, Result, RoomMatch, Standing } from "../../online/protocol";
import { countedScore, placeBy, placesIn, placesOver, podiumOf } from "../../online/ranking";
import type { Owner } from "../../recording/recording";
import { differenceBetween } from "../../simulation/ranking";
import { TICK } from "../../simulation/time";
import { variables } from "../../ui/components/controls";
import { Ranking } from "../../ui/components/ranking";
import { Typed } from "../../ui/components/text";
import { words } from "../../words/rooms";
import { useMenus } from "../menus/context";
import { cssImage } from "../menus/pictures";
import { RemoveButton } from "./hosting";
import type { Ask, RoomState } from "./state";

export function Portrait({ owner }: { owner: Owner }): JSX.Element {
  return <i class="portrait" style={{ backgroundImage: cssImage(useMenus().pictures.figure(owner, true)) }} />;
}

/** Joint winners stand on one step. */
function Podium({ match }: { match: RoomMatch }): JSX.Element | null {
  const best = podiumOf(match.standings);
  const places = [...new Set(best.map(({ place }) => place))];
  if (best.length === 0) return null;
  return (
    <ol class="podium" aria-label={words.results.podium}>
      {places.map((place) => {
        const here = best.filter((each) => each.place === place);
        return (
          <li key={place} class={`place-${place}`} style={variables({ sharing: here.length })}>
            <p>
              {here.map(({ seat, name }) => (
                <Typed key={seat}>{name}</Typed>
              ))}
            </p>
            <div>
              {here.map((standing) => (
                <Portrait key={standing.seat} owner={standing} />
              ))}
            </div>
            <b>{words.results.place(place)}</b>
          </li>
        );
      })}
    </ol>
  );
}

/** What sets a run apart from the others that show the same number, or "" if nothing does. */
function describeTieBreak(result: Result, all: readonly Result[]): string {
  const { tieBreaks } = words.results;
  const level = all.filter((other) => countedScore(other) > 0 && countedScore(other) === countedScore(result));
  const measures = level.map((other) => differenceBetween(result, other)?.measure);
  const describe = {
    stars: () => tieBreaks.stars(result.stars),
    fish: () => tieBreaks.fish(result.fish),
    perfects: () => tieBreaks.perfects(result.perfects!),
    time: () => tieBreaks.seconds((result.ticks * TICK).toFixed(2)),
  };
  const deciding = Object.entries(describe).filter(([measure]) => measures.some((each) => each === measure));
  return deciding.map(([, sentence]) => sentence()).join(", ");
}

function RoundResult({ result, all }: { result: Result; all: readonly Result[] }): JSX.Element {
  const score = countedScore(result);
  const tieBreak = describeTieBreak(result, all);
  return (
    <>
      <span>{result.end === "cut" || result.end === "finished" ? words.results[result.end](score) : score}</span>
      {tieBreak && <small class="tie-break">{tieBreak}</small>}
    </>
  );
}

/** `ask` is null for anybody but the host. */
type ResultsProps = RoomState & { ask: Ask | null };

/** After a round: the standings with what that round gave, and after the last the podium. */
export function MatchResults({ room: { match, seats }, seat: ownSeat, ask }: ResultsProps): JSX.Element {
  const { results } = words;
  if (!match?.round.endedAt) return <p>{match ? results.afterThisRound : results.none}</p>;
  const { round, settings, isOver } = match;
  const inRound = placesIn(round);
  const standings = placesOver(match.standings);
  // In a match of one round, the round's column has the same number.
  const isSplit = ({ points, score, seat }: Standing): boolean =>
    round.number > 1 &&
    standings.some((other) => other.seat !== seat && other.points === points && other.score !== score);
  const rows = standings.map((standing) => {
    const { seat, place, name, points, score } = standing;
    const latest = inRound.find((each) => each.seat === seat);
    const hasLeft = !seats.some(({ id }) => id === seat);
    const cells = [
      place,
      <>
        <Typed>{name}</Typed>
        {ask && hasLeft && <RemoveButton name={name} onRemove={() => ask({ type: "remove", seat })} />}
      </>,
      latest ? <RoundResult result={latest} all={inRound} /> : "–",
      <>
        <small>{latest ? `+${latest.points} ` : ""}</small>
        <span>{points}</span>
        {isSplit(standing) && <small class="tie-break">{results.tieBreaks.score(score)}</small>}
      </>,
    ];
    return { key: seat, cells, isOwn: seat === ownSeat };
  });
  return (
    <>
      <h3>{isOver ? results.final : results.afterRound(round.number, settings.rounds)}</h3>
      {isOver && <Podium match={match} />}
      <Ranking heads={results.heads(round.number)} rows={rows} />
      {standings.some(isSplit) && <p class="rule">{results.tieRule}</p>}
    </>
  );
}

export function League({ league, ask }: { league: readonly LeagueRow[]; ask: Ask | null }): JSX.Element {
  const placed = placeBy(league, (a, b) => b.points - a.points || b.wins - a.wins);
  const rows = placed.map(({ id, place, name, points, matches, wins, isOwn }) => {
    const player = (
      <>
        <Typed>{name}</Typed>
        {ask && !isOwn && <RemoveButton name={name} onRemove={() => ask({ type: "removeFromLeague", player: id })} />}
      </>
    );
    return { key: id, cells: [place, player, matches, wins, points], isOwn };
  });
  return (
    <>
      <p>{words.results.league}</p>
      {rows.length > 0 && <Ranking heads={words.results.leagueHeads} rows={rows} />}
    </>
  );
}
