import { FISH } from "../../scene/fish";
import { NEVER, TICK_MS } from "../../simulation/time";
import type { Callout, GameDefinition } from "../definition";
import { createStackCoach } from "./coach";
import { stack } from "./rules";
import { USUAL_STACK_FEAT } from "./rules/level";
import type { StackLevel } from "./rules/level-schema";
import type { Stacker, StackRun } from "./rules/state";
import { STACK_SOUNDS } from "./sounds";
import { StackView } from "./view";
import { words } from "./words";

const CALLOUTS = {
  perfect: { words: "Perfect", bright: true },
  boost: { words: "Boost!", bright: true },
  shield: { words: "Shield!", bright: true },
  saved: { words: "Saved!", bright: false },
} satisfies Record<string, Callout>;

function verdictOn({ tapError, wasEarly, finished }: Stacker): string {
  if (finished) return "Every block landed";
  if (tapError === null) return wasEarly ? "Too early, then no second jump" : "You did not jump";
  if (tapError < -NEVER / 2) return "That one was not for jumping";
  return `Last tap: ${Math.abs(Math.round(tapError * TICK_MS))} ms ${tapError < 0 ? "early" : "late"}`;
}

function describeFeat({ feat = USUAL_STACK_FEAT }: StackLevel): string {
  const { count, landing, on, inRow } = feat;
  const what = `${landing === "perfect" ? landing : `${landing} landing`}${count === 1 ? "" : "s"}`;
  return `${count} ${what}${inRow ? " in a row" : ""}${on ? ` on ${on} blocks` : ""}`;
}

function describeLead(lead: number): string {
  return lead === 0 ? "The towers are level" : `Player ${lead > 0 ? 1 : 2}’s tower is higher by ${Math.abs(lead)}`;
}

export const stackGame: GameDefinition<StackRun> = {
  rules: stack,
  createView: (context) => new StackView(context),
  loadSpectatorView: () =>
    import("./view/towers").then(
      ({ TowersView }) =>
        (context) =>
          new TowersView(context),
    ),
  models: [FISH],
  sounds: STACK_SOUNDS,
  vibrations: { land: 12, fish: 20, saved: 40, hit: 70 },
  phrases: [...Object.values(CALLOUTS).map((callout) => callout.words), "Perfect ×0000"],
  streakOf: ({ streak }) => streak,
  voiced: ["boost", "shield", "hit", "finish"],
  buttons: [],
  rivalMargin: 2,
  oncomingIn({ players }) {
    const { block } = players[0]!;
    return block && !block.obstacle ? { x: block.x, vx: block.velocity.x, width: block.width } : null;
  },
  scoring: ["land", "lift"],
  createCoach: createStackCoach,
  starFor: ({ best }, run) => ({ height: best * run.tuning.blockHeight, label: String(best) }),

  calloutFor({ type, amount }) {
    if (type === "perfect" && amount > 1) return { words: `Perfect ×${amount}`, bright: true };
    return type === "perfect" || type === "boost" || type === "shield" || type === "saved" ? CALLOUTS[type] : null;
  },

  explain: ({ players: [first, second] }) => describeLead(first!.score - second!.score),

  describeFeat,
  describeDistance: (blocks) => words.distance(blocks),
  verdictOn: ({ players }) => verdictOn(players[0]!),
};
