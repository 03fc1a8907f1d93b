import { readRecording } from "../../src/games/recordings";
import { findRecordingText } from "../../src/recording/link";
import links from "./released-2/links.json";

/** The built-in levels as they were released, each with the link that holds it and that link's run. */
export const RELEASED_LEVELS = links
  .filter(({ about }) => /-\d+$/.test(about))
  .map(({ about, link }) => {
    const run = readRecording(findRecordingText(link));
    return { id: about, mode: run.mode, level: run.setup.level, link, run };
  });

export const releasedLevel = (id) => RELEASED_LEVELS.find((each) => each.id === id);
