// What WebKit is documented to do, stood in for in Chromium. tests/release/webkit.test.ts plays in the real one.
import { expect, test } from "vitest";
import { plugIn } from "../browser/pad";
import { download, excuse, holdBack, newPlayer, savedData, TOUCH, url, visit } from "../browser/visit";

const standIn = (script) => ({ before: (page) => page.addInitScript(script) });

test("keys stamped with 0, and a gamepad stamped in seconds of uptime, start a run and jump", async () => {
  const player = await visit("", standIn(`Object.defineProperty(KeyboardEvent.prototype, "timeStamp", { value: 0 })`));
  const { page } = player;
  // The present is the driven clock's here, too.
  await page.evaluate("performance.now = () => new Event('').timeStamp");
  const pad = await plugIn(player, 0, { timestamp: 864_000 });
  for (const tap of [() => pad.press("A"), () => page.keyboard.press("Space")]) {
    player.tap = tap;
    await tap();
    expect((await player.land(1, 100)).players[0].score).toBe(1);
    await player.lose();
  }
});

test("Import opens an input that is in the page, within the tap, and needs no download", async () => {
  const watch = `const { click } = HTMLInputElement.prototype;
    HTMLInputElement.prototype.click = function () { window.opened = [this.isConnected, window.event?.type]; click.call(this); }`;
  const player = await visit("", standIn(watch));
  const { page } = player;
  await player.press("Settings");
  await page.locator(".settings").waitFor();
  const release = await holdBack(page, /assets.*\.js$/);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), player.press("Import save")]);
  expect(await page.evaluate("opened")).toEqual([true, "click"]);
  // The parser that finds a broken file's line is downloaded once it is needed.
  release();
  await chooser.setFiles({
    name: "mine.json",
    mimeType: "application/json",
    buffer: Buffer.from('{"game": "IceJump", "sa'),
  });
  await page.getByText("“mine.json” is cut short").waitFor();
});

test("an upright iPad, whose screen says that it is turned by 90°, steers by its roll", async () => {
  const iPad = `Object.defineProperty(screen.orientation, "angle", { value: 90 }); Object.defineProperty(window, "orientation", { value: 0 })`;
  const player = await visit("?mode=climb", { ...standIn(iPad), device: TOUCH, save: { settings: { tilt: true } } });
  const speedAt = async (gamma) => {
    await player.page.evaluate(
      `dispatchEvent(new DeviceOrientationEvent("deviceorientation", { beta: 40, gamma: ${gamma} }))`,
    );
    return (await player.wait(400, 50)).players[0].vx;
  };
  expect([await speedAt(0), await speedAt(-45)]).toEqual([0, -7]);
  // The sensors fall silent when the page is left.
  await player.page.evaluate("dispatchEvent(new Event('blur'))");
  expect((await player.wait(400, 50)).players[0].vx).toBe(0);
});

test("audio that claims to run while its clock stands still is restarted, and then replaced", async () => {
  const watch = `window.contexts = []; window.AudioContext = class extends AudioContext {
    constructor() { super(); contexts.push(this); }
    suspend() { this.wasSuspended = true; return super.suspend(); }
  }`;
  const player = await visit("", standIn(watch));
  await player.tap();
  await player.when("contexts[0].currentTime > 0");
  await player.page.evaluate(
    "Object.defineProperty(contexts[0], 'currentTime', { value: contexts[0].currentTime }), 0",
  );
  await player.when("contexts[1]?.currentTime > 0");
  expect(await player.page.evaluate("[contexts[0].wasSuspended, contexts[0].state]")).toEqual([true, "closed"]);
});

test.for([
  ["Apple Computer, Inc.", false, 1],
  ["Apple Computer, Inc.", true, 0],
  ["Google Inc.", false, 0],
])(
  "a record asks for lasting storage; in a browser by %s that answers %s, help is offered %i times",
  async ([vendor, answer, offers]) => {
    const browser = `window.asked = 0; navigator.storage.persist = async () => (asked++, ${answer});
    Object.defineProperty(navigator, "vendor", { value: "${vendor}" })`;
    const player = await visit("", { ...standIn(browser), save: { taught: 3, best: { stack: 12 } } });
    const { page } = player;
    expect(await page.evaluate("asked")).toBe(0);
    let offered = 0;
    for (let run = 0; run < 2; run++) {
      await player.tap();
      await player.land(1, 100);
      await player.lose();
      if (!(await page.getByRole("button", { name: "Keep them" }).isVisible())) continue;
      offered++;
      await player.press("Keep them");
      await page.getByText("Add to Home Screen").waitFor();
      expect(JSON.parse(await download(player, "Save a copy")).save).toMatchObject(await savedData(player));
      await player.press("Done");
    }
    expect([await page.evaluate("asked"), offered]).toEqual([1, offers]);
  },
);

test.for([
  [
    "throws",
    (page) => page.addInitScript("delete Array.prototype.toSorted; delete Array.prototype.with"),
    /It needs Chrome 110, .* iOS 16, or later/,
  ],
  [
    "does not parse",
    (page) =>
      page.route(/assets.*\.js$/, (route) =>
        route.fulfill({ contentType: "text/javascript", body: "class A { static ! }" }),
      ),
    /could not start/,
  ],
  ["does not arrive", (page) => page.route(/assets.*\.js$/, (route) => route.abort()), /could not be downloaded/],
])("a game that %s says so in place of the loading bar", async ([, sabotage, sentence]) => {
  const player = await newPlayer();
  const { page } = player;
  await sabotage(page);
  await page.goto(url);
  // From a timer, so that what a frame throws reaches the page.
  async function alertAfterFrame() {
    await page.evaluate("new Promise((done) => (setTimeout(() => runFrames([16])), setTimeout(done, 50)))");
    return page.getByRole("alert").innerText();
  }
  await expect.poll(alertAfterFrame).toMatch(sentence);
  for (let frame = 0; frame < 5; frame++) expect(await alertAfterFrame()).toMatch(sentence);
  expect(await page.getByRole("progressbar").isVisible()).toBe(false);
  expect(excuse(player, /^/)).toBeGreaterThan(0);
});
