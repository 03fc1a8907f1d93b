import { BOOSTERS, DANGERS, PLATFORMS, TRAITS, type DangerKind, type PlatformKind } from "./rules/entities";
import { USUAL_CLIMB_FEAT } from "./rules/level";
import { CLIMB_FEATS, CLIMB_RANGES, CLIMB_RULES, type ClimbLevel } from "./rules/level-schema";
import { RULESET_2 } from "./rules/ruleset-2";
import { clamp, inSteps } from "../../physics/scalar";
import type { Vector } from "../../physics/vector";
import { flag, listOf, type Brush, type Field, type GameEditor, type Selection, type Shape } from "../editor";

const { tuning } = RULESET_2;
const GAP = 2.4;
const SIDES = [-tuning.climbWidth / 2, tuning.climbWidth / 2] as const;
const PLATFORM_KINDS = Object.keys(PLATFORMS) as PlatformKind[];

const SPRITES: Record<PlatformKind | DangerKind, string> = {
  plain: "Platform",
  moving: "Ferry",
  breaking: "Cracked",
  vanishing: "Loose",
  ledge: "Ledge",
  blinking: "Blinker",
  monster: "Monster",
  hole: "Whirl",
  ufo: "Snatcher",
};

/** How to play names a booster or a trait as the level does. */
const spriteOf = (name: string): string => name[0]!.toUpperCase() + name.slice(1);

/** The finish stays above whatever is placed. */
function move(level: ClimbLevel, selection: Selection, { x, y }: Vector): Selection {
  const place = { x: inSteps(clamp(x, ...SIDES), 10), y: inSteps(clamp(y, ...CLIMB_RANGES.y), 10) };
  Object.assign(listOf(level, selection.list)[selection.index]!, place);
  level.finish = Math.min(CLIMB_RANGES.y[1], Math.max(level.finish, Math.floor(place.y + 3)));
  return selection;
}

function brush(name: string, list: string, thing: object): Brush<ClimbLevel> {
  return {
    name,
    add: (level, at) => move(level, { list, index: listOf(level, list).push({ ...thing }) - 1 }, at),
  };
}

function motionFields(range: number, speed: number): Field[] {
  return [
    { key: "range", label: "Reach", range: CLIMB_RANGES.range, step: 0.1, usual: range },
    { key: "speed", label: "Speed", range: CLIMB_RANGES.speed, step: 0.1, usual: speed },
  ];
}

function fieldsOf(level: ClimbLevel, selection: Selection | null): Field[] {
  const heights = [1, Math.min(CLIMB_RANGES.y[1], 50 * Math.ceil(level.finish / 50 + 0.5))] as const;
  if (!selection)
    return [
      { key: "finish", label: "Finish, m", range: heights, step: 1 },
      { key: "rule", label: "Rule", choices: [undefined, ...CLIMB_RULES] },
      {
        key: "feat.of",
        label: "Feat",
        choices: CLIMB_FEATS,
        names: ["few seconds", "few bounces", "few throws", "many monsters"],
      },
      { key: "feat.count", label: "Feat: how many", range: [0, heights[1]], step: 1 },
    ];
  const thing = listOf(level, selection.list)[selection.index] as { kind?: string; y: number };
  const place: Field[] = [
    { key: "x", label: "Across", range: SIDES, step: 0.1 },
    {
      key: "y",
      label: "Height",
      range: [Math.max(0.5, Math.floor(thing.y) - 4), Math.min(CLIMB_RANGES.y[1], Math.floor(thing.y) + 5)],
      step: 0.1,
    },
  ];
  const phase: Field = { key: "phase", label: "Phase", range: CLIMB_RANGES.phase, step: 0.05, usual: 0 };
  if (selection.list === "dangers")
    return [
      { key: "kind", label: "Kind", choices: DANGERS, names: DANGERS.map((kind) => SPRITES[kind]) },
      ...(thing.kind === "monster" ? [{ key: "trait", label: "Trait", choices: [undefined, ...TRAITS] }] : []),
      ...place,
      ...motionFields(thing.kind === "hole" ? 0 : tuning.patrolRange, tuning.patrolSpeed),
      phase,
    ];
  return [
    {
      key: "kind",
      label: "Kind",
      choices: [undefined, ...PLATFORM_KINDS.slice(1)],
      names: PLATFORM_KINDS.map((kind) => SPRITES[kind]),
    },
    flag("fish", "Fish"),
    { key: "booster", label: "Booster", choices: [undefined, ...BOOSTERS] },
    { key: "width", label: "Width", range: CLIMB_RANGES.width, step: 0.05 },
    ...place,
    ...(thing.kind === "moving" ? motionFields(tuning.glideRange, tuning.glideSpeed) : []),
    ...(thing.kind === "moving" || thing.kind === "blinking" ? [phase] : []),
  ];
}

export const CLIMB_EDITOR: GameEditor<ClimbLevel> = {
  blank: {
    version: 1,
    title: "My level",
    finish: 10,
    platforms: [-1, 1, -1].map((x, i) => ({ x, y: inSteps(GAP * (i + 1), 10), width: 1.8 })),
  },
  usualFeat: USUAL_CLIMB_FEAT,
  brushes: [
    ...PLATFORM_KINDS.map((kind) =>
      brush(SPRITES[kind], "platforms", {
        width: kind === "ledge" ? 3.2 : 1.8,
        ...(kind !== "plain" && { kind }),
      }),
    ),
    brush("Fish", "platforms", { width: 1.8, fish: true }),
    brush("Spring", "platforms", { width: 1.8, booster: "spring" }),
    ...DANGERS.map((kind) => brush(SPRITES[kind], "dangers", { kind })),
  ],
  legend: "The dots are a way up that a player can take.",
  gap: GAP,
  finishOf: ({ finish }) => finish,
  shapesOf: ({ platforms, dangers = [] }) => [
    ...platforms.map(({ kind = "plain", x, y, width, booster, fish, range = tuning.glideRange }, index): Shape => {
      const height = kind === "ledge" ? tuning.ledgeHeight : tuning.platformHeight;
      return {
        list: "platforms",
        index,
        x,
        y: y - height,
        width,
        height,
        sprite: SPRITES[kind],
        extras: booster ? [spriteOf(booster)] : [],
        label: "",
        fish: fish ? 0 : undefined,
        range: kind === "moving" ? range : 0,
      };
    }),
    ...dangers.map(({ kind, x, y, trait, range = kind === "hole" ? 0 : tuning.patrolRange }, index): Shape => {
      const size =
        kind === "ufo"
          ? { y: y + tuning.beamLength, width: 1.6, height: 1 }
          : { y, width: kind === "hole" ? 1.1 : 1.7, height: 1.1 };
      return {
        list: "dangers",
        index,
        x,
        ...size,
        sprite: kind === "monster" && trait ? spriteOf(trait) : SPRITES[kind],
        extras: [],
        label: "",
        range,
      };
    }),
  ],
  // A platform's place is its top, and a danger's its bottom. Each is held by its middle.
  move(level, selection, { x, y }) {
    const { kind } = listOf(level, selection.list)[selection.index] as { kind?: string };
    const lift = { ledge: 0.3, monster: -0.5, hole: -0.5, ufo: -1.5 }[kind as string] ?? 0.2;
    return move(level, selection, { x, y: y + lift });
  },
  fieldsOf,
  startOf: ({ y, height }) => y + height + 0.01,
  heightOf: (height) => height,
};
