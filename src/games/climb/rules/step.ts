import { set, vector } from "../../../physics/vector";
import { emit } from "../../../simulation/events";
import { JUMP, steeringIn, THROW, type Input } from "../../../simulation/input";
import { endRun, isDone } from "../../../simulation/run";
import { TICK, ticksIn } from "../../../simulation/time";
import { canThrow, chase, lose, collideWithDangers, moveSnowballs, throwSnowball } from "./dangers";
import { fly, liftTrailingPlayers } from "./flight";
import { move } from "./motion";
import { flap, collideWithPlatforms } from "./platforms";
import type { Climber, ClimbRun } from "./state";
import { growWorld, patrol } from "./world";
import { stepFight } from "./fight";
import type { Fighter } from "./fight/state";

/** Plays one tick. What one player does in it affects the other only from the next tick, so their order does not matter. */
export function step(run: ClimbRun, inputs: readonly Input[]): void {
  const { players, tuning } = run;
  run.events = [];
  patrol(run.platforms, run.tick);
  patrol(run.dangers, run.tick);
  chase(run);

  let peak = 0;
  for (let i = 0; i < players.length; i++) {
    const player = players[i]!;
    set(player.previous, player.body.x, player.body.y);
    // Once a round is decided, the winner stays as it is.
    if (player.state === "out") drift(run, player);
    else if (run.outcome === "playing") climb(run, player, i, inputs[i]!);
    peak = Math.max(peak, player.peak);
  }
  if (run.outcome === "playing") {
    if (!run.isSplash && !players[0]!.fight) {
      run.line = Math.max(run.line, peak - (players.length > 1 ? tuning.rivalDepth : tuning.lossDepth));
      raiseMist(run, peak);
    }
    if (players.length > 1) liftTrailingPlayers(run);
    for (const player of players) checkLine(run, player);
    growWorld(run);
    // Whoever is lost first loses the round, and whoever finishes first wins it.
    if (players.some(isDone)) endRun(run);
  }
  run.tick++;
}

/** For how many ticks the mist has been rising because nobody gains height. It is negative while it is not. */
export function mistAge({ tick, progress, tuning, players }: ClimbRun): number {
  return tuning.mistSpeed === 0 || players[0]!.fight ? -1 : tick - progress.tick - ticksIn(tuning.mistGrace);
}

/** The mist rises on whoever gains no height, and in a flood on everybody. */
function raiseMist(run: ClimbRun, peak: number): void {
  const { mistSpeed, floodSpeed } = run.tuning;
  run.line += floodSpeed * TICK;
  if (peak >= run.progress.height + 1) run.progress = { height: Math.floor(peak), tick: run.tick };
  const age = mistAge(run);
  if (age < 0) return;
  // The event is for the whole field, whichever player it names.
  if (age === 0) emit(run, "mist", run.players[0]!, vector(0, run.line));
  run.line += mistSpeed * TICK;
}

function climb(run: ClimbRun, player: Climber, index: number, input: Input): void {
  player.steering = steeringIn(input) ?? player.steering;
  if (input & THROW && canThrow(run, player)) throwSnowball(run, player);
  if (input & JUMP && player.feather && !player.flight) flap(run, player);
  if (player.flight) fly(run, player, player.flight);

  move(player, run.tuning);
  moveSnowballs(run, player);
  if (!player.flight) collideWithPlatforms(run, player, index);
  player.state = player.body.velocity.y < 0 ? "falling" : "jumping";
  if (!player.flight) collideWithDangers(run, player);
  if (player.fight) stepFight(run, player as Fighter);
  else if (!run.isSplash) score(run, player);
}

function score(run: ClimbRun, player: Climber): void {
  const { milestoneGap, milestonePoints } = run.tuning;
  player.peak = Math.max(player.peak, player.body.y);
  // A loop, so that each milestone counts once even when one tick passes several.
  for (; player.peak >= player.nextMilestone; player.nextMilestone += milestoneGap) {
    player.bonus += milestonePoints;
    emit(run, "milestone", player, player.body, player.nextMilestone);
  }
  player.tally.height = Math.floor(player.peak);
  player.score = player.tally.height + player.bonus;
  if (player.state === "out" || player.peak < (run.course.finish ?? Infinity)) return;
  player.finished = true;
  emit(run, "finish", player, player.body);
}

function checkLine(run: ClimbRun, player: Climber): void {
  const { body } = player;
  if (isDone(player) || player.flight || body.y >= run.line) return;
  // A climber who falls below the line with a feather uses it automatically.
  if (player.feather) flap(run, player);
  else if (body.y + body.height < run.line) lose(run, player, "fall", null);
}

/** One tick of a climber who is out: drawn in by a captor, or falling. */
function drift(run: ClimbRun, player: Climber): void {
  const { body, captor } = player;
  player.snowballs.length = 0;
  const pull = run.tuning.captorPull;
  if (captor) set(body, body.x + (captor.x - body.x) * pull * TICK, body.y + (captor.y - body.y) * pull * TICK);
  else move(player, run.tuning);
}
