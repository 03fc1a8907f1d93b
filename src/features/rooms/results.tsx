import type { JSX } from "preact";
import type { LeagueRow, Result, RoomMatch } from "../../online/protocol";
import { placesIn, placesOver } from "../../online/ranking";
import type { Owner } from "../../recording/recording";
import { shownScore } from "../../simulation/ranking";
import { Ranking } from "../../ui/components/ranking";
import { Typed } from "../../ui/components/text";
import { words } from "../../words/rooms";
import { useMenus } from "../menus/context";
import { cssImage } from "../menus/pictures";

export function Portrait({ owner }: { owner: Owner }): JSX.Element {
  return <i class="portrait" style={{ backgroundImage: cssImage(useMenus().pictures.figure(owner, true)) }} />;
}

function Podium({ match }: { match: RoomMatch }): JSX.Element {
  const best = placesOver(match.standings).slice(0, 3);
  return (
    <ol class="podium" aria-label={words.results.podium}>
      {best.map((standing) => (
        <li key={standing.seat} class={`place-${standing.place}`}>
          <Typed>{standing.name}</Typed>
          <Portrait owner={standing} />
          <b>{words.results.place(standing.place)}</b>
        </li>
      ))}
    </ol>
  );
}

function describeResult(result: Result): string | number {
  const score = shownScore(result);
  return result.end === "cut" || result.end === "finished" ? words.results[result.end](score) : score;
}

/** After a round: the standings with what that round gave, and after the last the podium. */
export function MatchResults({ match, ownSeat }: { match: RoomMatch | null; ownSeat: number }): JSX.Element {
  const { results } = words;
  if (!match?.round.endedAt) return <p>{results.none}</p>;
  const { round, settings, isOver } = match;
  const inRound = placesIn(round);
  const rows = placesOver(match.standings).map(({ seat, place, name, points }) => {
    const latest = inRound.find((each) => each.seat === seat);
    const total = (
      <span>
        <small>{latest ? `+${latest.points} ` : ""}</small>
        <span>{points}</span>
      </span>
    );
    const cells = [place, <Typed>{name}</Typed>, latest ? describeResult(latest) : "–", total];
    return { key: seat, cells, isOwn: seat === ownSeat };
  });
  return (
    <>
      <h3>{isOver ? results.final : results.afterRound(round.number, settings.rounds)}</h3>
      {isOver && <Podium match={match} />}
      <Ranking heads={results.heads(round.number)} rows={rows} />
    </>
  );
}

export function League({ league, ownName }: { league: readonly LeagueRow[]; ownName: string }): JSX.Element {
  const rows = league.map(({ name, points, matches, wins }, key) => {
    const place = 1 + league.filter((other) => other.points > points).length;
    return { key, cells: [place, <Typed>{name}</Typed>, matches, wins, points], isOwn: name === ownName };
  });
  return (
    <>
      <p>{words.results.league}</p>
      {rows.length > 0 && <Ranking heads={words.results.leagueHeads} rows={rows} />}
    </>
  );
}
