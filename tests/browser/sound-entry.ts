export { EFFECTS } from "../../src/platform/sound/effects";
export { createMixer } from "../../src/platform/sound/mixer";
export { BEATS_PER_BAR, playBar } from "../../src/platform/sound/tune";

export const THEMES = import.meta.glob("../../assets/themes/*/index.ts", { eager: true, import: "default" });
