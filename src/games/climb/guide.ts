import { DEPTHS } from "../../scene/depths";
import { FISH } from "../../scene/fish";
import type { GuideEntry } from "../definition";
import type { Guide } from "../presentation";
import type { PlatformKind } from "./rules/entities";
import { withTraits, type ClimbModels, type PropName } from "./view/models";
import { LOOKS } from "./view/platforms";

const PLATFORMS: Record<PlatformKind, [name: string, line: string]> = {
  plain: ["Platform", "Skip one, or stomp a monster, to build a combo."],
  moving: ["Ferry", "Goes to and fro."],
  breaking: ["Cracked", "Gives no bounce."],
  vanishing: ["Loose", "Gives one bounce."],
  ledge: ["Ledge", "Solid from below and from the side."],
  blinking: ["Blinker", "Goes when its last lamp does, and comes back."],
};

const PROPS: Record<PropName, [name: string, line: string]> = {
  spring: ["Spring", "Nearly doubles a bounce."],
  trampoline: ["Trampoline", "A short flight, in which nothing harms you."],
  jetpack: ["Jetpack", "A long one."],
  feather: ["Feather", "One jump in the air."],
  monster: ["Monster", "Stomp it, throw at it, or go round."],
  chaser: ["Chaser", "Follows you from above."],
  shielded: ["Shielded", "Snowballs bounce off. Stomp it, or wait."],
  spiky: ["Spiky", "Cannot be stomped. Throw at it."],
  ufo: ["Snatcher", "Cannot be beaten. Wait for its beam to pass."],
  hole: ["Whirl", "Cannot be beaten. Go round."],
};

export function climbGuide(themed: ClimbModels): Guide {
  const models = withTraits(themed);
  const platforms = Object.entries(PLATFORMS).map(([kind, [name, line]]): GuideEntry => {
    const pose = {
      width: 2.1,
      height: kind === "ledge" ? 0.7 : 0.5,
      seed: 5,
      heading: 1,
      gone: 0,
      time: 0,
      left: 0.4,
      look: null,
    };
    return {
      id: kind,
      name,
      line,
      draw: ({ slabs }, x, y) => LOOKS[kind as PlatformKind](slabs, { ...pose, x, y: y + 1.15 }),
    };
  });
  const props = Object.entries(PROPS).map(([kind, [name, line]]): GuideEntry => ({
    id: kind,
    name,
    line,
    draw: ({ figures }, x, y) => figures.add(models[kind as PropName], DEPTHS.props).show(x, y + 0.7, 1.4),
  }));
  const fish: GuideEntry = {
    id: "fish",
    name: "Fish",
    line: "Take every one in a level for a star.",
    draw: ({ figures }, x, y) => figures.add(FISH, DEPTHS.props).show(x, y + 1, 1.2),
  };
  return {
    intro:
      "The penguin bounces by itself. Steer it up, and leave by one side to enter by the other. Keep moving, or the mist rises.",
    controls: [
      {
        action: "Steer",
        screen: "Hold a side, or tilt",
        keys: ["left1", "right1", "left2", "right2"],
        gamepad: "Stick",
      },
      { action: "Throw", screen: "Snowball button", keys: ["act1", "act2"], gamepad: { button: "A" } },
      { action: "Feather jump", screen: "Arrows button", keys: ["tap1", "tap2"], gamepad: { button: "X" } },
      { action: "Two players", screen: "A half each", keys: "A set each", gamepad: "One each" },
    ],
    entries: [...platforms, ...props, fish],
  };
}
