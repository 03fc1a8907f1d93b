import { STEER_LEVELS, steerTo, THROW, type Input } from "../../../../simulation/input";
import { TICK, ticksIn } from "../../../../simulation/time";
import { topOf, wrap } from "../entities";
import { PLATFORM_RULES } from "../kinds";
import { steer } from "../motion";
import { copy, KEY_TICKS } from "../search";
import type { ClimbRun } from "../state";
import { step } from "../step";
import { BOSS_RULES } from ".";
import { offsetFor } from "./bot";
import { wayOnto } from "./moves";
import type { Aim, Fighter } from "./state";

// A depth-first search for a way to win a fight, with three keys that change only every 200 ms. The bot's aim puts the
// keys in order, and each is played with the real step function.

/** A search gives up once it has come no nearer to its goal in this much play, or in this many presses. */
const PATIENCE = { ticks: ticksIn(45_000), presses: 3000 };

/** The way to the lowest fish that is left, by the nearest platform that is in reach and no higher. */
function aimForFish(run: ClimbRun, player: Fighter): Aim | null {
  const { tuning, platforms } = run;
  const { body } = player;
  const fish = platforms.find((platform) => platform.fish && platform.touchedBy === 0);
  if (!fish) return null;
  const rise = Math.max(0, body.velocity.y + body.bounce.y * TICK);
  const reach = body.y + (rise * rise) / (2 * tuning.climbGravity);
  const distanceOf = ({ x, y }: { x: number; y: number }): number =>
    Math.abs(wrap(x - fish.x, tuning)) + 2 * (fish.y - y);
  const steps = platforms.filter(
    (each) => each.onPath && each.id > 0 && each.y <= fish.y && topOf(each) < Math.max(reach, 3.4),
  );
  const [next = fish] = steps.sort((a, b) => distanceOf(a) - distanceOf(b));
  return { x: wayOnto(run, player, next, next.x, PLATFORM_RULES[next.kind].isSolid) };
}

/** How far a climber goes who holds a key for one press, and then lets go. */
function travelWith({ tuning }: ClimbRun, speed: number, key: number): number {
  let x = 0;
  for (let tick = 0; tick < KEY_TICKS; tick++) x += (speed += steer(speed, key, tuning) * TICK) * TICK;
  return x + (0.6 * speed * Math.abs(speed)) / (2 * tuning.coasting);
}

/** A run at a moment when the keys can change, and the press that led there from the one before. */
interface Node {
  run: ClimbRun;
  before: Node | null;
  input: Input;
}

function* nextPresses(before: Node, wantsFish: boolean): Generator<Node> {
  const from = before.run;
  const player = from.players[0] as Fighter;
  const aim = (wantsFish && aimForFish(from, player)) || BOSS_RULES[player.fight.boss].aim(from, player);
  const offset = offsetFor(from, player, aim);
  const missWith = (key: number): number => Math.abs(travelWith(from, player.body.velocity.x, key) - offset);
  for (const key of [0, -STEER_LEVELS, STEER_LEVELS].sort((a, b) => missWith(a) - missWith(b))) {
    const run = copy(from);
    const input = steerTo(key) | (aim.throws ? THROW : 0);
    step(run, [input]);
    while (run.tick % KEY_TICKS !== 0 && run.outcome === "playing") step(run, [0]);
    if (run.outcome !== "lost") yield { run, before, input };
  }
}

export interface WayToWin {
  run: ClimbRun;
  /** The input of every `KEY_TICKS`th tick. */
  presses: Input[];
}

/** Null if no way is found. */
export function searchFight(start: ClimbRun, wantsFish: boolean): WayToWin | null {
  const gainsOf = ({ players: [player] }: ClimbRun): number => player!.score + (player!.tally.fish ?? 0);
  const trail = [nextPresses({ run: start, before: null, input: 0 }, wantsFish)];
  let best = start;
  for (let tries = 0; trail.length > 0 && tries < PATIENCE.presses; tries++) {
    const { value: node, done } = trail.at(-1)!.next();
    if (done) trail.pop();
    else if (node.run.outcome === "finished") return { run: node.run, presses: pressesTo(node) };
    else if (node.run.tick > best.tick + PATIENCE.ticks) break;
    else {
      trail.push(nextPresses(node, wantsFish));
      if (gainsOf(node.run) > gainsOf(best)) [best, tries] = [node.run, 0];
    }
  }
  return null;
}

function pressesTo(last: Node): Input[] {
  const presses: Input[] = [];
  for (let node = last; node.before; node = node.before) presses.push(node.input);
  return presses.reverse();
}
