import type { InputDevices } from "../../input/devices";
import type { Records } from "../../progress/save";
import { NEVER } from "../../simulation/time";
import { inputWords } from "../../words/input";
import type { Callout, Coach } from "../definition";
import { describeControls } from "../prompts";
import { targetOf } from "./rules/dangers";
import type { Danger } from "./rules/entities";
import type { Climber, ClimbRun } from "./rules/state";
import { mistAge } from "./rules/step";
import { playWords as words } from "./words/play";

/** In metres. Steering is taught up to the first, and the edges between the next two. */
const LESSON_HEIGHTS = { steering: 10, edgesFrom: 22, edgesUntil: 34 };
/** A player whose record is this high knows how to steer. */
const LEARNT_HEIGHT = 50;
/** A player whose record is this high has met a feather. */
const FEATHER_LEARNT_HEIGHT = 300;
/** A monster this far above the feet is worth a throw. */
const THROW_RANGE = 8;

function keysOf(devices: InputDevices, player: 1 | 2): string {
  const [act, left, right] = (["act", "left", "right"] as const).map((role) => devices.keyFor(`${role}${player}`));
  const down = devices.keysFor(`tap${player}`).at(-1) ?? "";
  const { ArrowUp, ArrowLeft, ArrowRight } = inputWords.keyNames;
  if (act === ArrowUp && left === ArrowLeft && right === ArrowRight) return words.controls.arrows;
  const letters = [act, left, down, right].join("");
  return letters.length === 4 ? letters : words.controls.twoKeys(left!, right!);
}

function lessonsFor(devices: InputDevices): Record<"steer" | "throw" | "feather", string> {
  const device = devices.deviceOf(0, 1);
  if (device === "gamepad")
    return { steer: words.steer.stick, throw: words.throw.button("A"), feather: words.feather.button("X") };
  const byKeys = words.steer.keys(devices.keyFor("left2", "left1"), devices.keyFor("right2", "right1"));
  if (device === "keys")
    return {
      steer: byKeys,
      throw: words.throw.button(devices.keyFor("act2", "act1")),
      feather: words.feather.button(devices.keyFor("tap1", "tap2")),
    };
  // Whoever has a mouse has keys, which steer better.
  const steer = device === "mouse" ? byKeys : words.steer[devices.steersByTilt(1) ? "tilt" : "touch"];
  return { steer, throw: words.throw[device], feather: words.feather[device] };
}

/** Whether a snowball would be aimed at a monster that it can beat, with no other in its way. */
function hasTarget(player: Climber, run: ClimbRun): boolean {
  const target = targetOf(run, player);
  const isBetween = ({ y, beatenAt }: Danger): boolean => beatenAt === NEVER && y > player.body.y && y < target!.y;
  return target !== undefined && target.y < player.body.y + THROW_RANGE && !run.dangers.some(isBetween);
}

/** Teaches each thing as it first matters, until the player's records show that they know it. */
function createTeacher(devices: InputDevices, records: Records): Omit<Coach<ClimbRun>, "controls"> {
  const lessons = { ...lessonsFor(devices), edges: words.edges };
  const { height = 0, monsters = 0 } = records.peaks;
  function lessonFor(player: Climber, run: ClimbRun): string | null {
    const { peak, tally, flight, feather, state } = player;
    if (flight || state === "out" || player.fight) return null;
    if (monsters + tally.monsters === 0 && hasTarget(player, run)) return lessons.throw;
    if (feather && height < FEATHER_LEARNT_HEIGHT) return lessons.feather;
    if (height >= LEARNT_HEIGHT) return null;
    if (peak < LESSON_HEIGHTS.steering) return lessons.steer;
    return peak > LESSON_HEIGHTS.edgesFrom && peak < LESSON_HEIGHTS.edgesUntil ? lessons.edges : null;
  }
  return {
    phrases: Object.values(lessons),
    advise(player, run) {
      const lesson = lessonFor(player, run);
      return lesson === null ? null : { words: lesson, bright: true };
    },
  };
}

/** Warns every player while the mist rises, in place of any hint. Only a lone player is taught. */
export function createClimbCoach(devices: InputDevices, players: number, records: Records | null): Coach<ClimbRun> {
  const teacher = records && players === 1 ? createTeacher(devices, records) : null;
  const warning: Callout = { words: words.mist, bright: false };
  function warn(run: ClimbRun): Callout | null {
    return run.outcome === "playing" && mistAge(run) > 0 ? warning : null;
  }
  return {
    controls: describeControls(devices, (player) => keysOf(devices, player)),
    phrases: [warning.words, ...(teacher?.phrases ?? [])],
    advise: (player, run) => warn(run) ?? teacher?.advise(player, run) ?? null,
  };
}
