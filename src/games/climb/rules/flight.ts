import { emit } from "../../../simulation/events";
import { ticksIn } from "../../../simulation/time";
import type { Climber, ClimbRun, Flight } from "./state";

/** Whether a climber is carried by a balloon, and not by a booster that they have reached. */
export function isOnBalloon({ flight }: Climber): boolean {
  return flight?.kind === "balloon" || flight?.kind === "rescue";
}

export function takeOff(run: ClimbRun, player: Climber, kind: Flight["kind"], atLeast: number): void {
  player.flight = { kind, until: run.course.arrivalAbove(atLeast) };
  player.cloud = null;
  player.body.bounce.y = 0;
  if (!isOnBalloon(player)) player.tally.flights++;
  emit(run, kind, player, player.body);
}

/** Sets the upward speed so that gravity would stop the climber exactly at the flight's end. A jetpack has a top speed. */
export function fly(run: ClimbRun, player: Climber, flight: Flight): void {
  const { climbGravity, jetpackSpeed } = run.tuning;
  const coasting = Math.sqrt(2 * climbGravity * Math.max(0, flight.until - player.body.y));
  player.body.velocity.y = flight.kind === "jetpack" ? Math.min(coasting, jetpackSpeed) : coasting;
  if (coasting > 1) return;
  player.flight = null;
  player.cloud = flight.until - run.tuning.cloudDrop;
  emit(run, "arrive", player, player.body);
}

/** One player's flight must not end the round: a rival whom it leaves behind is lent a balloon. */
export function liftTrailingPlayers(run: ClimbRun): void {
  const { players, tow, line } = run;
  const { towGrace, towHeight, towRise, cloudDrop } = run.tuning;
  for (const { flight } of players) {
    if (!flight || flight.kind === "balloon") continue;
    tow.tick = run.tick + ticksIn(towGrace);
    tow.height = Math.max(tow.height, flight.until);
  }
  if (run.tick >= tow.tick) return;
  for (const player of players) {
    const behind =
      player.state !== "out" &&
      !player.flight &&
      player.body.y < line + towHeight &&
      player.peak < tow.height - cloudDrop;
    if (behind) takeOff(run, player, "balloon", Math.max(tow.height - cloudDrop, line + towRise));
  }
}
