import type { ActionButton, ByEvent, Callout, GameDefinition } from "../definition";
import { createClimbCoach } from "./coach";
import { climb } from "./rules";
import { USUAL_CLIMB_FEAT } from "./rules/level";
import type { ClimbLevel } from "./rules/level-schema";
import type { ClimbRun, Ending } from "./rules/state";
import { CLIMB_SOUNDS } from "./sounds";
import { ClimbView } from "./view";
import { LeaderView } from "./view/leader";
import { withTraits, type ClimbModels } from "./view/models";
import { words } from "./words";

const ENDING_LINES: Record<Ending, readonly string[]> = {
  fall: ["Still flightless, then.", "Gravity wins again.", "The way down was quicker."],
  monster: ["It did not want a hug.", "The locals are unfriendly.", "Feet first next time."],
  ufo: ["Somebody up there likes you.", "A free ride, one way.", "Beamed up."],
  hole: ["That shortcut goes nowhere.", "A hole in the plan.", "Gone, to the last feather."],
};

const VIBRATIONS: ByEvent<ClimbRun, number> = {
  bounce: 8,
  glide: 8,
  vanish: 8,
  spring: 8,
  stomp: 8,
  fallEnding: 70,
  monsterEnding: 70,
  ufoEnding: 70,
  holeEnding: 70,
};

const CALLOUTS: ByEvent<ClimbRun, Callout> = {
  feather: { words: "One jump in the air!", bright: true },
  mist: { words: "The mist is rising!", bright: false },
  balloon: { words: "Catch up!", bright: false },
};

const BUTTONS: ActionButton<ClimbRun>[] = [
  {
    does: "tap",
    label: (player) => (player === 0 ? "Feather jump" : "Player 2: feather jump"),
    icon: '<path d="m6 12 6-6 6 6M6 19l6-6 6 6"/>',
    isShown: ({ feather }) => feather,
  },
  {
    does: "act",
    label: (player) => (player === 0 ? "Throw" : "Player 2: throw"),
    icon: '<circle cx="12" cy="8" r="5" fill="currentColor"/><path d="M8 17v2M12 18v4M16 17v2"/>',
    isShown: () => true,
  },
];

const LOSSES: Record<Ending, string> = {
  fall: "fell",
  monster: "met a monster",
  ufo: "was beamed up",
  hole: "was sucked in",
};

/** The points do not decide a round, so the results have to say what did. */
function explain({ players }: ClimbRun): string {
  const finishers = players.filter(({ finished }) => finished);
  const deciders = finishers.length > 0 ? finishers : players.filter(({ ending }) => ending);
  if (deciders.length > 1) return `Both ${finishers.length > 0 ? "finished" : "went out"} at the same moment`;
  const decider = deciders[0]!;
  return `Player ${players.indexOf(decider) + 1} ${decider.ending ? LOSSES[decider.ending] : "finished"} first`;
}

function describeFeat({ feat: { of, count } = USUAL_CLIMB_FEAT }: ClimbLevel): string {
  if (of === "monsters") return `Beat ${count} monsters`;
  return of === "throws" && count === 0 ? "Throw nothing" : `At most ${count} ${of}`;
}

export function climbGame(models: ClimbModels): GameDefinition<ClimbRun> {
  return {
    rules: climb,
    createView: (context) => new ClimbView(context, models),
    loadSpectatorView: async () => (context) => new LeaderView(context, models),
    models: Object.values(withTraits(models)),
    sounds: CLIMB_SOUNDS,
    vibrations: VIBRATIONS,
    phrases: [...Object.values(CALLOUTS).map((callout) => callout.words), "000000 metres!", "Combo ×00"],
    streakOf: ({ combo }) => combo,
    voiced: ["finish", "milestone", "stomp", "fallEnding", "monsterEnding", "ufoEnding", "holeEnding"],
    buttons: BUTTONS,
    rivalMargin: 25,
    scoring: ["milestone"],
    createCoach: createClimbCoach,
    // The most points and the greatest height can be of different runs. Only a height has a place in the world.
    starFor: ({ peaks: { height = 0 } }) => ({ height, label: `${height} m` }),
    calloutFor({ type, amount }) {
      if (type === "combo") return amount > 1 ? { words: `Combo ×${amount}`, bright: true } : null;
      return type === "milestone" ? { words: `${amount} metres!`, bright: true } : (CALLOUTS[type] ?? null);
    },
    explain,
    describeFeat,
    describeDistance: (metres) => words.distance(metres),
    verdictOn({ players, endedAt }) {
      const { tally, ending } = players[0]!;
      return ending ? `${tally.height} m. ${ENDING_LINES[ending][endedAt % 3]}` : "All the way to the top";
    },
  };
}
