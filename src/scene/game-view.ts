import type { Opponent } from "../activity/opponent";
import type { Vector } from "../physics/vector";
import type { EventType, RunEvent } from "../simulation/events";
import type { Run } from "../simulation/run";
import type { CharacterView } from "./character-view";
import type { World } from "./world";

/** Adds a dressed character to the scene. One that `wraps` has a twin, for the other side of the field. */
export type CharacterFactory = (wraps: boolean) => CharacterView;

/** Draws one player's boss, and all that only a boss sends. `middle` is the x of the middle of their field. */
export interface FightScene<R extends Run = Run> {
  draw(
    frame: Pick<Frame<R>, "run" | "between" | "seconds" | "live">,
    player: R["players"][number],
    middle: number,
    lift: number,
  ): void;
  react(event: RunEvent, middle: number): void;
}

export type FightSceneFactory = (world: World) => FightScene;

/** What a game's view is made from. */
export interface ViewContext {
  world: World;
  players: readonly CharacterFactory[];
  opponents: readonly CharacterFactory[];
  /** How many opponents are drawn at once. */
  slots: number;
  /** Only for a boss fight. */
  createFight?: FightSceneFactory;
}

export type ViewFactory<R extends Run = Run> = (context: ViewContext) => GameView<R>;

/** One frame of a run, as a view is handed it. */
export interface Frame<R extends Run> {
  run: R;
  opponents: readonly Opponent[];
  /** How far the present is between the last two ticks, from 0 to 1. */
  between: number;
  /** The time since the last frame. */
  seconds: number;
  /** False on the splash and under the results, where the walls and the hints are left out. */
  live: boolean;
  /** Whether to show when to tap for everything, and not only for what is new. */
  hasRing: boolean;
}

/** What the camera is pointed for. */
export type Shot = "splash" | "play" | "results";

/** Shows one of the games. It reads the run and owns no rule. */
export interface GameView<R extends Run = Run> {
  readonly players: readonly CharacterView[];
  readonly opponents: readonly CharacterView[];
  /** The x at which the middle of a player's field is drawn. */
  middleOf(player: number): number;
  /** How far above its place in the rules a player's field is drawn. A view that never moves a field leaves it out. */
  liftOf?(player: number): number;
  /** The x of the right edge of all the fields. */
  edge(run: R): number;
  /** The height that the leader has reached, in world units. */
  reached(run: R): number;
  /** The height at which a level's finish line is drawn. */
  finishHeight(run: R): number;
  /** Where the picture of a boss stands, in a level that has one in place of a fight. */
  bossPlace(run: R): Vector;
  /** Points the camera for the splash, for play, or for the results, with the record at a height. */
  aim(run: R, shot: Shot, record: number): void;
  draw(frame: Frame<R>): void;
  react(event: RunEvent<EventType<R>>, run: R): void;
  /** Clears away the last run, which was of the same game. */
  replace(old: R, fresh: R): void;
}
