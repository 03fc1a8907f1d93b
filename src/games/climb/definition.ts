import type { RunEvent } from "../../simulation/events";
import type { ActionButton, ByEvent, Callout, GameDefinition } from "../definition";
import { createClimbCoach } from "./coach";
import { DANGERS, type EndingWords } from "./kinds";
import { climb } from "./rules";
import { BOUNCE_EVENTS, DANGER_KINDS } from "./rules/kinds";
import type { ClimbEventType, ClimbRun, Ending } from "./rules/state";
import { CLIMB_SOUNDS } from "./sounds";
import { ClimbView } from "./view";
import { LeaderView } from "./view/leader";
import { withTraits, type ClimbModels } from "./view/models";
import { words } from "./words";
import { playWords } from "./words/play";

const ENDINGS = ["fall", ...DANGER_KINDS].map((ending) => `${ending}Ending` as `${Ending}Ending`);

const VIBRATIONS: ByEvent<ClimbRun, number> = {
  ...Object.fromEntries([...BOUNCE_EVENTS].map((type) => [type, 8])),
  ...Object.fromEntries(ENDINGS.map((type) => [type, 70])),
};

function calloutFor({ type, amount }: RunEvent<ClimbEventType>): Callout | null {
  if (type === "combo") return amount > 1 ? { words: playWords.combo(amount), bright: true } : null;
  if (type === "milestone") return { words: playWords.milestone(amount), bright: true };
  return type === "feather" || type === "balloon" || type === "rescue"
    ? { words: playWords.callouts[type], bright: type === "feather" }
    : null;
}

const BUTTONS: ActionButton<ClimbRun>[] = [
  {
    does: "tap",
    label: (player) => playWords.buttons.feather[player]!,
    icon: '<path d="m6 12 6-6 6 6M6 19l6-6 6 6"/>',
    isShown: ({ feather }) => feather,
  },
  {
    does: "act",
    label: (player) => playWords.buttons.throw[player]!,
    icon: '<circle cx="12" cy="8" r="5" fill="currentColor"/><path d="M8 17v2M12 18v4M16 17v2"/>',
    isShown: () => true,
  },
];

function wordsFor(ending: Ending): EndingWords {
  return ending === "fall" ? playWords.fall : DANGERS[ending].words;
}

/** The points do not decide a round, so the results have to say what did. */
function explain({ players }: ClimbRun): string {
  const finishers = players.filter(({ finished }) => finished);
  const deciders = finishers.length > 0 ? finishers : players.filter(({ ending }) => ending);
  if (deciders.length > 1) return finishers.length > 0 ? playWords.bothFinished : playWords.bothLost;
  const decider = deciders[0]!;
  const number = players.indexOf(decider) + 1;
  return decider.ending ? wordsFor(decider.ending).lostFirst(number) : playWords.finishedFirst(number);
}

function verdictOn({ players }: ClimbRun): string {
  const { ending, fight } = players[0]!;
  if (fight && ending) return ending === "ufo" ? playWords.fight.swallowed : playWords.fight.struck;
  return ending ? wordsFor(ending).advice : playWords.finished;
}

export function climbGame(models: ClimbModels): GameDefinition<ClimbRun> {
  return {
    rules: climb,
    createView: (context) => new ClimbView(context, models),
    loadSpectatorView: async () => (context) => new LeaderView(context, models),
    models: Object.values(withTraits(models)),
    sounds: CLIMB_SOUNDS,
    vibrations: VIBRATIONS,
    get phrases() {
      return [...Object.values(playWords.callouts), playWords.milestone("000000"), playWords.combo("00")];
    },
    streakOf: ({ combo }) => combo,
    voiced: ["finish", "milestone", "stomp", ...ENDINGS],
    buttons: BUTTONS,
    rivalMargin: 25,
    rescuesOf: ({ rescues }) => rescues,
    scoring: ["milestone"],
    createCoach: createClimbCoach,
    // The most points and the greatest height can be of different runs. Only a height has a place in the world.
    starFor: ({ peaks: { height = 0 } }) => ({ height, label: words.distance(height) }),
    calloutFor,
    explain,
    describeDistance: (metres) => words.distance(metres),
    verdictOn,
  };
}
