import { climb } from "../src/games/climb/rules";
import type { ClimbLevel } from "../src/games/climb/rules/level-schema";
import { writeRecording } from "../src/recording/write";
import { randomFor } from "../src/simulation/random";
import { record } from "./record";

/** A finished run of nearly 500 kB, on a legal level that is mostly out of reach. Each `variant` has its own board. */
export function largeLevelRun(variant: number): string {
  const random = randomFor(1, 0);
  const thing = (index: number): Record<"x" | "y" | "range" | "speed" | "phase", number> => ({
    x: 12 * random() - 6,
    y: 100 + index + random(),
    range: 4 * random(),
    speed: 1 + random(),
    phase: random(),
  });
  const level: ClimbLevel = {
    version: 1,
    title: `Large ${variant}`,
    finish: 1 + variant / 1e6,
    platforms: Array.from({ length: 4000 }, (_, i) => ({ ...thing(i), width: 1 + random() })),
    dangers: Array.from({ length: 2100 }, (_, i) => ({ ...thing(i), kind: "monster" })),
  };
  const text = writeRecording(record(climb, "", () => false, { level }));
  if (text === null) throw new Error("The level is too large for a recording.");
  return text;
}
