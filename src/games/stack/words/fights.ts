import { plural } from "../../../words/plural";

/** What the editor says of fights, and of a level's size. */
export const fightWords = {
  phase: "Phase",
  band: (phase: number) => `Phase ${phase}`,
  size: (blocks: number) => plural(blocks, "1 block", `${blocks} blocks`),
  legend: "The boss sends a phase’s blocks over and over. A phase with none repeats the one before.",
  needs: {
    walrus: "Each phase needs a block that leaves time for a perfect.",
    yeti: "Each phase needs a block with a snowball before it.",
    narwhal: "Each phase needs a block with a fish.",
    hare: "Each phase needs a springy block.",
    bear: "Each phase needs a block in a wind. Three in a row, from one side, allow the hardest hit.",
    owl: "Each phase needs a block with a decoy before it.",
  },
};
