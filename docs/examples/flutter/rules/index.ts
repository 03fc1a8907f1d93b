import { createBody, integrate } from "../../../physics/body";
import { clamp } from "../../../physics/scalar";
import { addScaled, set, vector } from "../../../physics/vector";
import { defineRules, newRun } from "../../../simulation/define-rules";
import { emit, type RunEvent } from "../../../simulation/events";
import { JUMP, NO_INPUT, type Input } from "../../../simulation/input";
import { resolveSetup } from "../../../simulation/ruleset";
import { endRun, isDone, type Player, type Run } from "../../../simulation/run";
import type { Setup } from "../../../simulation/setup";
import { TICK, ticksIn } from "../../../simulation/time";
import { RULESET_1, type FlutterCourse, type FlutterTuning } from "./ruleset-1";

export interface FlutterRun extends Run {
  tuning: FlutterTuning;
  course: FlutterCourse;
  /** A pad's `amount` is the new score. */
  events: RunEvent<"flap" | "pad" | "miss">[];
}

const RULESETS = [RULESET_1];
/** How far from the middle the penguin's centre meets a wall, and how high its feet can go. */
const [WALL, CEILING] = [3.6, 6];
const MAX_FALL_SPEED = 12;
/** The penguin sets off after this long, so that the player can see the first pad. */
const START_TICK = ticksIn(700);

function start(setup: Setup): FlutterRun {
  const { tuning, course } = resolveSetup(RULESETS, null, setup);
  const players = Array.from({ length: setup.players }, (): Player => {
    const body = createBody(0, 0, 0.8, 1.2);
    return { body, previous: vector(), state: "idle", finished: false, score: setup.from, tally: {} };
  });
  return newRun<FlutterRun>({ tuning, course }, players);
}

function move({ body, previous }: Player, { flutterGravity }: FlutterTuning): void {
  const travel = vector();
  set(previous, body.x, body.y);
  body.gravity.y = -flutterGravity;
  integrate(body, TICK, MAX_FALL_SPEED, travel);
  addScaled(body, travel, TICK);
  if (body.y < 0 || body.y > CEILING) body.velocity.y = 0;
  body.y = clamp(body.y, 0, CEILING);
}

function fly(run: FlutterRun, player: Player, input: Input): void {
  const { body } = player;
  const pad = run.course.padAt(player.score);
  if (input === JUMP) {
    body.velocity.y = run.tuning.flapSpeed;
    emit(run, "flap", player, body);
  }
  body.velocity.x = run.tick < START_TICK ? 0 : pad.side * pad.speed;
  move(player, run.tuning);
  player.state = body.y === 0 ? "idle" : body.velocity.y > 0 ? "jumping" : "falling";
  if (pad.side * body.x < WALL) return;

  if (body.y < pad.bottom + pad.height && body.y + body.height > pad.bottom) {
    player.score++;
    emit(run, "pad", player, body, player.score);
  } else {
    player.state = "out";
    player.tally.overshot = Number(body.y > pad.bottom);
    set(body.velocity, -2 * pad.side, 4);
    emit(run, "miss", player, body);
  }
}

/** Plays one tick. Nothing but the run and the inputs may decide what happens, or replays would differ. */
function step(run: FlutterRun, inputs: readonly Input[]): void {
  run.events = [];
  run.players.forEach((player, index) => {
    if (!isDone(player)) return fly(run, player, inputs[index] ?? NO_INPUT);
    move(player, run.tuning);
    if (player.body.y === 0) player.body.velocity.x = 0;
  });
  if (run.outcome === "playing" && run.players.every(isDone)) endRun(run);
  run.tick++;
}

/** Flaps whenever it has dropped to where a flap keeps it level with the pad. */
function bot({ players, course }: FlutterRun, index: number): Input {
  const { body, score } = players[index]!;
  const { bottom, height } = course.padAt(score);
  return body.velocity.y <= 2 && body.y < bottom + height / 2 - 1.3 ? JUMP : NO_INPUT;
}

export const flutter = defineRules<FlutterRun>({ name: "flutter", rulesets: RULESETS, start, step, bot });
