import { SKIN } from "../../../physics/slide";
import { vector, type Vector } from "../../../physics/vector";
import { STEER_LEVELS, steerTo, THROW, type Input } from "../../../simulation/input";
import { TICK } from "../../../simulation/time";
import { timeToFall } from "./bot";
import { targetOf } from "./dangers";
import { BOUNCE_EVENTS } from "./kinds";
import { steer } from "./motion";
import type { Climber, ClimbEventType, ClimbRun } from "./state";
import { step } from "./step";
import { isGoneFor, topOf, wrap, xAt, type Platform } from "./entities";

// A depth-first search for a way up, from bounce to bounce, as a player with three keys and slow fingers would go.
// Guesses only put the moves in order: each move is played with the real step function, and judged by what happened.

/** The keys change only on every 24th tick: 200 ms apart. */
export const KEY_TICKS = 24;
const KEYS = [0, -STEER_LEVELS, STEER_LEVELS];
/** On an endless course a way must not rely on these: chance places the boosters, and a rival can beat a monster first. */
const FORBIDDEN = new Set<ClimbEventType>(["trampoline", "jetpack", "feather", "stomp"]);
const MOVES_TRIED = 7;
/** A move has at most this many key presses, and then lets go. More would give too many moves to try. */
const MOST_KEYS = 7;

interface Move {
  keys: number[];
  cost: number;
}

/** A run at a bounce, and the inputs of each tick that led there from the bounce before. */
interface Node {
  run: ClimbRun;
  before: Node | null;
  inputs: Input[];
}

export interface SearchOptions {
  /** Plays player 2, if there is one. Without it they do just what player 1 does. A way counts only if both live. */
  rival?(run: ClimbRun, player: number): Input;
  /** Whether a run, at a bounce or at the finish, can still do what is asked of it. */
  isPromising?(run: ClimbRun): boolean;
  isUnarmed?: boolean;
}

/** Several times as fast as `copyRun`, because it shares what no move of the search changes. */
export function copy(run: ClimbRun): ClimbRun {
  const players = run.players.map((player): Climber => {
    const { body } = player;
    const vectors = { velocity: { ...body.velocity }, jump: { ...body.jump }, bounce: { ...body.bounce } };
    const snowballs = player.snowballs.map((ball) => ({ ...ball, previous: { ...ball.previous } }));
    return {
      ...player,
      body: { ...body, ...vectors },
      previous: { ...player.previous },
      tally: { ...player.tally },
      snowballs,
      fight: player.fight && { ...player.fight },
    };
  });
  return {
    ...run,
    players,
    platforms: run.platforms.map((each) => ({ ...each })),
    dangers: run.dangers.map((each) => ({ ...each })),
  };
}

/** Ways to press the keys that should end on a platform, likeliest first. */
function movesTo(run: ClimbRun, platform: Platform, ticks: number): Move[] {
  const { body, steering } = run.players[0]!;
  const goal = xAt(platform, run.tick + ticks);
  const moves: Move[] = [];
  (function extend(tick: number, x: number, speed: number, keys: number[]): void {
    if (tick >= run.tick + ticks) {
      const miss = Math.abs(wrap(goal - x, run.tuning));
      if (miss < platform.width / 2 + 0.15) moves.push({ keys, cost: miss + 0.08 * Math.abs(speed) });
      return;
    }
    const free = tick % KEY_TICKS === 0;
    const end = Math.min(run.tick + ticks, tick - (tick % KEY_TICKS) + KEY_TICKS);
    for (const key of free ? (keys.length < MOST_KEYS ? KEYS : [0]) : [steering]) {
      const gain = steer(speed, key, run.tuning);
      const wanted = (key / STEER_LEVELS) * run.tuning.steerSpeed;
      const ramp = gain === 0 ? 0 : Math.min((end - tick) * TICK, (wanted - speed) / gain);
      const reached = speed + gain * ramp;
      extend(
        end,
        x + ((speed + reached) / 2) * ramp + reached * ((end - tick) * TICK - ramp),
        reached,
        free ? [...keys, key] : keys,
      );
    }
  })(run.tick, body.x, body.velocity.x, []);
  moves.sort((a, b) => a.cost - b.cost);
  // The best move for each first key comes early, because something may block all the moves that begin alike.
  const openings = moves.filter(
    (move, i) => moves.findIndex(({ keys }) => keys[0] === move.keys[0] && keys[1] === move.keys[1]) === i,
  );
  return [...new Set([...openings, ...moves])].slice(0, MOVES_TRIED);
}

/** A monster is thrown at once it has been in the smallest picture for long enough to react. */
function wantsToThrow(run: ClimbRun, player: Climber): boolean {
  const target = targetOf(run, player);
  return target !== undefined && target.y < run.line + run.tuning.aimRange - 1 && player.snowballs.length === 0;
}

/** Plays a move to the next bounce. Null if it is lost or forbidden, or lands with too little of the feet. */
function play(before: Node, keys: readonly number[], { rival, isPromising, isUnarmed }: SearchOptions): Node | null {
  const run = copy(before.run);
  const player = run.players[0]!;
  const node = { run, before, inputs: [] as Input[] };
  for (let pressed = 0; run.outcome === "playing";) {
    const input =
      run.tick % KEY_TICKS === 0
        ? steerTo(keys[pressed++] ?? 0) | (!isUnarmed && wantsToThrow(run, player) ? THROW : 0)
        : 0;
    node.inputs.push(input);
    step(run, [input, rival ? rival(run, 1) : input]);
    if (run.events.length === 0) continue;
    const events = run.events.filter((event) => event.player === 0);
    if (!run.course.goals && events.some(({ type }) => FORBIDDEN.has(type))) return null;
    if (!player.finished && !events.some(({ type }) => BOUNCE_EVENTS.has(type))) continue;
    if (isPromising?.(run) === false || player.ending) return null;
    const platform = run.platforms.find(
      (each) => each.touchedAt === run.tick - 1 && topOf(each) + SKIN === player.body.y,
    );
    if (!platform) return node;
    const underfoot = (platform.width + player.body.width) / 2 - Math.abs(wrap(platform.x - player.body.x, run.tuning));
    return underfoot >= player.body.width / 4 ? node : null;
  }
  return null;
}

function* nextBounces(node: Node, options: SearchOptions): Generator<Node> {
  const { run } = node;
  const player = run.players[0]!;
  for (const platform of run.platforms.toReversed()) {
    const seconds = timeToFall(player, topOf(platform), run.tuning.climbGravity);
    if (!platform.onPath || isGoneFor(platform, 0) || !(seconds > 0) || topOf(platform) < player.body.y - 0.01)
      continue;
    for (const { keys } of movesTo(run, platform, Math.ceil(seconds / TICK))) {
      const next = play(node, keys, options);
      if (next) yield next;
    }
  }
}

/** Bounces that give the same key here are so alike that the search goes on only from the first. */
function keyOf({ tick, players }: ClimbRun): string {
  const { body, tally } = players[0]!;
  const motion = [2 * body.x, 10 * body.y, body.velocity.x / 4, tick / KEY_TICKS].map(Math.round);
  return `${motion} ${tally.fish} ${tally.monsters}`;
}

export interface WayUp {
  /** The greatest height at which player 1 has bounced, once that is the goal or the search has given up. */
  height: number;
  /** The input of each tick on the way there. */
  inputs: Input[];
  /** Where each bounce was. */
  way: Vector[];
}

export function searchUp(start: ClimbRun, goal: number, options: SearchOptions = {}): WayUp {
  let highest = play({ run: start, before: null, inputs: [] }, [], options);
  const heightOf = (node: Node | null): number => node?.run.players[0]!.body.y ?? 0;
  const trail = highest ? [nextBounces(highest, options)] : [];
  const seen = new Set<string>();
  for (let tries = 0; trail.length > 0 && heightOf(highest) < goal && tries < 4000; tries++) {
    const { value: node, done } = trail.at(-1)!.next();
    if (done) trail.pop();
    else if (seen.size === seen.add(keyOf(node.run)).size) continue;
    else if (trail.push(nextBounces(node, options)) > 60) trail.shift();
    if (!done && heightOf(node) > heightOf(highest)) [highest, tries] = [node, 0];
  }
  const nodes: Node[] = [];
  for (let node = highest; node; node = node.before) nodes.push(node);
  nodes.reverse();
  const way = nodes.map(({ run }) => vector(run.players[0]!.body.x, run.players[0]!.body.y));
  return { height: heightOf(highest), inputs: nodes.flatMap(({ inputs }) => inputs), way };
}
