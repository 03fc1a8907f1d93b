import { NO_RECORD } from "../scene/record-star";
import type { Run } from "../simulation/run";
import { gameWords } from "../words/games";
import type { GameDefinition } from "./definition";
import type { Presentation } from "./presentation";
import { describeControls } from "./prompts";

// What a game gets for the parts that it does not supply. docs/extending.md builds a game on these.

/** `Own` must have the `Needed` fields of a type, and may have any other. */
type Own<Whole, Needed extends keyof Whole> = Pick<Whole, Needed> & Partial<Whole>;

/** By default a game has no levels, goals or missions. */
export function definePresentation(own: Own<Presentation, "name" | "icon" | "load" | "loadGuide">): Presentation {
  return { hasLevels: false, totals: { runs: gameWords.runs }, goals: [], missions: [], ...own };
}

function explain({ players: [first, second] }: Run): string {
  const lead = first!.score - second!.score;
  return lead === 0 ? gameWords.level : gameWords.lead(lead > 0 ? 1 : 2, Math.abs(lead));
}

/** By default a game has no coach, callouts, buttons or record star, and spectators use its ordinary view. */
export function defineGame<R extends Run>(
  own: Own<GameDefinition<R>, "rules" | "createView" | "sounds" | "scoring" | "verdictOn">,
): GameDefinition<R> {
  return {
    loadSpectatorView: async () => own.createView,
    models: [],
    vibrations: {},
    phrases: [],
    calloutFor: () => null,
    createCoach: (devices) => ({ controls: describeControls(devices), phrases: [], advise: () => null }),
    streakOf: () => 0,
    voiced: [],
    buttons: [],
    rivalMargin: 2,
    starFor: () => NO_RECORD,
    describeDistance: gameWords.points,
    explain,
    ...own,
  };
}
