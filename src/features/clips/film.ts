import { lastTickOf } from "../../activity/opponent";
import { inSlices } from "../../activity/slices";
import { SOUNDS } from "../../audio/effects";
import type { Callout } from "../../games/definition";
import { excitementOf, soundOf } from "../../games/run-sounds";
import { smoothstep, wobble } from "../../scene/easing";
import { TICK } from "../../simulation/time";
import type { Menus } from "../menus/context";
import { fileNameOf } from "../sharing/file-name";
import { Captions } from "./captions";
import type { Pen } from "./pen";
import { MOMENT_TICKS } from "./review";
import { Soundtrack } from "./soundtrack";
import { onStage, type Framing, type Stage } from "./stage";
import type { Subject } from "./subject";
import { encodeVideo, VIDEO, type Codecs } from "./video-file";

const FRAMING: Framing = { ...VIDEO, tower: { left: 0, top: 440, width: VIDEO.width, height: 560 } };
/** The apps that show such videos put their own buttons above and below these heights. */
const WORDS_BETWEEN = [90, 1170] as const;
const SECONDS = { least: 6, ending: 3, callout: 1, pullBack: 1.2 };
const CONFETTI_FRAME = 24;
const FRAME_SECONDS = 1 / VIDEO.frameRate;

export interface ClipOrder {
  subject: Subject;
  /** The tick at which its moment begins, up to `latestStartOf`. */
  start: number;
  name: string;
  codecs: Codecs;
  /** Each frame is painted here, so the player can see the clip being made. */
  pen: Pen;
  signal: AbortSignal;
  /** It is given the share that is done. */
  onProgress(share: number): void;
}

function lengthOf({ replay }: Subject): number {
  return lastTickOf(replay.recording.ticks, replay.end);
}

/** The last tick at which a moment can begin. It is 0 if a clip shows the whole run. */
export function latestStartOf(subject: Subject): number {
  return Math.max(0, lengthOf(subject) - MOMENT_TICKS);
}

async function film(menus: Menus, stage: Stage, order: ClipOrder, addFrame: () => Promise<void>): Promise<AudioBuffer> {
  const { subject, start, pen, signal } = order;
  const { definition, boss, theme, replay } = subject;
  const momentFrames = Math.floor((Math.min(MOMENT_TICKS, lengthOf(subject)) * TICK) / FRAME_SECONDS);
  const frames = Math.max(SECONDS.least * VIDEO.frameRate, momentFrames + SECONDS.ending * VIDEO.frameRate);
  const soundtrack = new Soundtrack(frames * FRAME_SECONDS, (boss ?? theme).tune);
  const captions = new Captions(pen, subject, ...WORDS_BETWEEN);
  const { flow, world } = stage;
  let frame = 0;

  async function shoot(paintWords: () => void): Promise<void> {
    soundtrack.keepTuneGoing(frame * FRAME_SECONDS, excitementOf(flow.run, definition, world.camera));
    await stage.paint(pen);
    signal.throwIfAborted();
    paintWords();
    await addFrame();
    order.onProgress(++frame / frames);
  }

  await inSlices(stage.goTo(start));
  let said: { callout: Callout | null; until: number } = { callout: null, until: 0 };
  const stopListening = flow.events.on("runEvent", (event) => {
    const time = Math.max(0, flow.run.tick - start) * TICK;
    const [sound, callout] = [soundOf(event.type, definition, boss), definition.calloutFor(event, flow.run)];
    if (sound) soundtrack.play(sound, time, event.amount);
    if (definition.voiced.includes(event.type))
      soundtrack.play(menus.picker.characterOf(replay.recording.character).voice, time);
    if (callout) said = { callout, until: time + SECONDS.callout };
  });
  while (frame < momentFrames) {
    await shoot(() => captions.paintPlay(flow.run, frame * FRAME_SECONDS < said.until ? said.callout : null));
    stage.advance(FRAME_SECONDS);
  }
  stopListening();

  // A moment that has run into the finish needs no cut.
  if (flow.run.outcome !== "finished") await inSlices(stage.goTo(subject.proudest));
  stage.celebrate();
  soundtrack.play(SOUNDS.record, frame * FRAME_SECONDS);
  while (frame < frames) {
    const since = (frame - momentFrames) * FRAME_SECONDS;
    // Slow motion lets the camera draw back more gently than it does in the game.
    stage.advance(FRAME_SECONDS * (0.15 + 0.85 * smoothstep(0, SECONDS.pullBack, since)));
    if (frame === momentFrames + CONFETTI_FRAME) stage.props.throwConfetti();
    await shoot(() => captions.paintResult(order.name, 1 + 0.15 * wobble(since / 2)));
  }
  return soundtrack.mix();
}

/** Draws and encodes a clip: a moment of the run, and then the run at its proudest. */
export function makeClip(menus: Menus, order: ClipOrder): Promise<File> {
  const { subject, pen, codecs, signal } = order;
  const name = fileNameOf(subject.replay.recording);
  return onStage(menus, subject, FRAMING, signal, (stage) =>
    encodeVideo(pen.canvas, codecs, name, (addFrame) => film(menus, stage, order, addFrame)),
  );
}
