import { FISH } from "../../scene/fish";
import type { RunEvent } from "../../simulation/events";
import { NEVER, ticksIn } from "../../simulation/time";
import type { ByEvent, Callout, GameDefinition } from "../definition";
import { createStackCoach } from "./coach";
import { endlessStack } from "./rules/endless";
import type { Stacker, StackEventType, StackRun } from "./rules/state";
import { STACK_SOUNDS } from "./sounds";
import { StackView } from "./view";
import { words } from "./words";
import { playWords } from "./words/play";

const FAR_OFF_TICKS = ticksIn(300);

function calloutFor({ type, amount }: RunEvent<StackEventType>): Callout | null {
  if (type === "perfect" && amount > 1) return { words: playWords.streak(amount), bright: true };
  const callouts: ByEvent<StackRun, string> = playWords.callouts;
  return callouts[type] ? { words: callouts[type], bright: type !== "saved" } : null;
}

function verdictOn({ tapError, wasEarly, finished }: Stacker): string {
  const { verdicts } = playWords;
  if (finished) return verdicts.finished;
  if (tapError === null) return wasEarly ? verdicts.noSecondJump : verdicts.noJump;
  if (tapError < -NEVER / 2) return verdicts.notForJumping;
  if (Math.abs(tapError) > FAR_OFF_TICKS) return tapError < 0 ? verdicts.veryEarly : verdicts.veryLate;
  return tapError < 0 ? verdicts.early : verdicts.late;
}

function describeLead(lead: number): string {
  return lead === 0 ? playWords.towersLevel : playWords.towerHigher(lead > 0 ? 1 : 2, Math.abs(lead));
}

export const stackGame: GameDefinition<StackRun> = {
  rules: endlessStack,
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
  get phrases() {
    return [...Object.values(playWords.callouts), playWords.streak("0000")];
  },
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
  calloutFor,
  explain: ({ players: [first, second] }) => describeLead(first!.score - second!.score),
  describeDistance: (blocks) => words.distance(blocks),
  verdictOn: ({ players }) => verdictOn(players[0]!),
};
