import type { Services } from "../services";

/** A frame this long lets every fade and move come to rest. */
const SETTLE_SECONDS = 2;

/** A picture of the canvas as it now is. */
export function takePicture({ renderer }: Services): Promise<Blob> {
  // The canvas can be read only in the task that drew it.
  renderer.render();
  return new Promise((taken) => renderer.engine.getRenderingCanvas()!.toBlob((blob) => taken(blob!)));
}

/** Takes the picture at a tick of the replay that is showing, and then goes back to where that was. */
export function takeReplayPicture(services: Services, at: number): Promise<Blob> {
  const { playback, run } = services.flow;
  const { tick } = run;
  playback.hold(true);
  playback.seek(at);
  services.compose(SETTLE_SECONDS);
  const picture = takePicture(services);
  playback.seek(tick);
  return picture;
}
