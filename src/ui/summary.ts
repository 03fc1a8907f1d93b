import type { StackRun } from "../modes/stack/state";
import type { Progress } from "../play/progress";
import { TICK_MS } from "../rules/time";

/** The results in words, for the card to draw and a screen reader to say. */
export interface Summary {
  title: string;
  score: number;
  isRecord: boolean;
  standing: string;
  verdict: string;
}

export function summarise(run: StackRun, { isRecord, best, toBeat }: Progress): Summary {
  const { score, tapError } = run.players[0]!;
  const error = Math.round((tapError ?? 0) * TICK_MS);
  return {
    title: isRecord ? "New record!" : "Score",
    score,
    isRecord,
    standing: isRecord && toBeat > 0 ? `Your best was ${toBeat}` : `Best ${best}`,
    verdict:
      tapError === null ? "No tap for that block" : `Last tap: ${Math.abs(error)} ms ${error < 0 ? "early" : "late"}`,
  };
}

export function inWords({ title, score, standing, verdict }: Summary): string {
  return `Game over. ${title} ${score}. ${standing}. ${verdict}.`;
}
