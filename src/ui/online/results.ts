import type { LeagueRow, Result, RoomMatch } from "../../online/protocol";
import { placesIn, placesOver } from "../../online/ranking";
import type { Owner } from "../../recording/recording";
import { shownScore } from "../../simulation/ranking";
import { element } from "../dom";
import { ordinal, rankingTable } from "./parts";

/** Gives a picture of somebody's character. */
export type Portrait = (owner: Owner) => HTMLElement;

const ENDINGS: Partial<Record<Result["end"], string>> = { cut: " (cut off)", finished: " (finished)" };

function podium({ standings }: RoomMatch, portrait: Portrait): HTMLElement {
  const steps = placesOver(standings)
    .slice(0, 3)
    .map((standing) =>
      element(
        "li",
        { className: `place-${standing.place}` },
        element("bdi", {}, standing.name),
        portrait(standing),
        element("b", {}, ordinal(standing.place)),
      ),
    );
  return element("ol", { className: "podium", ariaLabel: "Podium" }, ...steps);
}

/** After a round: the standings with what that round gave, and after the last the podium. */
export function matchResults(match: RoomMatch, ownSeat: number, portrait: Portrait): HTMLElement[] {
  const { round, settings, isOver } = match;
  const inRound = placesIn(round);
  const rows = placesOver(match.standings).map(({ seat, place, name, points }) => {
    const own = inRound.find((each) => each.seat === seat);
    const score = own ? `${shownScore(own)}${ENDINGS[own.end] ?? ""}` : "–";
    const total = element("span", {}, element("small", {}, own ? `+${own.points} ` : ""), String(points));
    return { cells: [place, name, score, total], isOwn: seat === ownSeat };
  });
  return [
    element("h3", {}, isOver ? "Final standings" : `After round ${round.number} of ${settings.rounds}`),
    ...(isOver ? [podium(match, portrait)] : []),
    rankingTable(["Place", "Name", `Round ${round.number}`, "Points"], rows),
  ];
}

export function leagueTable(league: readonly LeagueRow[], ownName: string): HTMLElement[] {
  const note = element("p", {}, "Every match in this room adds up here. Come back with the same code on any day.");
  const rows = league.map(({ name, points, matches, wins }) => ({
    cells: [1 + league.filter((other) => other.points > points).length, name, matches, wins, points],
    isOwn: name === ownName,
  }));
  return rows.length > 0 ? [note, rankingTable(["Place", "Name", "Played", "Won", "Points"], rows)] : [note];
}
