import { levelFormatOf, type MadeLevel } from "../../games/level-file";

addEventListener("message", ({ data }: MessageEvent<MadeLevel>) =>
  postMessage(levelFormatOf(data.mode).check(data.level)),
);
