import { expect, test } from "vitest";
import { OPEN_THEMES } from "../../scripts/pick-theme";
import { randomFor } from "../../src/simulation/random";
import { changeContext, excuse, savedData, TOUCH, visit } from "../browser/visit";

/** `MONKEY=100000 npm run test:release -- endurance` is the long version. */
const EVENTS = Number(process.env.MONKEY ?? 3000);
const BATCH = 500;

/** Runs in the page: a die of ten thousand faces picks each action. */
async function monkey(rolls) {
  const KEYS = [
    "Space",
    "Space",
    "Enter",
    "ArrowUp",
    "ArrowLeft",
    "ArrowRight",
    "KeyW",
    "KeyA",
    "KeyD",
    "KeyS",
    "KeyP",
    "KeyR",
    "KeyF",
    "KeyM",
    "KeyL",
    "Escape",
  ];
  const of = (list, random) => list[Math.floor(random * list.length)];
  const seen = new Set();
  for (const [action, a, b] of rolls) {
    const dialog = document.querySelector("dialog[open]");
    if (action < 0.3) {
      const at = {
        clientX: a * innerWidth,
        clientY: b * innerHeight,
        pointerId: Math.floor(a * 1000) % 3,
        bubbles: true,
      };
      const type = of(["pointerdown", "pointerdown", "pointermove", "pointerup", "pointercancel"], action / 0.3);
      const target = document.elementFromPoint(at.clientX, at.clientY) ?? document.body;
      // The lab's sliders capture the pointer, which only a real one allows.
      if (!target.closest("aside")) target.dispatchEvent(new PointerEvent(type, at));
    } else if (action < 0.55) {
      const code = of(KEYS, b < 0.85 ? (a * 10) / 16 : a);
      document.body.dispatchEvent(
        new KeyboardEvent(action < 0.45 ? "keydown" : "keyup", { code, key: code.replace("Key", ""), bubbles: true }),
      );
    } else if (action < 0.63) {
      // A file chooser opens only for a real gesture.
      const usable = (control) =>
        control.checkVisibility() &&
        !/^(Import|Export|Save picture|Save clip|Save file|Open file)/.test(control.textContent);
      of([...(dialog ?? document).querySelectorAll("button, input")].filter(usable), a)?.click();
      await new Promise((done) => setTimeout(done));
    } else if (action < 0.633) dispatchEvent(new Event("blur"));
    else if (action < 0.636) window.passTime(a * 20_000);
    else window.runFrames(Array(1 + Math.floor(b ** 4 * 12)).fill(4 + a * 236), true);
    seen.add(`${window.icejump.snapshot().mode} ${document.body.dataset.screen}`);
  }
  return [...seen];
}

/** Closes any dialog and presses R. It gives the screen that the page then shows. */
async function restart(player) {
  const { page } = player;
  await page.evaluate(
    "document.querySelectorAll('dialog').forEach((dialog) => dialog.close()), document.activeElement.blur()",
  );
  // Results that have only just come up are deaf, as they should be.
  if ((await player.snapshot()).screen === "over") await player.wait(600, 200);
  // So is R in a round of two players.
  if ((await player.snapshot()).players.length > 1) await page.evaluate("document.querySelector('#leave').click()");
  await page.keyboard.press("r");
  return page.evaluate("document.body.dataset.screen");
}

test(`a monkey's ${EVENTS} actions cause no error, stuck screen or lost record`, { timeout: 3_600_000 }, async () => {
  const player = await visit("?seed=monkey", { device: TOUCH, save: { taught: 0 } });
  const { page } = player;
  const random = randomFor(1, 1);
  const screens = new Set();
  let best = { stack: 0, climb: 0 };
  for (let batch = 0; batch < EVENTS / BATCH; batch++) {
    await page.setViewportSize({ width: 320 + Math.floor(random() * 200), height: 320 + Math.floor(random() * 200) });
    const loses = batch % 5 === 2;
    if (loses) await changeContext(player, "lose");
    for (const screen of await page.evaluate(
      monkey,
      Array.from({ length: BATCH }, () => [random(), random(), random()]),
    ))
      screens.add(screen);
    if (loses) await changeContext(player, "restore");

    // Shaders compile, and picks and menus load, by the real clock.
    await page.waitForTimeout(500);
    await player.when("icejump.scene.isReady() && !document.querySelector('[aria-busy=true]:not([hidden])')");
    // Wherever that has left it, R brings a new run, and it moves. On a busy machine a menu may still be about to open.
    await expect.poll(() => restart(player), { interval: 500, timeout: 5000 }).toMatch(/playing|countdown/);
    // Practice begins in the middle of a run, after a countdown.
    const isPractice = await page.evaluate("document.body.dataset.screen === 'countdown'");
    const { tick } = await (isPractice ? player.until(({ screen }) => screen === "playing") : player.snapshot());
    expect(isPractice || tick === 0, `batch ${batch}: ${JSON.stringify(await player.snapshot())}`).toBe(true);
    expect((await player.wait(200, 100)).tick, `batch ${batch}: ${await page.innerText("body")}`).toBeGreaterThan(tick);
    const records = (await savedData(player)).records?.[2];
    const saved = { stack: records?.stack?.best ?? 0, climb: records?.climb?.best ?? 0 };
    expect([saved.stack >= best.stack, saved.climb >= best.climb]).toEqual([true, true]);
    best = saved;
    // Each batch starts from the splash, in one game or the other.
    await page.evaluate(
      `document.querySelector("#leave").click(), document.querySelector("#pick-${batch % 2 ? "stack" : "climb"}").click()`,
    );
    await player.when(`icejump.snapshot().mode === "${batch % 2 ? "stack" : "climb"}"`);
  }
  expect([...screens]).toEqual(
    expect.arrayContaining([
      "stack splash",
      "stack playing",
      "stack paused",
      "stack countdown",
      "stack over",
      "climb splash",
      "climb playing",
      "climb paused",
    ]),
  );
  excuse(player, /context lost|CONTEXT_LOST|context successfully restored|initiated by a user gesture/i);
});

/** Runs in the page: counts the WebGL objects that are alive. */
function countGpuObjects() {
  const alive = (window.gpuObjects = new Set());
  const { prototype } = WebGL2RenderingContext;
  for (const kind of ["Buffer", "Texture", "Program", "Shader", "VertexArray"]) {
    const [create, remove] = [prototype[`create${kind}`], prototype[`delete${kind}`]];
    prototype[`create${kind}`] = function (...words) {
      const made = create.apply(this, words);
      alive.add(made);
      return made;
    };
    prototype[`delete${kind}`] = function (made) {
      alive.delete(made);
      remove.call(this, made);
    };
  }
}

/** Runs in the page: five restarts for each switch of the game or the theme. */
async function churn(switches) {
  const click = (id) => document.getElementById(id).click();
  for (let i = 0; i < switches; i++) {
    const { mode } = window.icejump.snapshot();
    if (i % 2) await (await window.openThemes())();
    else click(mode === "stack" ? "pick-climb" : "pick-stack");
    while (i % 2 === 0 && mode === window.icejump.snapshot().mode) await new Promise((done) => setTimeout(done));
    document.querySelector("dialog[open] .done")?.click();
    while (document.querySelector("dialog")) await new Promise((done) => setTimeout(done));
    for (let restart = 0; restart < 5; restart++) {
      click("again");
      window.runFrames(Array(restart ? 3 : 13).fill(240), true);
    }
    click("leave");
    window.runFrames([240], true);
  }
}

test("after 500 restarts and 100 switches of game and theme, the heap, GPU objects, listeners and audio nodes are flat", async ({
  annotate,
}) => {
  const player = await visit("", {
    save: { taught: 3, settings: { music: 0 } },
    before: (page) => page.addInitScript(countGpuObjects),
  });
  const { page } = player;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  await page.keyboard.press("x");
  await page.evaluate(`void (window.openThemes = () => ${OPEN_THEMES})`);
  async function measure() {
    await devtools.send("HeapProfiler.collectGarbage");
    const metrics = Object.fromEntries(
      (await devtools.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]),
    );
    return {
      heap: metrics.JSHeapUsedSize,
      listeners: metrics.JSEventListeners,
      audio: metrics.AudioHandlers,
      gpu: await page.evaluate("gpuObjects.size"),
    };
  }
  /** Sounds end by the real clock, and only then let go of their nodes. */
  async function settled() {
    await expect.poll(async () => (await measure()).audio, { interval: 500 }).toBeLessThan(12);
    return measure();
  }
  // Twelve switches go through each game in each theme, and back to the start. The first round warms the compiler up.
  await page.evaluate(churn, 108);
  const before = await settled();
  await page.evaluate(churn, 108);
  const after = await settled();
  await annotate(JSON.stringify({ before, after }));
  expect(before.audio).toBeGreaterThan(2);
  expect(after.audio).toBe(before.audio);
  // A notice has a listener, and a picture that is being drawn has a buffer. Both go by the real clock.
  // A mesh gets its vertex array only once it is drawn, so each may have one more. A leak would add one for every switch.
  const spare = { listeners: 0, gpu: await page.evaluate("icejump.scene.meshes.length") };
  for (const kind of ["listeners", "gpu"])
    await expect
      .poll(async () => (await measure())[kind], { interval: 500 })
      .toBeLessThanOrEqual(before[kind] + spare[kind]);
  expect(after.heap / before.heap).toBeLessThan(1.04);
});

test("a paused game draws nothing, and no mesh or shader is made in the middle of a run", async () => {
  const made = (player) => player.page.evaluate("[...gpuObjects].map((object) => (object.id ??= Math.random()))");
  for (const query of ["?autoplay&seed=one", "?autoplay&seed=one&mode=climb&from=48"]) {
    // Auto quality makes its multisampling when that has loaded, which can be after the start.
    const player = await visit(`${query}&quality=high`, { before: (page) => page.addInitScript(countGpuObjects) });
    await player.wait(100);
    const before = await made(player);
    await player.wait(45_000, 200);
    expect(await made(player)).toEqual(before);
  }
  const player = await visit();
  await player.tap();
  await player.page.keyboard.press("p");
  await player.wait(1000);
  expect(await player.page.evaluate("runFrames([16]), drawCalls")).toBe(0);
});
