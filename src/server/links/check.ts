import type { GameId } from "../../games/list";
import type { Recording } from "../../recording/recording";
import { isTuned } from "../../simulation/setup";
import { playClaim } from "../boards/check";

/** What the preview of a link says, as the server has verified it. */
export interface LinkSummary {
  mode: GameId;
  /** Each player's. */
  scores: number[];
  /** `stars` is 0 unless the run finished it. */
  level: { title: string; idea?: string; stars: number } | null;
  isAssisted: boolean;
  isTuned: boolean;
}

export interface CheckedLink {
  summary: LinkSummary;
  fingerprint: string | null;
  recording: string;
}

/** Any run that gives its score can have a short link, also one that belongs on no board. */
export function checkLink(claimed: Recording): CheckedLink {
  const { mode, setup } = claimed;
  const { scores, result, fingerprint, recording } = playClaim(claimed);
  const level = setup.level && { title: setup.level.title, idea: setup.level.idea, stars: result.stars };
  const summary = { mode, scores, level, isAssisted: !!setup.assist, isTuned: isTuned(setup) };
  return { summary, fingerprint, recording };
}
