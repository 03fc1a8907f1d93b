import type { InputDevices } from "../../input/devices";
import type { Records } from "../../progress/save";
import { NEVER } from "../../simulation/time";
import type { Callout, Coach } from "../definition";
import { describeControls } from "../prompts";
import type { Climber, ClimbRun } from "./rules/state";

/** In metres. Steering is taught up to the first, and the edges between the next two. */
const LESSON_HEIGHTS = { steering: 10, edgesFrom: 22, edgesUntil: 34 };
/** Whoever has been this high can steer, and whoever has been this high has met a feather. */
const LEARNT_HEIGHT = 50;
const FEATHER_LEARNT_HEIGHT = 300;
/** A monster this far above the feet is worth a throw. */
const THROW_RANGE = 8;

function keysOf(devices: InputDevices, player: 1 | 2): string {
  const [act, left, right] = (["act", "left", "right"] as const).map((role) => devices.keyFor(`${role}${player}`));
  const down = devices.keysFor(`tap${player}`).at(-1) ?? "";
  if ([act, left, right].join() === "Up,Left,Right") return "arrows";
  const letters = [act, left, down, right].join("");
  return letters.length === 4 ? letters : `${left} and ${right}`;
}

function wordsFor(devices: InputDevices): Record<"steer" | "throw" | "feather", string> {
  const device = devices.deviceOf(0, 1);
  if (device === "gamepad")
    return { steer: "Steer with the stick", throw: "Press A to throw", feather: "Press X to jump" };
  const byKeys = `Steer with ${devices.keyFor("left2", "left1")} and ${devices.keyFor("right2", "right1")}`;
  if (device === "keys")
    return {
      steer: byKeys,
      throw: `Press ${devices.keyFor("act2", "act1")} to throw`,
      feather: `Press ${devices.keyFor("tap1", "tap2")} to jump`,
    };
  const verb = device === "touch" ? "Tap" : "Click";
  // Whoever has a mouse has keys, which steer better.
  const steer = device === "mouse" ? byKeys : devices.steersByTilt(1) ? "Tilt to steer" : "Hold a side to steer";
  return { steer, throw: `${verb} the snowball`, feather: `${verb} the arrows to jump` };
}

function hasMonsterAbove({ body }: Climber, { dangers }: ClimbRun): boolean {
  return dangers.some(
    ({ kind, y, beatenAt }) => kind === "monster" && beatenAt === NEVER && y > body.y && y < body.y + THROW_RANGE,
  );
}

/** Teaches a lone player each thing as it first matters, until their records show that they know it. */
export function createClimbCoach(devices: InputDevices, players: number, records: Records | null): Coach<ClimbRun> {
  const controls = describeControls(devices, (player) => keysOf(devices, player));
  if (!records || players > 1) return { controls, phrases: [], advise: () => null };

  const words = { ...wordsFor(devices), edges: "The sides join up" };
  const call = (lesson: keyof typeof words): Callout => ({ words: words[lesson], bright: true });
  const advice = { steer: call("steer"), edges: call("edges"), throw: call("throw"), feather: call("feather") };
  const { height = 0, monsters = 0 } = records.peaks;
  return {
    controls,
    phrases: Object.values(words),
    advise(player, run) {
      const { peak, tally, flight, feather, state } = player;
      if (flight || state === "out") return null;
      if (monsters + tally.monsters === 0 && hasMonsterAbove(player, run)) return advice.throw;
      if (feather && height < FEATHER_LEARNT_HEIGHT) return advice.feather;
      if (height >= LEARNT_HEIGHT) return null;
      if (peak < LESSON_HEIGHTS.steering) return advice.steer;
      return peak > LESSON_HEIGHTS.edgesFrom && peak < LESSON_HEIGHTS.edgesUntil ? advice.edges : null;
    },
  };
}
