import type { Sound } from "../audio/effects";
import type { InputDevices } from "../input/devices";
import type { Records } from "../progress/save";
import type { ViewFactory } from "../scene/game-view";
import type { Model } from "../scene/model";
import type { RecordMark } from "../scene/record-star";
import type { World } from "../scene/world";
import type { EventType, RunEvent } from "../simulation/events";
import type { Rules } from "../simulation/rules";
import type { Run } from "../simulation/run";

/** Words over the playfield. */
export interface Callout {
  words: string;
  /** Bright words are gold. They mean good news, or the moment to act. */
  bright: boolean;
}

/** What a game says to these players, in words that fit what they play with and how far they have come. */
export interface Coach<R extends Run = Run> {
  /** The controls of each of two players. */
  controls: readonly string[];
  /** All that `advise` can say, so that it can be painted before the run. */
  phrases: readonly string[];
  /** Asked on every frame. Its advice is shown in place of any callout. */
  advise(player: R["players"][number], run: R): Callout | null;
}

/** One thing of a game, as How to play shows it. */
export interface GuideEntry {
  /** Unique within its game, and the same in every language. The editor asks for pictures by it. */
  id: string;
  name: string;
  line: string;
  /** Draws it, as the game does, within a square 3 units wide. (x, y) is the middle of its bottom edge. */
  draw(world: World, x: number, y: number): void;
}

/** A button on the screen, for an action that a tap on the playfield does not do. */
export interface ActionButton<R extends Run = Run> {
  /** "tap" gives the input `JUMP`, and "act" gives `THROW`. */
  does: "tap" | "act";
  /** For a screen reader. It is asked for player 0 or 1. */
  label(player: number): string;
  /** The contents of an SVG picture, in a square of 24. */
  icon: string;
  /** Asked after each event of the run. */
  isShown(player: R["players"][number]): boolean;
}

/** Only events that the game can emit are allowed as keys. */
export type ByEvent<R extends Run, Value> = Partial<Record<EventType<R>, Value>>;

/** All that the page needs to play a game: its rules, and how it looks, sounds and speaks. */
export interface GameDefinition<R extends Run = Run> {
  /** They may lack the levels, to keep the download small. A level is played with the rules in `CATALOG`. */
  rules: Rules<R>;
  createView: ViewFactory<R>;
  /** A view of the opponents alone, for whoever watches a room's round. It loads on demand. */
  loadSpectatorView(): Promise<ViewFactory<R>>;
  /** The models that its view uses besides the characters. */
  models: readonly Model[];
  sounds: ByEvent<R, Sound>;
  /** How long the device vibrates, in milliseconds. */
  vibrations: ByEvent<R, number>;
  /** All that its callouts can say, with zeros for digits. */
  phrases: readonly string[];
  /** What to say for a moment after an event. */
  calloutFor(event: RunEvent<EventType<R>>, run: R): Callout | null;
  /** `records` are null where a bot or a recording plays. */
  createCoach(devices: InputDevices, players: number, records: Records | null): Coach<R>;
  /** The player's present run of successes. The music grows with it. */
  streakOf(player: R["players"][number]): number;
  /** The events at which the player's character calls out. */
  voiced: readonly EventType<R>[];
  /** Buttons that each player has on the screen during a run. */
  buttons: readonly ActionButton<R>[];
  /** In a room, a rival needs a lead of this many points over another to take their place in the picture. */
  rivalMargin: number;
  /** How many rescues to count beside the playfield, in a game whose view does not show them. */
  rescuesOf?(player: R["players"][number]): number;
  /** What `snapshot().block` gives. */
  oncomingIn?(run: R): { x: number; vx: number; width: number } | null;
  /** The events at which the score pops and is read out. */
  scoring: readonly EventType<R>[];
  /** The height and the label of the star that marks the player's record in the scene. */
  starFor(records: Records, run: R): RecordMark;
  /** A line on how a lone player's run ended. */
  verdictOn(run: R): string;
  /** A distance on a level with its unit, such as "12 blocks". */
  describeDistance(distance: number): string;
  /** Why a two-player round ended as it did. */
  explain(run: R): string;
}
