import type { Recording } from "../../recording/recording";

/** The name of a run's card or clip, without its extension. */
export function fileNameOf({ setup, score }: Recording): string {
  return `icejump-${setup.level ? "level" : score}`;
}
