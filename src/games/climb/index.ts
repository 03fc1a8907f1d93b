import type { ByEvent, Callout, GameDefinition } from "../definition";
import { createClimbCoach } from "./coach";
import { climb } from "./rules";
import type { ClimbRun, Ending } from "./rules/state";
import { CLIMB_SOUNDS } from "./sounds";
import { ClimbView } from "./view";
import { withTraits, type ClimbModels } from "./view/models";

const ENDING_LINES: Record<Ending, readonly string[]> = {
  fall: ["Still flightless, it turns out.", "Gravity: unbeaten since forever.", "The way down was much quicker."],
  monster: ["It did not want a hug.", "The locals are not friendly.", "Feet first next time, not face first."],
  ufo: ["Somebody up there likes you.", "A free ride, but no way back.", "Beamed up, bow tie not included."],
  hole: ["That shortcut goes nowhere.", "There is a hole in that plan.", "Gone, down to the last feather."],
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

export function climbGame(models: ClimbModels): GameDefinition<ClimbRun> {
  return {
    rules: climb,
    createView: (context) => new ClimbView(context, models),
    models: Object.values(withTraits(models)),
    sounds: CLIMB_SOUNDS,
    vibrations: VIBRATIONS,
    phrases: [...Object.values(CALLOUTS).map(({ words }) => words), "000000 metres!", "Combo ×00"],
    streakOf: ({ combo }) => combo,
    loadGuide: async () => (await import("./guide")).climbGuide(models),
    scoring: ["milestone"],
    createCoach: createClimbCoach,
    // The most points and the greatest height can be of different runs. Only a height has a place in the world.
    starFor: ({ peaks: { height = 0 } }) => ({ height, label: `${height} m` }),
    calloutFor({ type, amount }) {
      if (type === "combo") return amount > 1 ? { words: `Combo ×${amount}`, bright: true } : null;
      return type === "milestone" ? { words: `${amount} metres!`, bright: true } : (CALLOUTS[type] ?? null);
    },
    explain,
    report({ players, endedAt }, player) {
      const { tally, ending } = players[player]!;
      const lines = ending ? ENDING_LINES[ending] : ["All the way to the top"];
      return {
        stats: [
          ["Metres", tally.height],
          ["Platforms", tally.platforms],
        ],
        verdict: lines[endedAt % lines.length]!,
      };
    },
  };
}
