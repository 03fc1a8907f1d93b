import { judgeContact } from "../../../physics/corner";
import { SKIN } from "../../../physics/slide";
import { dot, vector } from "../../../physics/vector";
import { emit } from "../../../simulation/events";
import { TICK } from "../../../simulation/time";
import { countBounce } from "./combo";
import { BOOSTER_RULES, PLATFORM_RULES } from "./kinds";
import { launch, touches } from "./motion";
import type { Climber, ClimbRun } from "./state";
import { FLOOR_ID, isAway, isGoneFor, topOf, wrap, type Platform } from "./entities";

/** A contact with a ledge that is slower than this is the climber leaning on it, and makes no sound. */
const SOFTEST_BUMP = 2;

/** Most platforms are one-way: they stop only feet that fall on their top. */
export function collideWithPlatforms(run: ClimbRun, player: Climber, index: number): void {
  const { body, previous } = player;
  const { platforms } = run;
  // From the top down, so that a fast fall meets the upper of two first.
  for (let i = platforms.length - 1; i >= 0; i--) {
    const platform = platforms[i]!;
    if (platform.y > previous.y + 3 * body.height) continue;
    if (topOf(platform) < body.y - run.tuning.pickupHeight || topOf(platform) < run.line) break;
    if (platform.booster && pickUp(run, player, platform, 1 << index)) return;
    const { isSolid } = PLATFORM_RULES[platform.kind];
    if ((body.y >= previous.y && !isSolid) || isGoneFor(platform, index) || isAway(platform, run.tick, run.tuning))
      continue;
    if (!touches(run, player, platform)) continue;
    const verdict = judgeContact(player.contact, previous.y, body.y, topOf(platform));
    if (verdict === "hit" && isSolid) bump(run, player, platform);
    if (verdict !== "land") continue;
    if (landOn(run, player, platform, 1 << index)) return;
  }
  if (player.cloud === null || body.y > player.cloud) return;
  launch(player, player.cloud, run.tuning.bounceSpeed);
  emit(run, "vanish", player, body);
}

/** Stops a climber who has met a ledge from below or from the side. */
function bump(run: ClimbRun, player: Climber, ledge: Platform): void {
  const { body, contact } = player;
  const speed = -dot(body.velocity, contact.normal);
  if (contact.normal.y < 0) {
    body.y = ledge.y - body.height - SKIN;
    body.velocity.y = 0;
  } else {
    body.x += wrap(ledge.x + contact.normal.x * ((ledge.width + body.width) / 2 + SKIN) - body.x, run.tuning);
    body.velocity.x = 0;
  }
  if (speed <= SOFTEST_BUMP) return;
  player.bumps++;
  emit(run, "bump", player, contact.point);
}

function isOverBooster({ tuning }: ClimbRun, player: Climber, platform: Platform): boolean {
  return Math.abs(wrap(platform.x - player.body.x, tuning)) < tuning.boosterReach;
}

/** Says whether it gave a bounce. */
function landOn(run: ClimbRun, player: Climber, platform: Platform, bit: number): boolean {
  const { tuning } = run;
  const { bounces, event } = PLATFORM_RULES[platform.kind];
  const top = topOf(platform);
  if (!bounces) player.cracks++;
  else if (!(platform.touchedBy & bit)) {
    player.bonus += tuning.platformPoints;
    player.tally.platforms++;
  } else if (platform.id !== FLOOR_ID) player.repeats++;
  if (bounces) countBounce(run, player, top, bit);
  if (platform.fish && !(platform.touchedBy & bit)) {
    player.tally.fish = (player.tally.fish ?? 0) + 1;
    emit(run, "fish", player, vector(platform.x, top), player.tally.fish);
  }
  platform.touchedBy |= bit;
  platform.touchedAt = run.tick;
  const booster = platform.booster && isOverBooster(run, player, platform) ? BOOSTER_RULES[platform.booster] : null;
  const speed = booster?.bounceSpeed?.(tuning) ?? tuning.bounceSpeed * (run.isSplash ? tuning.splashBounce : 1);
  if (bounces) launch(player, top, speed);
  if (booster?.onBounce) booster.onBounce(run, player, top);
  else emit(run, event, player, vector(player.body.x, top));
  return bounces;
}

/** Lets a climber who is near enough take a platform's booster. Says whether that began a flight. */
function pickUp(run: ClimbRun, player: Climber, platform: Platform, bit: number): boolean {
  const { canPickUp, onPickUp } = BOOSTER_RULES[platform.booster!];
  const above = player.body.y - topOf(platform);
  const isNear =
    above <= run.tuning.pickupHeight && above >= -player.body.height && isOverBooster(run, player, platform);
  if (!isNear || platform.takenBy & bit || !canPickUp?.(player)) return false;
  const { flight } = player;
  platform.takenBy |= bit;
  onPickUp?.(run, player);
  return player.flight !== flight;
}

/** The feather's one jump in the air. */
export function flap(run: ClimbRun, player: Climber): void {
  const { body } = player;
  player.feather = false;
  body.velocity.y = body.bounce.y = 0;
  body.jump.y = run.tuning.featherSpeed / TICK;
  emit(run, "flap", player, body);
}
