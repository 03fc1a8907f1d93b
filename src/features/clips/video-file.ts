import {
  AudioBufferSource,
  BufferTarget,
  CanvasSource,
  getFirstEncodableAudioCodec,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
  type AudioCodec,
  type VideoCodec,
} from "mediabunny";
import { SOUND_FORMAT } from "./soundtrack";

export const VIDEO = { width: 720, height: 1280, frameRate: 30 };
/** Ten seconds at these rates come to under 4 MB. */
const BITS_A_SECOND = { video: 3_000_000, audio: 128_000 };

export interface Codecs {
  video: VideoCodec;
  /** Null if the browser can encode pictures but no sound. */
  audio: AudioCodec | null;
}

/** H.264 if the browser can encode that, since it plays everywhere. Null if it can encode no video. */
export async function chooseCodecs(): Promise<Codecs | null> {
  const video = await getFirstEncodableVideoCodec(["avc", "vp9", "vp8"], { ...VIDEO, bitrate: BITS_A_SECOND.video });
  if (!video) return null;
  const choices: AudioCodec[] = video === "avc" ? ["aac", "opus"] : ["opus"];
  return {
    video,
    audio: await getFirstEncodableAudioCodec(choices, { ...SOUND_FORMAT, bitrate: BITS_A_SECOND.audio }),
  };
}

/**
 * Encodes an MP4 file for H.264, and otherwise a WebM file. `film` paints the canvas and calls `addFrame` for each
 * frame, and then gives the sound.
 */
export async function encodeVideo(
  canvas: HTMLCanvasElement,
  codecs: Codecs,
  name: string,
  film: (addFrame: () => Promise<void>) => Promise<AudioBuffer>,
): Promise<File> {
  const { frameRate } = VIDEO;
  const format = codecs.video === "avc" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const pictures = new CanvasSource(canvas, { codec: codecs.video, bitrate: BITS_A_SECOND.video });
  const sound = codecs.audio && new AudioBufferSource({ codec: codecs.audio, bitrate: BITS_A_SECOND.audio });
  output.addVideoTrack(pictures, { frameRate });
  if (sound) output.addAudioTrack(sound);
  try {
    await output.start();
    let frame = 0;
    const mixed = await film(() => pictures.add(frame++ / frameRate, 1 / frameRate));
    await sound?.add(mixed);
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return new File([output.target.buffer!], name + format.fileExtension, { type: format.mimeType });
}
