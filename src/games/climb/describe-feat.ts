import { USUAL_CLIMB_FEAT } from "./rules/level";
import type { ClimbLevel } from "./rules/level-schema";
import { featWords } from "./words/feats";

export default function describeFeat({ feat: { of, count } = USUAL_CLIMB_FEAT }: ClimbLevel): string {
  return featWords[of](count);
}
