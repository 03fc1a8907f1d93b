import { build } from "vite";
import { expect, test } from "vitest";
import { newPlayer, TOUCH, visit } from "./visit";

/** Runs in the page: renders every effect, a pile of them, and each tune through the game's own mixer. */
async function renderAll() {
  const { EFFECTS, THEMES, BOSSES, createMixer, playBar, BEATS_PER_BAR } = window.Sound;
  async function measure(seconds, play) {
    const context = new OfflineAudioContext(1, 44_100 * seconds, 44_100);
    play({ context, output: createMixer(context).effects, time: 0.01 });
    const samples = (await context.startRendering()).getChannelData(0);
    let [peak, loudest, energy] = [0, 0, 0];
    samples.forEach((sample, i) => {
      peak = Math.max(peak, Math.abs(sample));
      energy += sample ** 2 - (samples[i - 2205] ?? 0) ** 2;
      loudest = Math.max(loudest, energy);
    });
    // A click is a sound that is cut off while still loud: a loud millisecond with near silence right after it.
    const level = (from) => Math.max(...samples.subarray(from, from + 441).map(Math.abs));
    let cutOff = 0;
    for (let i = 0; i + 882 < samples.length; i += 44)
      if (level(i + 441) < level(i) / 20) cutOff = Math.max(cutOff, level(i));
    return { peak, loudness: Math.sqrt(loudest / 2205), cutOff, end: level(samples.length - 441) };
  }
  const results = {};
  for (const [name, effect] of Object.entries(EFFECTS))
    results[name] = await measure(5, (target) => effect(target, 5, 1));
  for (const [boss, { sounds }] of Object.entries(BOSSES))
    for (const [type, sound] of Object.entries(sounds))
      for (const amount of type === "bossTell" || type === "bossCharge" ? [0, 1, 2] : [3])
        results[`${boss} ${type} ${amount}`] = await measure(5, (target) => sound(target, amount, 1));
  results.pile = await measure(5, (target) => {
    for (let i = 0; i < 3; i++) for (const effect of Object.values(EFFECTS)) effect(target, 20, 1);
  });
  for (const [name, { tune }] of Object.entries({ ...THEMES, ...BOSSES })) {
    results[name] = await measure(14, (target) => {
      for (const bar of [0, 1])
        playBar({ ...target, time: bar * tune.beatSeconds * BEATS_PER_BAR }, tune, bar, { height: bar, streak: bar });
    });
  }
  const beep = ({ context, output }) => {
    const oscillator = new OscillatorNode(context, { frequency: 200 });
    oscillator.connect(output);
    oscillator.start();
    oscillator.stop(0.101);
  };
  return { results, beep: await measure(1, beep) };
}

test("every sound is audible, does not clip and ends without a click", async () => {
  const lib = { entry: "tests/browser/sound-entry.ts", name: "Sound", formats: ["iife"] };
  const [{ output }] = await build({ configFile: false, logLevel: "error", build: { write: false, lib } });
  const { page } = await newPlayer();
  await page.addScriptTag({ content: output[0].code });
  const { results, beep } = await page.evaluate(renderAll);
  expect(beep.cutOff, "the check hears a raw beep's click").toBeGreaterThan(0.1);
  expect(Object.keys(results).length).toBeGreaterThan(10);
  for (const [name, { peak, loudness, cutOff, end }] of Object.entries(results)) {
    expect(loudness, name).toBeGreaterThan(0.01);
    expect(peak, name).toBeLessThan(name === "pile" ? 1 : 0.8);
    expect(cutOff, name).toBeLessThan(0.01);
    expect(end, name).toBeLessThan(0.001);
  }
});

function watchAudio() {
  window.notes = 0;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio = this;
    }
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (time) {
    window.notes++;
    start.call(this, time);
  };
}

test.for(["touch", "click", "key"])(
  "the first %s starts the sound, and the next brings it back after an interruption",
  async (gesture) => {
    const player = await visit("", {
      device: gesture === "touch" ? TOUCH : undefined,
      before: (page) => page.addInitScript(watchAudio),
    });
    const { page } = player;
    if (gesture === "key") player.tap = () => page.keyboard.press("Space");
    expect(await page.evaluate("window.audio")).toBeUndefined();
    for (let round = 0; round < 2; round++) {
      await player.tap();
      await expect.poll(() => page.evaluate("audio.state")).toBe("running");
      await page.evaluate("audio.suspend()");
    }
  },
);

test("a jump sounds, and is silent after M", async () => {
  const player = await visit("", {
    save: { taught: 3, settings: { music: 0 } },
    before: (page) => page.addInitScript(watchAudio),
  });
  const { page } = player;
  await player.tap();
  await page.waitForFunction("audio.state === 'running'", null, { polling: 50 });
  await player.land(1, 100);
  const notes = await page.evaluate("notes");
  expect(notes).toBeGreaterThan(1);
  await page.keyboard.press("m");
  await player.land(1, 100);
  expect(await page.evaluate("notes")).toBe(notes);
});

test("a flood of events does not pile up voices", async () => {
  const player = await visit("?autoplay", {
    save: { settings: { music: 0 } },
    before: (page) => page.addInitScript(watchAudio),
  });
  await player.tap();
  await player.when("audio.state === 'running'");
  // With the audio clock held, ten minutes of play fall into one moment.
  await player.page.evaluate(
    "Object.defineProperty(audio, 'currentTime', { value: audio.currentTime + 1 }), runFrames(Array(2500).fill(240), true)",
  );
  expect(await player.page.evaluate("notes")).toBeGreaterThan(10);
  expect(await player.page.evaluate("notes")).toBeLessThan(100);
});
