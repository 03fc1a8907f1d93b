import { choice, flag, type Field } from "../editor";
import { BLOCKS } from "./kinds";
import { SITUATIONS, type LandingKind } from "./rules/feats";
import { BLOCK_KINDS } from "./rules/kinds";
import type { StackLevel } from "./rules/level-schema";
import { editorWords as words } from "./words/editor";

/** The editor's controls for a level's feat. */
export function featFields({ blocks, feat }: StackLevel): Field[] {
  const { fields } = words;
  const isLimit = feat?.atMost ?? false;
  return [
    choice("feat.landing", fields["feat.landing"], words.landings satisfies Record<LandingKind, string>),
    { key: "feat.count", label: fields["feat.count"], range: [isLimit ? 0 : 1, Math.max(2, blocks.length)], step: 1 },
    flag("feat.atMost", fields["feat.atMost"]),
    // A limit counts every such landing, in a row or not.
    ...(isLimit ? [] : [flag("feat.inRow", fields["feat.inRow"])]),
    {
      key: "feat.on",
      label: fields["feat.on"],
      choices: [undefined, ...BLOCK_KINDS, ...SITUATIONS],
      names: [
        words.anyBlock,
        ...BLOCK_KINDS.map((kind) => BLOCKS[kind].words.name),
        ...SITUATIONS.map((situation) => words.situations[situation]),
      ],
    },
  ];
}
