import type { MadeLevel } from "../../games/level-file";
import { CATALOG } from "../../games/catalog";

addEventListener("message", ({ data }: MessageEvent<MadeLevel>) =>
  postMessage(CATALOG[data.mode].checkLevel(data.level)),
);
