import type { ScreenFlow, Screen } from "../activity/screen-flow";
import type { GameDefinition } from "../games/definition";
import type { Outcome, PlayerState } from "../simulation/run";
import type { GameId } from "../games/list";

/** The page's public view of the game: see docs/hosting.md. */
export interface Snapshot {
  screen: Screen;
  mode: GameId;
  seed: string;
  level: string | null;
  tick: number;
  outcome: Outcome;
  best: number;
  assist: { speed: number; shields: number } | null;
  players: { score: number; x: number; y: number; vx: number; vy: number; state: PlayerState }[];
  opponents: { name: string; score: number; state: PlayerState }[];
  boss: { name: string; health: number; fullHealth: number; phase: number } | null;
  block: { x: number; vx: number; width: number } | null;
}

export function takeSnapshot(flow: ScreenFlow, definition: GameDefinition, best: number): Snapshot {
  const { screen, rules, activity, playback, waiting, isWatching, isSpectating } = flow;
  const attempt = waiting ?? flow.attempt;
  const isHeld = waiting !== null || (isWatching && playback.clock.held);
  const run = (activity.kind === "room" && activity.ownRun) || attempt.run;
  const { seed, level, assist } = attempt.timeline.setup;
  const { fight } = run.players[0]!;
  return {
    screen: isSpectating ? "over" : isHeld ? "paused" : screen,
    mode: rules.name,
    seed,
    level: level && (attempt.levelId ?? "custom"),
    tick: screen === "splash" ? 0 : run.tick,
    outcome: run.outcome,
    best,
    assist: assist ? { speed: assist.speed, shields: assist.shields } : null,
    players: run.players.map(({ score, body, state }) => {
      return { score, x: body.x, y: body.y, vx: body.velocity.x, vy: body.velocity.y, state };
    }),
    opponents: attempt.opponents.map(({ name, player: { score, state } }) => ({ name, score, state })),
    boss: fight
      ? { name: fight.boss, health: fight.health, fullHealth: fight.phaseStarts[0]!, phase: fight.phase }
      : null,
    block: definition.oncomingIn?.(run) ?? null,
  };
}
