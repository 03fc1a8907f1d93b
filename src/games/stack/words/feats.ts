import { plural } from "../../../words/plural";

/** What a feat counts: as one, as several, and as the sentence that forbids it. */
type Counted = readonly [one: string, other: string, never: string];

/** The words for a level's feat. `where` is "" or one of the phrases below, and is put at the end. */
export const featWords = {
  landings: {
    perfect: ["perfect", "perfects", "No perfects"],
    early: ["early landing", "early landings", "Never land early"],
    late: ["late landing", "late landings", "Never land late"],
    bullseye: ["landing dead centre", "landings dead centre", "Never land dead centre"],
    edge: ["landing on the very edge", "landings on the very edge", "Never land on the very edge"],
    left: ["block sticking out left", "blocks sticking out left", "No block sticking out left"],
    right: ["block sticking out right", "blocks sticking out right", "No block sticking out right"],
    turns: ["early landing", "landings early, late, early…", "Never land early"],
  } satisfies Record<string, Counted>,
  situations: {
    fog: " in fog",
    wind: " in wind",
    volley: " on blocks close behind another",
    obstacle: " right after an obstacle",
    dive: " from a dive",
    slide: " after a slide",
  },
  onKind: (name: string) => ` on ${name.toLowerCase()} blocks`,
  /** In place of the name of the plain block. */
  plainKind: "plain",
  target: ([one, other]: Counted, count: number, inRow: boolean, where: string) =>
    `${count} ${plural(count, one, other)}${inRow ? " in a row" : ""}${where}`,
  limit: ([one, other, never]: Counted, count: number, where: string) =>
    count === 0 ? `${never}${where}` : `At most ${count} ${plural(count, one, other)}${where}`,
};
