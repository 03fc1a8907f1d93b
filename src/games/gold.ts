import type { Recording } from "../recording/recording";
import { recordingWords } from "../words/recordings";
import type { BuiltInLevel } from "./levels";
import { readRecording } from "./recordings";

/** By the id of a level, the text of a recording that leaves out the level itself. `npm run ghosts` makes them. */
const files = import.meta.glob<Record<string, string>>("./*/gold-ghosts.json", { import: "default" });

export function hasGoldGhosts({ mode }: BuiltInLevel): boolean {
  return `./${mode}/gold-ghosts.json` in files;
}

/** Downloads the ghosts of the level's game. Null if the level has none. */
export async function loadGoldGhost({ id, mode, level }: BuiltInLevel): Promise<Recording | null> {
  const text = (await files[`./${mode}/gold-ghosts.json`]?.())?.[id];
  if (!text) return null;
  const run = readRecording(text);
  return { ...run, setup: { ...run.setup, level }, name: recordingWords.goldGhost, outfit: "crown" };
}
