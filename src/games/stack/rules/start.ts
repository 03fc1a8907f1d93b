import { createBody } from "../../../physics/body";
import { createContacts, SKIN } from "../../../physics/slide";
import { createContact } from "../../../physics/sweep";
import { vector } from "../../../physics/vector";
import { newRun } from "../../../simulation/define-rules";
import type { Conditions } from "../../../simulation/ruleset";
import type { Setup } from "../../../simulation/setup";
import { ticksIn } from "../../../simulation/time";
import { BLOCK_RULES } from "./kinds";
import type { Stacker, StackRun } from "./state";
import { REMEMBERED, stackBlock, type Tower } from "./tower";

type Start = Pick<Setup, "players" | "from" | "lessons" | "assist">;

export function createRun(setup: Start, conditions: Conditions<StackRun>): StackRun {
  const players = Array.from({ length: setup.players }, () => createStacker(setup, conditions));
  return newRun<StackRun>(conditions, players);
}

function createStacker({ from, lessons, assist }: Start, { tuning, course }: Conditions<StackRun>): Stacker {
  const tower: Tower = [];
  for (let index = Math.max(0, from - REMEMBERED); index < from; index++) {
    const { width, kind } = course.blockAt(index);
    stackBlock(tower, index, { x: 0, width: BLOCK_RULES[kind].isPair ? 2 * width : width, kind });
  }
  const body = createBody(0, from * tuning.blockHeight + SKIN, tuning.feetWidth, tuning.bodyHeight);
  body.gravity.y = -tuning.gravity;
  return {
    body,
    previous: vector(body.x, body.y),
    state: "idle",
    finished: false,
    score: from,
    tower,
    plan: course.blockAt(from),
    block: null,
    passed: 0,
    leaving: null,
    lead: 0,
    lean: 0,
    shift: 0,
    slide: 0,
    fish: 0,
    forgiven: 0,
    wait: ticksIn(tuning.firstWait),
    canJump: false,
    lessons,
    practising: false,
    wasEarly: false,
    centreTick: 0,
    tapError: null,
    feat: 0,
    streak: 0,
    shields: assist?.shields ?? 0,
    freeBlocks: 0,
    lifted: 0,
    boostDue: 0,
    tally: { blocks: 0, perfects: 0, streak: 0, boosts: 0, saves: 0 },
    resting: false,
    contacts: createContacts(),
    blockContact: createContact(),
  };
}
