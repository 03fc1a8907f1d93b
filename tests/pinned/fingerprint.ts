import { CATALOG } from "../../src/games/catalog";
import { readRecording } from "../../src/games/recordings";
import { hashText } from "../../src/simulation/random";
import { Timeline } from "../../src/simulation/timeline";

// Hashes of what a ruleset does. Each names the fields that it covers, so the state can gain others.

const TICKS_PER_HASH = 1200;
/** A run is followed this far past its end, to cover the fall. */
const TICKS_AFTER_END = 600;

export const fields = (names) => (object) => object && names.split(" ").map((name) => object[name]);
export const box = fields("x y width height");
const event = fields("type player x y amount");
const stacker = fields("streak shields freeBlocks canJump lessons tapError");
const stackTally = fields("blocks perfects streak boosts saves golden narrow hesitant speeder");
const climber = fields("peak feather cloud ending");
const climbTally = fields("height platforms monsters flights");

const STATE = {
  stack: ({ players }) =>
    players.map((player) => [stacker(player), stackTally(player.tally).map((count) => count ?? 0), box(player.block)]),
  climb: ({ players, line, platforms, dangers }) => [
    players.map((player) => [climber(player), climbTally(player.tally), player.snowballs.map(box)]),
    line,
    platforms.map(box),
    dangers.map(box),
  ],
};

const mix = (hash, value) => hashText(hash + JSON.stringify(value));

export const hashOf = (value) => (hashText(JSON.stringify(value)) >>> 0).toString(36);

/** Plays a recording with some changes to its tuning. Gives a hash for each ten seconds. */
export function fingerprintRun(text, changes = {}) {
  const { mode, setup, log, ticks } = readRecording(text);
  const timeline = new Timeline(CATALOG[mode].rules, { ...setup, changes }, log);
  const hashes = [];
  for (let hash = 0; timeline.run.tick < ticks + TICKS_AFTER_END;) {
    timeline.step();
    const { run } = timeline;
    if (run.events.length > 0 || run.tick % 30 === 0) {
      const bodies = run.players.map(({ score, state, body }) => [
        score,
        state,
        box(body),
        body.velocity.x,
        body.velocity.y,
      ]);
      hash = mix(hash, [run.tick, run.events.map(event), bodies, STATE[mode](run)]);
    }
    if (run.tick % TICKS_PER_HASH === 0 || run.tick === ticks + TICKS_AFTER_END) hashes.push((hash >>> 0).toString(36));
  }
  return hashes.join(" ");
}
