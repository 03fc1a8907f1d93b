import { CLIMB_SOUNDS } from "../../src/games/climb/sounds";
import { SOUNDS } from "../../src/audio/effects";
import { STACK_SOUNDS } from "../../src/games/stack/sounds";
import { BOSSES as CLIMB_BOSSES } from "../../src/games/climb/bosses";
import { BOSSES as STACK_BOSSES } from "../../src/games/stack/bosses";

export { createMixer } from "../../src/audio/mixer";
export { BEATS_PER_BAR, playBar } from "../../src/audio/tune";

export const THEMES = import.meta.glob("../../assets/themes/*/index.ts", { eager: true, import: "default" });
export const EFFECTS = { ...SOUNDS, ...STACK_SOUNDS, ...CLIMB_SOUNDS };
export const BOSSES = { ...STACK_BOSSES, ...CLIMB_BOSSES };
