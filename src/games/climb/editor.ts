import { BOOSTERS, DANGERS, PLATFORMS, TRAITS, type DangerKind, type PlatformKind } from "./rules/entities";
import { USUAL_CLIMB_FEAT } from "./rules/level";
import { CLIMB_RANGES, type ClimbFeat, type ClimbLevel } from "./rules/level-schema";
import { RULESET_2 } from "./rules/ruleset-2";
import { clamp, inSteps } from "../../physics/scalar";
import type { Vector } from "../../physics/vector";
import { choice, flag, listOf, type Brush, type Field, type GameEditor, type Selection, type Shape } from "../editor";
import { editorWords as words } from "./words/editor";
import { describeFault } from "./words/faults";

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

const nameOf = (id: string): string => SPRITES[id as PlatformKind] ?? id[0]!.toUpperCase() + id.slice(1);

/** The finish stays above whatever is placed. */
function move(level: ClimbLevel, selection: Selection, { x, y }: Vector): Selection {
  const place = { x: inSteps(clamp(x, ...SIDES), 10), y: inSteps(clamp(y, ...CLIMB_RANGES.y), 10) };
  Object.assign(listOf(level, selection.list)[selection.index]!, place);
  level.finish = Math.min(CLIMB_RANGES.y[1], Math.max(level.finish, Math.floor(place.y + 3)));
  return selection;
}

function brush(sprite: string, list: string, thing: object): Brush<ClimbLevel> {
  return {
    sprite,
    name: nameOf(sprite),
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
      { key: "finish", label: words.fields.finish, range: heights, step: 1 },
      choice(
        "rule",
        words.fields.rule,
        words.rules satisfies Record<NonNullable<ClimbLevel["rule"]>, string>,
        words.none,
      ),
      choice("feat.of", words.fields["feat.of"], words.feats satisfies Record<ClimbFeat["of"], string>),
      { key: "feat.count", label: words.fields["feat.count"], range: [0, heights[1]], step: 1 },
    ];
  const thing = listOf(level, selection.list)[selection.index] as { kind?: string; y: number };
  const place: Field[] = [
    { key: "x", label: words.fields.x, range: SIDES, step: 0.1 },
    {
      key: "y",
      label: words.fields.y,
      range: [Math.max(0.5, Math.floor(thing.y) - 4), Math.min(CLIMB_RANGES.y[1], Math.floor(thing.y) + 5)],
      step: 0.1,
    },
  ];
  const phase: Field = { key: "phase", label: words.fields.phase, range: CLIMB_RANGES.phase, step: 0.05, usual: 0 };
  if (selection.list === "dangers")
    return [
      { key: "kind", label: words.fields.kind, choices: DANGERS, names: DANGERS.map(nameOf) },
      ...(thing.kind === "monster"
        ? [
            {
              key: "trait",
              label: words.fields.trait,
              choices: [undefined, ...TRAITS],
              names: [words.none, ...TRAITS.map(nameOf)],
            },
          ]
        : []),
      ...place,
      ...motionFields(thing.kind === "hole" ? 0 : tuning.patrolRange, tuning.patrolSpeed),
      phase,
    ];
  return [
    {
      key: "kind",
      label: words.fields.kind,
      choices: [undefined, ...PLATFORM_KINDS.slice(1)],
      names: PLATFORM_KINDS.map(nameOf),
    },
    flag("fish", words.fields.fish),
    {
      key: "booster",
      label: words.fields.booster,
      choices: [undefined, ...BOOSTERS],
      names: [words.none, ...BOOSTERS.map(nameOf)],
    },
    { key: "width", label: words.fields.width, range: CLIMB_RANGES.width, step: 0.05 },
    ...place,
    ...(thing.kind === "moving" ? motionFields(tuning.glideRange, tuning.glideSpeed) : []),
    ...(thing.kind === "moving" || thing.kind === "blinking" ? [phase] : []),
  ];
}

export const CLIMB_EDITOR: GameEditor<ClimbLevel> = {
  blank: {
    version: 1,
    title: words.blankTitle,
    finish: 10,
    platforms: [-1, 1, -1].map((x, i) => ({ x, y: inSteps(GAP * (i + 1), 10), width: 1.8 })),
  },
  usualFeat: USUAL_CLIMB_FEAT,
  get brushes() {
    return [
      ...PLATFORM_KINDS.map((kind) =>
        brush(kind, "platforms", {
          width: kind === "ledge" ? 3.2 : 1.8,
          ...(kind !== "plain" && { kind }),
        }),
      ),
      brush("fish", "platforms", { width: 1.8, fish: true }),
      brush("spring", "platforms", { width: 1.8, booster: "spring" }),
      ...DANGERS.map((kind) => brush(kind, "dangers", { kind })),
    ];
  },
  get legend() {
    return words.legend;
  },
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
        sprite: kind,
        extras: booster ? [booster] : [],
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
        sprite: kind === "monster" && trait ? trait : kind,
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
  describeFault,
};
