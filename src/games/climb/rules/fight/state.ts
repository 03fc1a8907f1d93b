import type { Box } from "../../../../physics/body";
import type { Vector } from "../../../../physics/vector";
import type { Fight } from "../../../../simulation/fight";
import type { Climber, ClimbRun } from "../state";

export const CLIMB_BOSSES = ["puffin", "fox", "mammoth"] as const;
export type ClimbBoss = (typeof CLIMB_BOSSES)[number];

/** Something harmful that a boss drops. It hangs over its column as a warning until `fallsAt`. */
interface Drop extends Box {
  fallsAt: number;
  speed: number;
}

/**
 * A boss "moves" between its attacks. In a "tell" it signals one, and when "open" it can be hurt. The box is the boss's own.
 * The lists are replaced and never changed, so that a shallow copy of a fight plays on by itself.
 */
export interface ClimbFight extends Fight<"move" | "tell" | "attack" | "open">, Box {
  boss: ClimbBoss;
  previous: Readonly<Vector>;
  /** -1 is leftward, 1 is rightward. */
  heading: number;
  /** How many pairs of whirls the fox has opened. */
  pairs: number;
  drops: readonly Readonly<Drop>[];
  /** The fox's pair of whirls, and the snowball that has gone through them. They are open from the tick `opensAt`. */
  whirls: Readonly<{ entry: number; exit: number; opensAt: number; ball: number | null }>;
  /** Whether the mammoth's beam is lifting the climber, and the height at which it let go. That is null after a bounce. */
  isLifted: boolean;
  flungFrom: number | null;
}

export type Fighter = Climber & { fight: ClimbFight };

/** What a good player wants: to steer for a place, and perhaps to throw. */
export interface Aim {
  x: number;
  throws?: boolean;
}

/** What makes one boss's fight its own. */
export interface BossRules {
  /** The height of its feet between attacks. */
  home: number;
  /** Plays a tick in which the boss is in none of the shared acts. The climber has moved already. */
  step(run: ClimbRun, player: Fighter): void;
  aim(run: ClimbRun, player: Fighter): Aim;
  /** The half width of a column under the boss that is about to be harmful, or 0. */
  threat?(fight: ClimbFight): number;
}
