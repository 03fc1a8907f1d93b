import { expect, test } from "vitest";
import { readRecording } from "../../src/games/recordings";
import { THROW } from "../../src/simulation/input";
import { inputOf } from "../../src/simulation/input-log";
import { plugIn } from "./pad";
import { countOf, excuse, fingerOn, isScarf, savedData, TOUCH, visit, resultsText } from "./visit";

const speeds = async (player, wait = 250) => (await player.wait(wait)).players.map(({ vx }) => vx);

async function climbing(query = "", options) {
  const player = await visit(`?mode=climb&seed=one${query}`, options);
  await player.page.keyboard.press("Space");
  await player.wait(20);
  return player;
}

test("Climb loads when it is picked, bounces and steers on the splash, and Space, R and Esc lead on", async () => {
  const requests = [];
  const player = await visit("?quality=high", {
    before: (page) => page.on("request", (request) => requests.push(request.url())),
  });
  const { keyboard } = player.page;
  expect(requests.filter((address) => /assets.*\.js$/.test(address))).toHaveLength(1);
  await player.press("Climb");
  await player.when("icejump.snapshot().mode === 'climb'");
  await keyboard.down("ArrowRight");
  const splash = await player.wait(300);
  expect(splash).toMatchObject({ screen: "splash", tick: 0, block: null, players: [{ vx: 7, state: "jumping" }] });

  await keyboard.press("Space");
  expect(await player.wait(500)).toMatchObject({ screen: "playing", players: [{ vx: 7 }] });
  await keyboard.press("r");
  expect((await player.wait(50)).tick).toBeLessThan(10);
  await keyboard.press("Escape");
  await player.press("Menu");
  expect(await player.snapshot()).toMatchObject({ screen: "splash", mode: "climb" });
});

test("the latest key steers, and none stays down after the window loses focus", async () => {
  const player = await climbing();
  const { keyboard } = player.page;
  await keyboard.down("a");
  expect(await speeds(player)).toEqual([-7]);
  await keyboard.down("d");
  expect(await speeds(player, 400)).toEqual([7]);
  await player.page.evaluate(() => dispatchEvent(new Event("blur")));
  await keyboard.press("Space");
  expect(await speeds(player, 1600)).toEqual([0]);
});

test("a finger steers by the side that it holds or slides to, and a cancelled one lets go", async () => {
  const player = await climbing("", { device: TOUCH });
  const finger = await fingerOn(player);
  await finger("touchStart", [40, 250]);
  expect(await speeds(player)).toEqual([-7]);
  await finger("touchMove", [280, 250]);
  await player.page.screenshot();
  expect(await speeds(player, 400)).toEqual([7]);
  await finger("touchCancel");
  expect(await speeds(player, 350)).toEqual([0]);
});

test("a stick steers by how far it leans", async () => {
  const player = await climbing();
  await (await plugIn(player)).lean(-0.45);
  expect(await speeds(player)).toEqual([-3]);
});

test.for(["granted", "denied"])("tilt is asked for from a tap; %s, the game can be steered", async (answer) => {
  const ask = `DeviceOrientationEvent.requestPermission = async () => (window.fromTap = navigator.userActivation.isActive, "${answer}")`;
  const player = await visit("?mode=climb", {
    device: TOUCH,
    save: { settings: { tilt: true } },
    before: (page) => page.addInitScript(ask),
  });
  const tilt = async (gamma) => {
    await player.page.evaluate(
      `dispatchEvent(new DeviceOrientationEvent("deviceorientation", { beta: 0, gamma: ${gamma} }))`,
    );
    return (await speeds(player, 400))[0];
  };
  await player.tap();
  await player.when("window.fromTap");
  expect([await tilt(30), await tilt(-9.4)]).toEqual(answer === "granted" ? [7, -3] : [0, 0]);
  await (
    await fingerOn(player)
  )("touchStart", [280, 250]);
  expect(await speeds(player, 400)).toEqual([7]);
});

test("the penguin shows on both sides while it crosses an edge", async () => {
  const player = await visit("?mode=climb&seed=one");
  await player.page.keyboard.down("d");
  await player.page.keyboard.press("Space");
  await player.until(({ players: [{ x }] }) => Math.abs(x) > 4.4, 10);
  for (const x of [0, 300])
    expect(await countOf(player, { x, y: 60, width: 20, height: 360 }, isScarf)).toBeGreaterThan(10);
});

test("Up, the throw button and a gamepad button throw a snowball", async () => {
  const player = await climbing("", { device: TOUCH });
  const pad = await plugIn(player);
  for (const act of [
    () => player.page.keyboard.press("ArrowUp"),
    () => player.page.getByRole("button", { name: "Throw", exact: true }).tap(),
    () => pad.press("A"),
  ]) {
    await act();
    await player.wait(400);
  }
  await player.page.keyboard.press("p");
  const [{ recording }] = (await savedData(player)).records[2].climb.runs;
  const { log } = readRecording(await player.page.evaluate((id) => localStorage[`icejump.tape.${id}`], recording));
  expect(log.filter((packed) => inputOf(packed) === THROW)).toHaveLength(3);
});

test("a fall ends on advice, and Climb keeps its own high score", async () => {
  const player = await climbing("", { save: { best: { stack: 5 } } });
  await player.page.keyboard.down("d");
  const { players, best } = await player.lose();
  expect(best).toBe(players[0].score);
  expect(await resultsText(player)).toMatch(/Shore, \d+ m.*Steer onto a platform/);
  expect(
    await countOf(player, { x: 90, y: 300, width: 140, height: 110 }, isScarf),
    "it is back on a cloud",
  ).toBeGreaterThan(30);
  expect((await savedData(player)).records[2]).toMatchObject({ stack: { best: 5 }, climb: { best } });
});

test("the wardrobe picks each theme in turn; it is kept, and changes no rule", async () => {
  const player = await visit("?seed=one");
  const ends = [];
  for (const name of ["Easter", "Egypt", "Glacier"]) {
    await player.wear("Themes", name);
    await player.when(`JSON.parse(localStorage["icejump.save"]).settings?.theme === "${name.toLowerCase()}"`);
    await player.wait(500, 250);
    await player.tap();
    await player.land(2, 100);
    await player.lose();
    ends.push((await player.wait(5000, 200)).players);
    await player.press("Menu");
  }
  expect(ends).toEqual([ends[0], ends[0], ends[0]]);
});

test.for(["glacier", "egypt", "easter"])(
  "?theme=%s plays Climb's busiest stretch in at most 8 draw calls",
  async (theme) => {
    const player = await visit(`?mode=climb&theme=${theme}&seed=one&autoplay&from=60&fps`);
    expect((await player.wait(8000, 100)).players[0].y).toBeGreaterThan(735);
    expect(await player.page.evaluate("runFrames([16]), drawCalls")).toBeLessThanOrEqual(8);
  },
);

test("a part that fails to load says so, and loads on another try", async () => {
  const player = await visit();
  const { page } = player;
  await page.route(/climb.*\.js$/, (route) => route.abort());
  await player.press("Climb");
  await page.getByText("Climb could not be loaded").waitFor();
  await player.tap();
  expect((await player.land(1, 100)).players[0].score).toBe(1);
  await page.keyboard.press("p");
  await player.press("Menu");
  await page.unrouteAll();
  await player.press("Try again");
  await player.when("window.icejump?.snapshot().mode === 'climb'");
  expect(excuse(player, /ERR_FAILED/)).toBeGreaterThan(0);
});

test("a finger that is held through the countdown steers as the run goes on", async () => {
  const player = await climbing("", { device: TOUCH });
  await player.press("Pause");
  await (
    await fingerOn(player)
  )("touchStart", [40, 250]);
  expect(await speeds(player, 1500)).toEqual([-7]);
});

test("a fall vibrates", async () => {
  const before = (page) => page.addInitScript("window.pulses = []; navigator.vibrate = (pulse) => pulses.push(pulse)");
  const player = await climbing("", { before });
  await player.page.keyboard.down("d");
  await player.lose();
  expect(await player.page.evaluate("pulses.at(-1)")).toBe(70);
});

test("the floor drops away as soon as it bears nobody", async () => {
  const player = await visit("?mode=climb&seed=one&autoplay", { device: { viewport: { width: 300, height: 660 } } });
  const snow = () => countOf(player, { x: 0, y: 480, width: 300, height: 180 }, (pixel) => Math.min(...pixel) > 215);
  await player.until(({ players: [{ y }] }) => y > 5, 25);
  const before = await snow();
  await player.until(({ players: [{ y }] }) => y > 6.7, 10);
  await player.wait(250);
  expect([before > 8000, (await snow()) < 3000]).toEqual([true, true]);
});
