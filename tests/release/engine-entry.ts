import { climb } from "../../src/modes/climb";
import { stack } from "../../src/modes/stack";
import { readTape } from "../../src/replay/format";
import { verify } from "../../src/replay/tape";
import { hashText } from "../../src/rules/random";

/** Plays recordings, and gives each one's score and a hash of every number in the state at each five seconds. */
export function play(texts) {
  return texts.map((text) => {
    const read = readTape(text);
    const { tape, timeline } = verify(read, { stack, climb }[read.mode]);
    return [tape.score, tape.ticks, hashText(JSON.stringify([timeline.keyframes, timeline.run]))];
  });
}
