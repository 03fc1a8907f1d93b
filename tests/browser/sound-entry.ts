import { CLIMB_SOUNDS } from "../../src/platform/sound/climb";
import { SOUNDS } from "../../src/platform/sound/effects";
import { STACK_SOUNDS } from "../../src/platform/sound/stack";

export { createMixer } from "../../src/platform/sound/mixer";
export { BEATS_PER_BAR, playBar } from "../../src/platform/sound/tune";

export const THEMES = import.meta.glob("../../assets/themes/*/index.ts", { eager: true, import: "default" });
export const EFFECTS = { ...SOUNDS, ...STACK_SOUNDS, ...CLIMB_SOUNDS };
