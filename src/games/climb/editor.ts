import { DANGERS, KINDS, PLATFORMS } from "./kinds";
import { ARENA_HEIGHT, clearAbove, lacksLedge, ledgeAt, LOW } from "./rules/arena";
import { planDanger } from "./rules/course";
import { BOSS_RULES } from "./rules/fight";
import { CLIMB_BOSSES, type ClimbBoss } from "./rules/fight/state";
import {
  BOOSTER_KINDS,
  DANGER_KINDS,
  DANGER_RULES,
  PLATFORM_KINDS,
  PLATFORM_RULES,
  TRAIT_KINDS,
  type DangerKind,
  type PlatformKind,
} from "./rules/kinds";
import { USUAL_CLIMB_FEAT } from "./rules/level";
import { CLIMB_RANGES, type ClimbFeat, type ClimbLevel } from "./rules/level-schema";
import { RULESET_2 } from "./rules/ruleset-2";
import { clamp, inSteps } from "../../physics/scalar";
import type { Vector } from "../../physics/vector";
import { LEVEL_VERSION } from "../../simulation/level";
import {
  choice,
  flag,
  listOf,
  setFight,
  type Brush,
  type Field,
  type GameEditor,
  type Selection,
  type Shape,
} from "../editor";
import { editorWords as words } from "./words/editor";
import { describeFault } from "./words/faults";
import { guideWords } from "./words/guide";

const { tuning } = RULESET_2;
const GAP = 2.4;
const SIDES = [-tuning.climbWidth / 2, tuning.climbWidth / 2] as const;

type LevelPlatform = ClimbLevel["platforms"][number];
type LevelDanger = NonNullable<ClimbLevel["dangers"]>[number];

const nameOf = (kind: keyof typeof KINDS): string => KINDS[kind].words.name;
const namesOf = (kinds: readonly (keyof typeof KINDS)[]): Record<string, string> =>
  Object.fromEntries(kinds.map((kind) => [kind, nameOf(kind)]));
const usualRangeOf = (kind: DangerKind): number => planDanger(kind, 0, 0, 0, tuning).range;

function highestIn({ fight }: ClimbLevel): number {
  return fight ? ARENA_HEIGHT : CLIMB_RANGES.y[1];
}

/** The finish stays above whatever is placed. */
function move(level: ClimbLevel, selection: Selection, { x, y }: Vector): Selection {
  const place = { x: inSteps(clamp(x, ...SIDES), 10), y: inSteps(clamp(y, CLIMB_RANGES.y[0], highestIn(level)), 10) };
  Object.assign(listOf(level, selection.list)[selection.index]!, place);
  if (!level.fight) level.finish = Math.min(CLIMB_RANGES.y[1], Math.max(level.finish, Math.floor(place.y + 3)));
  return selection;
}

function brush(sprite: string, name: string, list: string, thing: object): Brush<ClimbLevel> {
  return {
    sprite,
    name,
    add: (level, at) => move(level, { list, index: listOf(level, list).push({ ...thing }) - 1 }, at),
  };
}

function motionFields(range: number, speed: number): Field[] {
  return [
    { key: "range", label: words.fields.range, range: CLIMB_RANGES.range, step: 0.1, usual: range },
    { key: "speed", label: words.fields.speed, range: CLIMB_RANGES.speed, step: 0.1, usual: speed },
  ];
}

function fieldsOf(level: ClimbLevel, selection: Selection | null): Field[] {
  const heights = [1, Math.min(CLIMB_RANGES.y[1], 50 * Math.ceil(level.finish / 50 + 0.5))] as const;
  if (!selection)
    return [
      ...(level.fight ? [] : [{ key: "finish", label: words.fields.finish, range: heights, step: 1 }]),
      choice(
        "rule",
        words.fields.rule,
        words.rules satisfies Record<NonNullable<ClimbLevel["rule"]>, string>,
        words.none,
      ),
      choice("feat.of", words.fields["feat.of"], words.feats satisfies Record<ClimbFeat["of"], string>),
      {
        key: "feat.count",
        label: words.fields["feat.count"],
        range: [0, Math.max(heights[1], level.feat?.count ?? 0)],
        step: 1,
      },
    ];
  const thing = listOf(level, selection.list)[selection.index] as LevelPlatform | LevelDanger;
  const place: Field[] = [
    { key: "x", label: words.fields.x, range: SIDES, step: 0.1 },
    {
      key: "y",
      label: words.fields.y,
      range: [
        Math.max(0.5, Math.floor(thing.y) - 4),
        Math.min(Math.max(highestIn(level), thing.y), Math.floor(thing.y) + 5),
      ],
      step: 0.1,
    },
  ];
  const phase: Field = { key: "phase", label: words.fields.phase, range: CLIMB_RANGES.phase, step: 0.05, usual: 0 };
  if (selection.list === "dangers") {
    const { kind } = thing as LevelDanger;
    const trait = choice("trait", words.fields.trait, namesOf(TRAIT_KINDS), words.none);
    return [
      choice("kind", words.fields.kind, namesOf(DANGER_KINDS)),
      ...(DANGER_RULES[kind].canBeBeaten ? [trait] : []),
      ...place,
      ...motionFields(usualRangeOf(kind), tuning.patrolSpeed),
      phase,
    ];
  }
  const { moves, timeLeft } = PLATFORM_RULES[(thing as LevelPlatform).kind ?? "plain"];
  return [
    choice("kind", words.fields.kind, namesOf(PLATFORM_KINDS.slice(1)), nameOf("plain")),
    flag("fish", words.fields.fish),
    choice("booster", words.fields.booster, namesOf(BOOSTER_KINDS), words.none),
    { key: "width", label: words.fields.width, range: CLIMB_RANGES.width, step: 0.05 },
    ...place,
    ...(moves ? motionFields(tuning.glideRange, tuning.glideSpeed) : []),
    ...(moves || timeLeft ? [phase] : []),
  ];
}

function platformBrush(kind: PlatformKind): Brush<ClimbLevel> {
  return brush(kind, nameOf(kind), "platforms", { width: PLATFORMS[kind].newWidth, ...(kind !== "plain" && { kind }) });
}

function platformShape(platform: LevelPlatform, index: number): Shape {
  const { kind = "plain", x, y, width, booster, fish, range = tuning.glideRange } = platform;
  const height = PLATFORM_RULES[kind].height(tuning);
  return {
    list: "platforms",
    index,
    x,
    y: y - height,
    width,
    height,
    sprite: kind,
    extras: booster ? [booster] : [],
    label: "",
    fish: fish ? 0 : undefined,
    range: PLATFORM_RULES[kind].moves ? range : 0,
  };
}

function dangerShape({ kind, x, y, trait, range = usualRangeOf(kind) }: LevelDanger, index: number): Shape {
  const { hasBeam, canBeBeaten } = DANGER_RULES[kind];
  const sprite = (canBeBeaten && trait) || kind;
  const bottom = y + (hasBeam ? tuning.beamLength : 0);
  return { list: "dangers", index, x, y: bottom, ...DANGERS[kind].size, sprite, extras: [], label: "", range };
}

/** A course keeps only what is low enough for an arena. An arena that becomes a course ends above its highest platform. */
function chooseBoss(level: ClimbLevel, boss: ClimbBoss | null): void {
  if (boss && !level.fight) clearAbove(level, LOW);
  // Any other platform can keep the climber from getting under a ledge in time.
  if (boss === "puffin" && !level.fight) level.platforms = level.platforms.filter(({ kind }) => kind === "ledge");
  if (boss && lacksLedge(level, boss)) level.platforms.push(ledgeAt(level.platforms.some(({ x }) => x > 0) ? -1 : 1));
  if (boss) level.finish = ARENA_HEIGHT;
  else if (level.fight) level.finish = Math.floor(Math.max(0, ...level.platforms.map(({ y }) => y)) + 3);
  setFight(level, boss);
}

export const CLIMB_EDITOR: GameEditor<ClimbLevel> = {
  blank: {
    version: LEVEL_VERSION,
    ruleset: RULESET_2.id,
    title: words.blankTitle,
    finish: 10,
    platforms: [-1, 1, -1].map((x, i) => ({ x, y: inSteps(GAP * (i + 1), 10), width: 1.8 })),
  },
  usualFeat: USUAL_CLIMB_FEAT,
  get brushes() {
    return [
      ...PLATFORM_KINDS.map(platformBrush),
      brush("fish", guideWords.fish.name, "platforms", { width: PLATFORMS.plain.newWidth, fish: true }),
      brush("spring", nameOf("spring"), "platforms", { width: PLATFORMS.plain.newWidth, booster: "spring" }),
      ...DANGER_KINDS.map((kind) => brush(kind, nameOf(kind), "dangers", { kind })),
    ];
  },
  legendOf: ({ fight }) => (fight ? words.arenaLegend : words.legend),
  gap: GAP,
  picture: { size: 8.2, spread: 0.75 },
  bosses: CLIMB_BOSSES,
  chooseBoss,
  describeNeeds: (boss: ClimbBoss) => words.needs[boss],
  describeSize: ({ finish, fight }) => (fight ? words.arenaSize : words.size(Math.round(finish))),
  finishOf: ({ finish, fight }) => (fight ? null : finish),
  moveFinish(level, y) {
    level.finish = clamp(Math.round(y), 1, highestIn(level));
  },
  bossHeightOf: ({ fight }) => BOSS_RULES[fight!.boss].home,
  bandsOf: ({ fight }) => (fight ? [{ y: 0, height: ARENA_HEIGHT, label: words.arena }] : []),
  shapesOf: ({ platforms, dangers = [] }) => [...platforms.map(platformShape), ...dangers.map(dangerShape)],
  // The board holds a thing by its middle, but a level gives a platform's top and a danger's bottom.
  move(level, selection, { x, y }) {
    const thing = listOf(level, selection.list)[selection.index] as LevelPlatform | LevelDanger;
    const shape =
      selection.list === "dangers" ? dangerShape(thing as LevelDanger, 0) : platformShape(thing as LevelPlatform, 0);
    return move(level, selection, { x, y: y + thing.y - (shape.y + shape.height / 2) });
  },
  fieldsOf,
  startOf: ({ fight }, { y, height }) => (fight ? null : y + height + 0.01),
  heightOf: (height) => height,
  describeFault,
};
