import { climb } from "../../src/games/climb/rules";
import { stack } from "../../src/games/stack/rules";
import { JUMP, NO_INPUT, STEER_LEVELS, steerTo, THROW } from "../../src/simulation/input";
import { randomFor } from "../../src/simulation/random";
import { createSetup } from "../../src/simulation/setup";
import { box, fields, hashOf } from "./fingerprint";

// What each released kind does when it is played, in a small level that holds nothing else.

const event = fields("type x y amount");
const TICKS = 720;

/** Every event, and a sample of where the player and the things are. */
function play(rules, level, inputFor, things, lessons = 0) {
  const run = rules.start(createSetup(2, { lessons, level: { version: 1, title: "", ...level } }));
  const [player] = run.players;
  const seen = [];
  while (run.tick < TICKS) {
    rules.step(run, [inputFor(run)]);
    if (run.events.length > 0 || run.tick % 20 === 0)
      seen.push([run.tick, run.events.map(event), box(player.body), player.score, things(run).map(box)]);
  }
  return seen;
}

/** Taps some ticks late for everything that comes. */
function playBlock(own, lessons) {
  const level = { blocks: [own, own, {}].map((block) => ({ side: -1, width: 1.3, speed: 4.4, ...block })) };
  return [-50, -6, 0, 9, Infinity].map((late) => {
    const tap = ({ players: [{ block }] }) => (block && block.age >= block.centreTap + late ? JUMP : NO_INPUT);
    return play(stack, level, tap, ({ players }) => [players[0].block], lessons);
  });
}

/** Steers and throws at random. */
function playAmong(things) {
  return Array.from({ length: 10 }, (_, index) => {
    const random = randomFor(1, index);
    const act = () => steerTo(Math.round(STEER_LEVELS * (2 * random() - 1))) | (random() < 0.2 ? THROW : NO_INPUT);
    const inputFor = ({ tick }) => (tick % 30 === 29 ? act() : NO_INPUT);
    return play(climb, { finish: 60, platforms: [], ...things }, inputFor, (run) => [...run.platforms, ...run.dangers]);
  });
}

const playPlatforms = (own) =>
  playAmong({ platforms: [-3, 0, 3].map((x, i) => ({ x, y: 2 + 0.3 * i, width: 1.8, ...own })) });
const playDangers = (own) =>
  playAmong({
    dangers: [
      { x: -3, y: 0.5, range: 0 },
      { x: 3, y: 0.5, range: 0 },
      { x: 0, y: 6 },
    ].map((place) => ({ ...place, ...own })),
  });

const casesOf = (mode, names, played) =>
  names.split(" ").map((name) => [`${mode} 2, kind ${name}`, () => hashOf(played(name))]);

/** By name, the function that works out each pinned hash. */
export const KINDS = Object.fromEntries([
  ...casesOf("stack", "plain golden narrow hesitant speeder slippery springy pincer", (kind) => playBlock({ kind })),
  ...casesOf("stack", "seal snowball decoy", (kind) => playBlock({ before: [kind] })),
  ...casesOf("stack", "head tail", (wind) => playBlock({ wind })),
  ...casesOf("stack", "volley", () => playBlock({ volley: true, before: ["decoy"] })),
  ...casesOf("stack", "taught", () => [0, 1].map((lessons) => playBlock({}, lessons))),
  ...casesOf("climb", "plain moving breaking vanishing ledge blinking", (kind) => playPlatforms({ kind })),
  ...casesOf("climb", "spring trampoline feather jetpack", (booster) => playPlatforms({ booster })),
  ...casesOf("climb", "monster hole ufo", (kind) => playDangers({ kind })),
  ...casesOf("climb", "chaser shielded spiky", (trait) => playDangers({ kind: "monster", trait })),
]);
