import type { JSX } from "preact";
import type { ScreenFlow } from "../../activity/screen-flow";
import type { GameDefinition } from "../../games/definition";
import type { Hazard } from "../../games/training";
import { JUMP, steeringIn, THROW } from "../../simulation/input";
import { inputOf, tickOf } from "../../simulation/input-log";
import { ticksIn } from "../../simulation/time";
import { words } from "../../words/results";
import { ENDING_TICKS } from "../training/demonstrations";
import { Art, type ArtName } from "./art";
import { levelGoalsOf } from "./level-goals";
import "./overlay.css";
import { describeFeat } from "../../games/feats";
import { BossBar, bossBarStateOf, type BossBarState } from "./boss-bar";

// What lies over a run: the goals that are counted, a boss's health, and the hand of a demonstration.

const PRESS_TICKS = ticksIn(220);

interface Counter {
  art: ArtName;
  label: string;
  count: string;
  state: string;
}

/** Plain data, so that the page is touched only when it changes. */
export interface OverlayState {
  counters: Counter[];
  boss: BossBarState | null;
  /** It shows on the pause screen. */
  feat: string;
  /** What the hand of a demonstration does, or null if there is none. */
  hand: "resting" | "tapping" | "throwing" | "left" | "right" | "off" | "done" | null;
}

function handOf({ attempt: { timeline, lastTick }, run }: ScreenFlow, hazard: Hazard | null): OverlayState["hand"] {
  if (run.tick >= lastTick - ENDING_TICKS) return "done";
  if (hazard?.isHandsOff?.(run)) return "off";
  const made = timeline.log.filter((each) => tickOf(each) < run.tick);
  const pressed = made.filter((each) => tickOf(each) >= run.tick - PRESS_TICKS).map(inputOf);
  if (pressed.some((input) => input & THROW)) return "throwing";
  if (pressed.some((input) => input & JUMP)) return "tapping";
  const steering = made.map((each) => steeringIn(inputOf(each))).findLast((level) => level !== null) ?? 0;
  if (Math.abs(steering) < 2) return "resting";
  return steering < 0 ? "left" : "right";
}

export function overlayStateOf(flow: ScreenFlow, definition: GameDefinition, hazard: Hazard | null): OverlayState {
  const { screen, run, rules, attempt, waiting, countdown } = flow;
  const state: OverlayState = {
    counters: [],
    boss: bossBarStateOf(flow),
    feat: "",
    hand: waiting && handOf(flow, hazard),
  };
  if (waiting || flow.isSpectating || run.players.length > 1 || screen === "splash" || screen === "over") return state;
  const { level } = attempt.timeline.setup;
  if (level) {
    const [, fish, feat] = levelGoalsOf(run, rules, "");
    const { isTime } = run.course.goals!.featOf(run.players[0]!, run);
    if (fish!.count) state.counters.push({ art: "fish", label: fish!.name, count: fish!.count, state: fish!.state });
    if (feat!.count)
      state.counters.push({
        art: isTime ? "clock" : "star",
        label: feat!.name,
        count: feat!.count,
        state: feat!.state,
      });
    if (screen === "paused" && countdown.beats === 0) state.feat = describeFeat(definition, level);
  }
  const rescues = definition.rescuesOf?.(run.players[0]!);
  if (rescues) state.counters.push({ art: "balloon", label: words.goals.rescues, count: `${rescues}`, state: "open" });
  return state;
}

export function Overlay({ counters, boss, feat, hand }: OverlayState): JSX.Element {
  return (
    <>
      {boss && <BossBar {...boss} />}
      {counters.length > 0 && (
        <ul id="goals">
          {counters.map(({ art, label, count, state }) => (
            <li key={art} class={state} aria-label={`${label} ${count}`}>
              <Art name={art} />
              <span>{count}</span>
              {state !== "open" && <Art name={state === "met" ? "tick" : "cross"} />}
            </li>
          ))}
          {feat && <li class="feat">{feat}</li>}
        </ul>
      )}
      {hand && (
        <div id="demonstration" class={hand}>
          <i>
            <Art name={hand === "done" ? "tick" : "hand"} />
            {hand === "off" && <Art name="cross" />}
          </i>
        </div>
      )}
    </>
  );
}
