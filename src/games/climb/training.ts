import { riseAtPace } from "../../scene/camera";
import { ZONE_HEIGHT } from "../../scene/paint";
import type { Hazard, SketchedThing, Training } from "../training";
import { isAway, isGoneFor, type Danger, type Platform } from "./rules/entities";
import { BOUNCE_EVENTS, PLATFORM_RULES } from "./rules/kinds";
import { RULESET_2 } from "./rules/ruleset-2";
import type { ClimbRun } from "./rules/state";
import { PACE } from "./view";
import { ticksIn } from "../../simulation/time";

/** A hazard is demonstrated once it is this near above the feet, in metres. */
const NEAR = { platform: 3.4, danger: 6.5 };

/** A boss's attack is over this long after its signal. */
const DODGE_TICKS = ticksIn(1800);

function hasJustBounced({ events, players }: ClimbRun): boolean {
  return players[0]!.state !== "out" && events.some(({ type }) => BOUNCE_EVENTS.has(type));
}

/** A platform is a hazard if it does not stay under the feet, or if it stands in the way. */
function isHazard({ kind }: Platform): boolean {
  const { once, isSolid, timeLeft } = PLATFORM_RULES[kind];
  return once || isSolid || timeLeft !== null;
}

function idOf(thing: Platform | Danger): string {
  return ("trait" in thing && thing.trait) || thing.kind;
}

function hazardAhead(run: ClimbRun, isNew: (id: string) => boolean): Hazard<ClimbRun> | null {
  const { body, flight } = run.players[0]!;
  // Just after a bounce, the player has the most time to take over again.
  if (flight || body.velocity.y < 0.75 * run.tuning.bounceSpeed) return null;
  const isWithin = (thing: Platform | Danger, reach: number): boolean =>
    thing.y > body.y && thing.y < body.y + reach && isNew(idOf(thing));
  const thing =
    run.dangers.find((danger) => isWithin(danger, NEAR.danger) && danger.beatenAt > run.tick) ??
    run.platforms.find((platform) => isWithin(platform, NEAR.platform) && isHazard(platform));
  if (!thing) return null;
  return {
    ids: [idOf(thing)],
    guide({ platforms }) {
      // The bot would keep off a platform that breaks, and so not show what it does.
      for (const platform of platforms) if (platform.id === thing.id) platform.onPath = true;
    },
    isPassed: (shown) => shown.outcome === "finished" || (hasJustBounced(shown) && shown.players[0]!.body.y > thing.y),
  };
}

function sketch({ platforms, dangers, tick, tuning, players }: ClimbRun): SketchedThing[] {
  const { fight } = players[0]!;
  const attacks = fight ? [fight, ...fight.drops] : [];
  const there = platforms.filter((platform) => !isGoneFor(platform, 0) && !isAway(platform, tick, tuning));
  return [
    ...there.map((platform): SketchedThing => {
      const look = PLATFORM_RULES[platform.kind].bounces ? "target" : "fragile";
      return { ...platform, id: `${platform.id}`, look };
    }),
    ...dangers
      .filter(({ beatenAt }) => beatenAt >= tick)
      .map((danger): SketchedThing => ({ ...danger, id: `${danger.id}`, look: "danger" })),
    ...attacks.map(({ x, y, width, height }, i): SketchedThing => ({
      x,
      y,
      width,
      height,
      id: `attack ${i}`,
      look: "danger",
    })),
  ];
}

/** The scenery goes by the mist's line, which is some way under the climber. */
function zoneAt(metres: number): number {
  return Math.floor(riseAtPace(Math.max(0, metres - RULESET_2.tuning.lossDepth), PACE) / ZONE_HEIGHT);
}

export const CLIMB_TRAINING: Training<ClimbRun> = {
  medals: [50, 150, 400, 1000],
  isCheckpoint: (run) => run.tick === 0 || hasJustBounced(run),
  isPast(run, start) {
    if (run.players[0]!.fight) return run.tick > start.tick + DODGE_TICKS;
    const isHigher = run.players[0]!.body.y > start.players[0]!.body.y + 0.5;
    return run.outcome === "finished" || (hasJustBounced(run) && isHigher);
  },
  sketch,
  hazardAhead,
  bestDistance: ({ peaks }) => peaks.height ?? 0,
  zones: {
    at: zoneAt,
    startOf(zone) {
      let screen = 0;
      while (zoneAt(screen * RULESET_2.tuning.screenHeight) < zone) screen++;
      return screen;
    },
  },
};
