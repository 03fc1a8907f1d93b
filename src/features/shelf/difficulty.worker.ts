import { rateLevel } from "../../games/difficulty";
import type { GameId } from "../../games/list";
import type { Level } from "../../simulation/level";

addEventListener("message", async ({ data, ports }: MessageEvent<{ mode: GameId; level: Level }>) => {
  ports[0]!.postMessage(await rateLevel(data.mode, data.level));
});
