import { BLOCKS } from "./kinds";
import { isSituation } from "./rules/feats";
import type { StackFeat, StackLevel } from "./rules/level-schema";
import { USUAL_STACK_FEAT } from "./rules/rewards";
import { featWords as words } from "./words/feats";

function describeWhere(on: StackFeat["on"]): string {
  if (on === undefined) return "";
  if (isSituation(on)) return words.situations[on];
  return words.onKind(on === "plain" ? words.plainKind : BLOCKS[on].words.name);
}

export default function describeFeat({ feat = USUAL_STACK_FEAT }: StackLevel): string {
  const { count, landing, on, inRow = false, atMost } = feat;
  const [counted, where] = [words.landings[landing], describeWhere(on)];
  return atMost ? words.limit(counted, count, where) : words.target(counted, count, inRow, where);
}
