import { expect, test } from "vitest";
import { plugIn } from "./pad";
import { countOf, isGold, isScarf, isWhite, pixels, savedData, SMALL, TOUCH, url, visit, resultsText } from "./visit";

const DEVICES = {
  touch: async () => visit("?seed=one", { device: TOUCH }),
  mouse: async () => visit("?seed=one"),
  async keyboard() {
    const player = await visit("?seed=one");
    player.tap = () => player.page.keyboard.press("Space");
    return player;
  },
  async pen() {
    const player = await visit("?seed=one");
    const devtools = await player.page.context().newCDPSession(player.page);
    const pen = { x: 160, y: 260, button: "left", clickCount: 1, pointerType: "pen" };
    player.tap = async () => {
      for (const type of ["mousePressed", "mouseReleased"])
        await devtools.send("Input.dispatchMouseEvent", { type, ...pen });
    };
    return player;
  },
  async gamepad() {
    const player = await visit("?seed=one");
    const pad = await plugIn(player);
    player.tap = () => pad.press("A");
    return player;
  },
};

test.for(Object.keys(DEVICES))("%s goes from the splash through ten landings, a fall and a replay", async (device) => {
  const player = await DEVICES[device]();
  expect(await player.snapshot()).toEqual({
    screen: "splash",
    mode: "stack",
    seed: "one",
    level: null,
    tick: 0,
    outcome: "playing",
    opponents: [],
    best: 0,
    assist: null,
    boss: null,
    block: null,
    players: [{ score: 0, x: 0, y: expect.closeTo(0, 4), vx: 0, vy: 0, state: "idle" }],
  });
  await player.tap();
  expect(await player.wait(100)).toMatchObject({ screen: "playing", players: [{ state: "idle" }] });
  expect(await player.land(10, 85)).toMatchObject({ best: 10, players: [{ score: 10, state: "idle" }] });
  expect(await player.lose()).toMatchObject({
    screen: "over",
    outcome: "lost",
    players: [{ score: 10, state: "out" }],
  });
  await player.tap();
  expect(await player.wait(100)).toMatchObject({ screen: "playing", best: 10, players: [{ score: 0, state: "idle" }] });
});

test("the same taps give the same run at 30 and 144 Hz, on any shape of screen", async () => {
  const ends = [];
  for (const [hertz, viewport] of [
    [30, SMALL.viewport],
    [144, { width: 700, height: 240 }],
  ]) {
    const player = await visit("?seed=same", { device: { viewport } });
    await player.tap();
    for (const gap of [1503, 1611, 1577]) {
      const frames = Math.floor((gap * hertz) / 1000);
      await player.page.evaluate(
        `runFrames(Array(${frames}).fill(${1000 / hertz})), passTime(${gap - (frames * 1000) / hertz})`,
      );
      await player.tap();
    }
    ends.push(await player.wait(12_000, 1000 / hertz));
  }
  expect(ends[0].players[0].score).toBeGreaterThan(1);
  expect(ends[1]).toEqual(ends[0]);
});

test("the pose changes in the first frame after the tap, and a spent jump shows", async () => {
  const player = await visit("?seed=one&from=30");
  const [penguin, token] = [
    { x: 130, y: 265, width: 60, height: 40 },
    { x: 140, y: 230, width: 40, height: 26 },
  ];
  await player.tap();
  await player.until((now) => now.block, 20);
  await player.wait(100);
  expect(await countOf(player, token, isGold)).toBeGreaterThan(20);
  const before = await pixels(player, penguin);
  await player.tap();
  expect((await player.wait(0)).players[0].state).toBe("jumping");
  const after = await pixels(player, penguin);
  expect(after.filter((pixel, i) => Math.abs(pixel[0] - before[i][0]) > 60).length).toBeGreaterThan(100);
  expect(await countOf(player, token, isGold)).toBe(0);
});

test("P, Esc and the button pause, and Space resumes after a count", async () => {
  const player = await visit();
  const { keyboard } = player.page;
  await player.tap();
  for (const pause of [() => keyboard.press("p"), () => keyboard.press("Escape"), () => player.press("Pause")]) {
    await pause();
    const { tick } = await player.snapshot();
    expect(await player.wait(3000, 200)).toMatchObject({ screen: "paused", tick });
    await keyboard.press("Space");
    expect(await player.wait(600)).toMatchObject({ screen: "paused", tick });
    expect(await player.wait(700)).toMatchObject({ screen: "playing", players: [{ state: "idle" }] });
  }
});

test("a hidden tab pauses, and comes back where it was", async () => {
  const player = await visit();
  await player.tap();
  const { tick } = await player.wait(1000);
  await player.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    window.passTime(60_000);
  });
  expect(await player.wait(100)).toMatchObject({ screen: "paused", tick });
});

test("the pause screen and the results lead back to the splash", async () => {
  const player = await visit();
  await player.press("Play");
  await player.press("Pause");
  await player.press("Menu");
  expect(await player.snapshot()).toMatchObject({ screen: "splash", tick: 0 });
  await player.tap();
  await player.lose();
  await player.press("Menu");
  expect(await player.snapshot()).toMatchObject({ screen: "splash", players: [{ state: "idle" }] });
});

test.for([
  [-330, "early", "Wait longer before you tap"],
  [330, "late", "Tap sooner"],
])("a tap %i ms off is told on the results and announced", async ([late, word, advice]) => {
  const player = await visit();
  await player.tap();
  await player.land(1, 100);
  expect(await player.page.locator("#announcer").textContent()).toBe("Score 1");
  await player.aim(-330);
  await player.wait(330 + late);
  await player.tap();
  await player.lose();
  expect(await player.page.locator("#announcer").textContent()).toContain(advice);
  expect(await resultsText(player)).toContain(advice);
  await player.press("The miss");
  const [, milliseconds, told] = (await player.page.locator(".miss .advice").innerText()).match(/(\d+) ms (\w+)/);
  expect(told).toBe(word);
  // The test aims from a snapshot, which is good to two or three ticks.
  expect(Math.abs(milliseconds - 330)).toBeLessThanOrEqual(25);
});

test("the first run gives an early jump back, until three blocks have been landed", async () => {
  const player = await visit("", { save: null });
  const ring = { x: 100, y: 280, width: 30, height: 30 };
  await player.tap();
  await player.aim(-10);
  expect(await countOf(player, ring, isGold)).toBeGreaterThan(10);
  await player.tap();
  await player.wait(600);
  await player.aim(-400);
  await player.tap();
  await player.wait(700);
  expect((await player.land(2, 100)).players[0].score).toBe(3);

  await player.open(url);
  await player.tap();
  await player.aim(-400);
  expect(await countOf(player, ring, isGold)).toBe(0);
  await player.tap();
  expect((await player.wait(700)).players[0].state).toBe("out");
});

test("the record's star stands on the right margin at its height, and is gone once passed", async () => {
  const player = await visit("", { save: { taught: 3, best: { stack: 2 } } });
  // Two blocks are 1.4 units, and a unit is 320 / 9 pixels here.
  const star = { x: 280, y: 240 + (2.2 - 1.4) * (320 / 9) - 8, width: 34, height: 16 };
  await player.tap();
  await player.wait(880);
  expect(await countOf(player, star, isGold)).toBeGreaterThan(30);
  await player.land(3, 100);
  await player.page.keyboard.press("p");
  await player.tap();
  await player.wait(1150);
  expect(await countOf(player, { x: 280, y: 50, width: 34, height: 400 }, isGold)).toBe(0);
});

test("?fps, F and the button toggle the meter", async () => {
  const player = await visit("?fps");
  const shown = async () => (await player.wait(600), (await countOf(player, "#meter-slot", isWhite)) > 60);
  expect(await shown()).toBe(true);
  await player.page.keyboard.press("f");
  expect(await shown()).toBe(false);
  await player.tap();
  expect(await player.page.locator("#meter").isVisible(), "its button is not on the playfield").toBe(false);
  await player.press("Pause");
  await player.wait(500, 250);
  await player.press("FPS meter");
  await player.wait(500, 250);
  await player.press("Resume");
  await player.until(({ screen }) => screen === "playing");
  expect(await shown()).toBe(true);
});

test("?autoplay and ?from play on without setting a record", async () => {
  const bot = await visit("?autoplay&from=1000");
  const { players, best, screen } = await bot.wait(8000, 100);
  expect([screen, best]).toEqual(["playing", 0]);
  expect(players[0].score).toBeGreaterThan(1003);
  expect(await countOf(bot, undefined, isScarf)).toBeGreaterThan(30);
  expect(await savedData(bot)).toEqual({ version: 2, taught: 3, settings: { demonstrations: false } });
});

test("a bad parameter is named, and the game plays with the default", async () => {
  const player = await visit("?from=<b>");
  expect(await player.page.locator("#notices").textContent()).toContain("“from” was ignored");
  await player.tap();
  expect((await player.land(1, 100)).best).toBe(1);
});
