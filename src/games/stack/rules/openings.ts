import { PHASES } from "../../../simulation/fight";
import { BOSS_RULES } from "./fight";
import type { StackBoss } from "./fight/state";
import type { LevelBlock, StackLevel } from "./level-schema";

// An opening is what a block needs, if it is to give the player a chance to hurt a boss.

/** The polar bear's hardest hit needs this many flags in a row, in a wind from one side. */
const GALE_BLOCKS = 3;

/** Most kinds of block are fair at this size, and leave time to aim for either end. */
export const EASY = { speed: 4.3, width: 1.3 };
/** With a smaller perfect zone, the blocks of a rally with the walrus become too fast to kick. */
const RALLY_ZONE = 0.4;

export function phaseOf({ phase = 1 }: LevelBlock): number {
  return phase;
}

export function hasOpening(block: LevelBlock, boss: StackBoss): boolean {
  const { before = [], ...fields } = BOSS_RULES[boss].opening as Partial<LevelBlock>;
  // A fish lures from either end, and a wind blows from either side.
  const hasField = (key: string): boolean => (key === "kind" ? block.kind === fields.kind : key in block);
  return before.every((kind) => block.before?.includes(kind) && !block.volley) && Object.keys(fields).every(hasField);
}

export function giveOpening(block: LevelBlock, boss: StackBoss): void {
  // A block of a volley has no obstacles.
  delete block.volley;
  Object.assign(block, JSON.parse(JSON.stringify(BOSS_RULES[boss].opening)));
}

/** Gives the last blocks of a script the wind that the polar bear's hardest hit needs. */
export function giveGale(script: readonly LevelBlock[]): void {
  const gale = script.slice(-GALE_BLOCKS);
  for (const block of gale) {
    giveOpening(block, "bear");
    block.side = gale[0]!.side;
  }
}

/** Shares out a course's blocks among the phases, in order. */
export function splitIntoPhases({ blocks }: StackLevel): void {
  blocks.forEach((block, index) => {
    const phase = 1 + Math.floor((index * Math.min(PHASES, blocks.length)) / blocks.length);
    delete block.volley;
    block.phase = phase > 1 ? (phase as LevelBlock["phase"]) : undefined;
  });
}

/** A script's last block, unless it has something of its own that an opening could spoil. Then a new one follows it. */
function spareBlockOf({ blocks }: StackLevel, script: readonly LevelBlock[]): LevelBlock {
  const last = script.at(-1)!;
  if (!last.fish && !last.before?.length && (last.kind ?? "plain") === "plain") return last;
  const added: LevelBlock = { side: last.side === 1 ? -1 : 1, ...EASY, phase: last.phase };
  blocks.splice(blocks.indexOf(last) + 1, 0, added);
  return added;
}

/** Sees to it that a boss can be hurt in every phase. Openings come last, so that no phase is over before its blocks are. */
export function openEveryPhase(level: StackLevel, boss: StackBoss): void {
  const { blocks, perfectRange = 0 } = level;
  if (boss === "walrus") level.perfectRange = Math.max(perfectRange, RALLY_ZONE);
  for (const phase of new Set(blocks.map(phaseOf))) {
    const script = blocks.filter((block) => phaseOf(block) === phase);
    if (boss === "bear") {
      giveGale(script);
      for (const block of script.slice(-GALE_BLOCKS)) Object.assign(block, EASY);
    } else if (!script.some((block) => hasOpening(block, boss))) giveOpening(spareBlockOf(level, script), boss);
  }
}
