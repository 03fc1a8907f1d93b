import type { StackRun } from "../modes/stack/state";
import type { PlayerState } from "../rules/run";
import type { Game, Screen } from "./game";

/** The page's public view of the game: see docs/interface.md. */
export interface Snapshot {
  screen: Screen;
  mode: string;
  seed: string;
  tick: number;
  best: number;
  players: { score: number; x: number; y: number; vx: number; vy: number; state: PlayerState }[];
  block: { x: number; vx: number; width: number } | null;
}

export function takeSnapshot({ screen, mode, run }: Game<StackRun>, best: number): Snapshot {
  const { block } = run.players[0]!;
  return {
    screen,
    mode: mode.name,
    seed: run.seed,
    tick: run.tick,
    best,
    players: run.players.map(({ score, body, state }) => {
      return { score, x: body.x, y: body.y, vx: body.velocity.x, vy: body.velocity.y, state };
    }),
    block: block && { x: block.x, vx: block.velocity.x, width: block.width },
  };
}
