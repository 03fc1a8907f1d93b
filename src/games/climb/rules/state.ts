import type { Box } from "../../../physics/body";
import type { Contact } from "../../../physics/sweep";
import type { Vector } from "../../../physics/vector";
import type { RunEvent } from "../../../simulation/events";
import type { Player, Run } from "../../../simulation/run";
import type { ClimbCourse } from "./course";
import type { Danger, Platform } from "./entities";
import type { Booster, DangerKind, PlatformEvent } from "./kinds";
import type { ClimbTuning } from "./tuning";
import type { FightEventType } from "../../../simulation/fight";
import type { ClimbFight } from "./fight/state";

export type Ending = "fall" | DangerKind;

export interface Flight {
  /** A "balloon" is lent to a rival, to keep up with the other's flight. A "rescue" takes the place of a loss. */
  kind: "trampoline" | "jetpack" | "balloon" | "rescue";
  /** The height at which it ends. */
  until: number;
}

export interface Snowball extends Box {
  previous: Vector;
  velocity: Vector;
}

export interface Climber extends Player {
  fight?: ClimbFight;
  /** The steering level in force. */
  steering: number;
  /** The greatest height so far. The score is this, rounded down, plus `bonus`. */
  peak: number;
  bonus: number;
  nextMilestone: number;
  bounces: number;
  throws: number;
  /** For feats: platforms that broke underfoot, knocks against a ledge, and bounces on a platform used before. */
  cracks: number;
  bumps: number;
  repeats: number;
  combo: number;
  highestBounce: number;
  /** Nothing harms a climber in flight. */
  flight: Flight | null;
  /** The height of the cloud that gives one bounce after a flight, so that no flight ends in a fall. */
  cloud: number | null;
  feather: boolean;
  /** How many more losses assist will turn into a flight. */
  rescues: number;
  snowballs: Snowball[];
  /** The first tick in which it can throw again. */
  reloadedAt: number;
  ending: Ending | null;
  /** Where a UFO or a hole draws it to. */
  captor: Vector | null;
  /** The latest contact. */
  contact: Contact;
  tally: Record<"height" | "platforms" | "monsters" | "flights", number> & { fish?: number };
}

/** Only a milestone and a combo have an `amount`: its height, and its length. */
export type ClimbEventType =
  | PlatformEvent
  | FightEventType
  | Booster
  | Flight["kind"]
  | `${DangerKind}Near`
  | `${Ending}Ending`
  | "arrive"
  | "flap"
  | "throw"
  | "stomp"
  | "splat"
  | "blocked"
  | "bump"
  | "combo"
  | "fish"
  | "mist"
  | "milestone"
  | "finish";

export interface ClimbRun extends Run {
  tuning: ClimbTuning;
  course: ClimbCourse;
  players: Climber[];
  events: RunEvent<ClimbEventType>[];
  /** Whoever falls below this is lost. It only rises. */
  line: number;
  /** The most whole metres that anybody has reached, and the tick in which they did. */
  progress: { height: number; tick: number };
  /** The things from `line` up to `earshot` above it, lowest first. */
  platforms: Platform[];
  dangers: Danger[];
  nextScreen: number;
  nextId: number;
  /** It is the run behind the splash, which scores nothing. */
  isSplash: boolean;
  /** Until this tick, a climber who is being left behind by a rival's flight is lifted to this height. */
  tow: { tick: number; height: number };
}
