import type { Services } from "../services";

/** A frame this long lets every fade and move come to rest. */
const SETTLE_SECONDS = 2;

/** A picture of the canvas as it now is. The results' card is not on the canvas, so the score stands in for it. */
export function takePicture({ renderer, hud, compose }: Services): Promise<Blob> {
  const { hidesScore } = hud;
  hud.hidesScore = false;
  compose(SETTLE_SECONDS);
  // The canvas can be read only in the task that drew it.
  renderer.render();
  const picture = new Promise<Blob>((taken) => renderer.engine.getRenderingCanvas()!.toBlob((blob) => taken(blob!)));
  hud.hidesScore = hidesScore;
  compose(SETTLE_SECONDS);
  return picture;
}

/** Takes the picture at a tick of the replay that is showing, and then goes back to where that was. */
export function takeReplayPicture(services: Services, at: number): Promise<Blob> {
  const { playback, run } = services.flow;
  const { tick } = run;
  playback.hold(true);
  playback.seek(at);
  const picture = takePicture(services);
  playback.seek(tick);
  return picture;
}
