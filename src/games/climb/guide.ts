import { DEPTHS } from "../../scene/depths";
import { FISH } from "../../scene/fish";
import type { Model } from "../../scene/model";
import type { GuideEntry } from "../definition";
import type { Guide } from "../presentation";
import { KINDS, PLATFORMS } from "./kinds";
import {
  BOOSTER_KINDS,
  DANGER_KINDS,
  PLATFORM_KINDS,
  PLATFORM_RULES,
  TRAIT_KINDS,
  type PlatformKind,
} from "./rules/kinds";
import { withTraits, type ClimbModels } from "./view/models";
import { guideWords as words } from "./words/guide";

type Draw = GuideEntry["draw"];

function platform(kind: PlatformKind): Draw {
  const height = PLATFORM_RULES[kind].isSolid ? 0.7 : 0.5;
  const pose = { width: 2.1, height, seed: 5, heading: 1, gone: 0, time: 0, left: 0.4, look: null };
  return ({ slabs }, x, y) => PLATFORMS[kind].look(slabs, { ...pose, x, y: y + 1.15 });
}

function prop(model: Model): Draw {
  return ({ figures }, x, y) => figures.add(model, DEPTHS.props).show(x, y + 0.7, 1.4);
}

function entry(id: keyof typeof KINDS, draw: Draw): GuideEntry {
  const { name, guide } = KINDS[id].words;
  return { id, name, line: guide, draw };
}

export function climbGuide(themed: ClimbModels): Guide {
  const models = withTraits(themed);
  return {
    intro: words.intro,
    controls: [
      { ...words.steer, keys: ["left1", "right1", "left2", "right2"] },
      { ...words.throw, keys: ["act1", "act2"], gamepad: { button: "A" } },
      { ...words.feather, keys: ["tap1", "tap2"], gamepad: { button: "X" } },
      words.twoPlayers,
    ],
    entries: [
      ...PLATFORM_KINDS.map((kind) => entry(kind, platform(kind))),
      ...[...BOOSTER_KINDS, ...DANGER_KINDS, ...TRAIT_KINDS].map((kind) => entry(kind, prop(models[kind]))),
      { id: "fish", ...words.fish, draw: prop(FISH) },
    ],
  };
}
