import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { record } from "../../scripts/record";
import { climb } from "../../src/games/climb/rules";
import { findLevel } from "../../src/games/levels";
import { makeLink } from "../../src/recording/link";
import { writeRecording } from "../../src/recording/write";
import { lostAt } from "../activity/play";
import { changeContext, download, excuse, isGold, visit } from "../browser/visit";
import { temporaryFolder } from "../served/server";
import { layoutFaults } from "./layout-faults";

const output = (command, ...words) => execFileSync(command, ["-v", "error", ...words], { maxBuffer: 1e9 });

async function openClip(recording, before) {
  const player = await visit(makeLink("", writeRecording(recording)), { before });
  await player.press("Watch");
  await player.press("Share");
  await player.wait(600);
  await player.press("Clip");
  return player;
}

async function saveClip(player) {
  await player.page.getByRole("button", { name: "Save clip" }).waitFor({ timeout: 280_000 });
  await player.wait(600);
  const [file] = await Promise.all([player.page.waitForEvent("download"), player.press("Save clip")]);
  const path = join(temporaryFolder(), file.suggestedFilename());
  await file.saveAs(path);
  const { format, streams } = JSON.parse(
    output("ffprobe", "-count_frames", "-show_format", "-show_streams", "-of", "json", path),
  );
  return { path, format, video: streams[0], audio: streams[1] };
}

const SMALL = { width: 90, height: 160 };

/** Every frame, made small, as red, green and blue bytes. */
function framesOf(path) {
  const bytes = output(
    "ffmpeg",
    "-i",
    path,
    "-s",
    `${SMALL.width}x${SMALL.height}`,
    "-pix_fmt",
    "rgb24",
    "-f",
    "rawvideo",
    "-",
  );
  const size = 3 * SMALL.width * SMALL.height;
  return Array.from({ length: bytes.length / size }, (_, i) => bytes.subarray(i * size, (i + 1) * size));
}

/** How many pixels differ by more than compression would explain. */
const changed = (a, b) => a.filter((value, i) => i % 3 === 1 && Math.abs(value - b[i]) > 40).length;

function goldIn(frame, top, bottom) {
  const pixels = Array.from({ length: SMALL.width * (bottom - top) }, (_, i) => 3 * (i + top * SMALL.width));
  return pixels.filter((at) => isGold(frame.subarray(at, at + 3))).length;
}

function loudnessOf(path) {
  const bytes = output("ffmpeg", "-i", path, "-ac", "1", "-f", "f32le", "-");
  const samples = new Float32Array(Uint8Array.from(bytes).buffer);
  const peakOf = (part) => part.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  return { peak: peakOf(samples), end: peakOf(samples.subarray(-1000)) };
}

test("a clip is ten seconds of H.264 with sound, which moves, and ends on its stars", async () => {
  const player = await openClip(lostAt(Infinity, "", { name: "Ann", level: findLevel("stack-2").level }));
  const { page } = player;
  const slider = page.getByRole("slider", { name: "Moment" });
  const shown = () => page.locator("dialog[open] progress").evaluate(({ value }) => value);
  await expect.poll(shown).toBeGreaterThan(1);
  // Cancelling leads back to Share, and moving the moment begins the clip anew.
  await player.wait(600);
  await player.press("Cancel");
  await player.wait(600);
  await player.press("Clip");
  expect(Number(await slider.inputValue())).toBeGreaterThan(600);
  await expect.poll(shown).toBeGreaterThan(1);
  await slider.press("Home");
  await page.getByText("From 0:00").waitFor();
  await expect.poll(shown).toBeGreaterThan(20);
  await changeContext(player, "lose");
  await changeContext(player, "restore");
  excuse(player, /context/i);

  const { path, format, video, audio } = await saveClip(player);
  expect(path).toMatch(/icejump-level\.mp4$/);
  expect(video).toMatchObject({ codec_name: "h264", width: 720, height: 1280, nb_read_frames: "300" });
  expect(audio).toMatchObject({ codec_type: "audio", channels: 2 });
  expect(Number(format.duration)).toBeCloseTo(10, 1);
  expect(Number(format.size)).toBeLessThan(8e6);

  for (const [width, height] of [
    [568, 320],
    [1280, 720],
    [320, 480],
  ]) {
    await page.setViewportSize({ width, height });
    await player.wait(100);
    expect((await page.evaluate(layoutFaults, { top: 0, right: 0, bottom: 0, left: 0 })).faults).toEqual([]);
  }

  const frames = framesOf(path);
  const changes = frames.slice(1, 210).map((frame, i) => changed(frame, frames[i]));
  expect(changes.filter((pixels) => pixels > 5).length).toBeGreaterThan(100);
  // A blank or a wrong frame would differ from its neighbours nearly everywhere.
  expect(Math.max(...changes)).toBeLessThan(0.3 * SMALL.width * SMALL.height);
  // The ending keeps its camera when the replay under it runs out.
  expect(changed(frames.at(-1).subarray(-3 * 90 * 40), frames.at(-50).subarray(-3 * 90 * 40))).toBeLessThan(150);
  expect(goldIn(frames[0], 18, 36)).toBeLessThan(10);
  expect(goldIn(frames.at(-1), 18, 36)).toBeGreaterThan(50);
  const { peak, end } = loudnessOf(path);
  expect([peak > 0.2, peak < 1, end < 0.05]).toEqual([true, true, true]);
});

test("without H.264 a short run becomes six seconds of WebM, which goes to a share sheet that takes files", async () => {
  function before(page) {
    return page.addInitScript(() => {
      const { isConfigSupported } = VideoEncoder;
      VideoEncoder.isConfigSupported = async (config) =>
        config.codec.startsWith("avc") ? { supported: false } : isConfigSupported.call(VideoEncoder, config);
    });
  }
  const player = await openClip(
    record(climb, "clip", ({ tick }) => tick > 200),
    before,
  );
  const { path, format, video, audio } = await saveClip(player);
  expect(await player.page.getByRole("slider", { name: "Moment" }).count()).toBe(0);
  expect(path).toMatch(/\.webm$/);
  expect([video.codec_name, video.nb_read_frames, audio.codec_name]).toEqual(["vp9", "180", "opus"]);
  expect(Number(format.duration)).toBeCloseTo(6, 1);

  await player.page.evaluate(() => (navigator.share = async ({ files }) => (window.sent = files[0].type)));
  await player.wait(600);
  await player.press("Save clip");
  await expect.poll(() => player.page.evaluate("window.sent")).toBe("video/webm");
});

test("with no encoder, Clip says so and offers the card", async () => {
  const player = await openClip(lostAt(2, "clip"), (page) => page.addInitScript("delete window.VideoEncoder"));
  await player.page.getByText("This browser cannot make videos").waitFor();
  await player.wait(600);
  expect((await download(player, "Save picture")).subarray(1, 4).toString()).toBe("PNG");
});
