import { readRecording } from "../../src/games/recordings";
import { verify } from "../../src/games/recordings";
import { hashText } from "../../src/simulation/random";

/** Plays recordings, and gives each one's score and a hash of every number in the state at each five seconds. */
export function play(texts) {
  return texts.map((text) => {
    const read = readRecording(text);
    const { recording, timeline } = verify(read);
    return [recording.score, recording.ticks, hashText(JSON.stringify([timeline.keyframes, timeline.run]))];
  });
}
