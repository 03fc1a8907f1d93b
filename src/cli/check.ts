import { openAsBlob } from "node:fs";
import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { CATALOG } from "../games/catalog";
import { levelFormatOf, readLevelFile, type MadeLevel } from "../games/level-file";
import { findRecordingText } from "../recording/link";
import { readRecording } from "../games/recordings";
import { createBench, describeCure, findCure, forCureTime } from "../simulation/cure";

async function readSource(source: string): Promise<Omit<MadeLevel, "run">> {
  const found = await stat(source).catch(() => null);
  if (found?.isFile()) return readLevelFile(new File([await openAsBlob(source)], basename(source)));
  const text = findRecordingText(source);
  if (text === null) throw new Error(`“${source.slice(0, 80)}” is neither a file nor a link to a level.`);
  const { mode, setup } = readRecording(text);
  if (!setup.level) throw new Error("This link holds a run on an endless course, and no level.");
  return { mode, level: setup.level };
}

/** Prints whether a level is fair, where it is not, and a cure for its first fault. Throws, with the reason, if it is invalid. */
export async function checkLevel(source: string): Promise<void> {
  const { mode, level } = await readSource(source);
  const { check, describeFault } = levelFormatOf(mode);
  const verdict = check(level);
  const { faults } = verdict;
  console.log(faults.length === 0 ? "Fair: all three stars can be won." : "Not fair.");
  for (const fault of faults) console.log(describeFault(fault));
  if (faults.length === 0) return;
  process.exitCode = 1;
  const bench = createBench(CATALOG[mode], forCureTime(Date.now));
  const cure = findCure(bench, level, verdict);
  console.log(cure ? `A cure for the first fault: ${describeCure(bench.format, cure)}.` : "No cure was found.");
}
