import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import type { Snapshot } from "../src/app/snapshot";
import { stack } from "../src/games/stack/rules";
import { currentRuleset } from "../src/simulation/rules";
import type { StackLevel } from "../src/games/stack/rules/level-schema";
import { readLevels } from "./level-files";
import { words as moreWords } from "../src/words/more";

declare global {
  interface Window {
    /** Moves the page's time on by each of these lengths, with a frame after each. `unseen` keeps all of them from the GPU. */
    runFrames(lengths: number[], unseen?: boolean): void;
    /** Has the page run by the real clock from now on, or stop doing so. */
    runLive(live: boolean): void;
    /** Moves the page's time on with no frame. */
    passTime(milliseconds: number): void;
  }
}

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 768, height: 1024 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

/** From a tap until the penguin comes down on a block. */
const FLIGHT_MS = 505;

/** A built-in level of Stack may have a jump of another pace. */
function flightMsIn({ level: id }: Snapshot): number {
  const builtIn = id ? readLevels("stack").find((each) => each.id === id) : undefined;
  return FLIGHT_MS / ((builtIn?.level as StackLevel | undefined)?.pace ?? 1);
}

/**
 * Runs in the page. Input stays real, but frames and the stamps on events follow a clock that the script drives,
 * so nothing depends on the machine's speed. Of several frames in a row, only the last reaches the GPU.
 */
export const DRIVEN_CLOCK = `{
  let now = 1000, waiting = [], skipping = false;
  let live = false, last = 0;
  const realFrame = requestAnimationFrame.bind(window);
  const tick = (time) => { if (live) { realFrame(tick); runFrames([last ? time - last : 0]); last = time; } };
  window.runLive = (on) => { if (on && !live) realFrame(tick); live = on; last = 0; };
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  window.passTime = (milliseconds) => { now += milliseconds; };
  window.runFrames = (lengths, unseen) => lengths.forEach((length, i) => {
    now += length;
    skipping = unseen || i < lengths.length - 1;
    window.drawCalls = window.triangles = 0;
    for (const callback of waiting.splice(0)) callback(now);
    skipping = false;
  });
  for (const name of ["clear", "drawElements", "drawElementsInstanced"]) {
    const call = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...words) {
      if (name !== "clear") drawCalls++, triangles += (words[1] / 3) * (words[4] ?? 1);
      if (name !== "clear") window.firstDrawAt ??= performance.now();
      if (!skipping) call.apply(this, words);
    };
  }
}`;

/** `best` is short for the records of the current ruleset. Hazards are not demonstrated, unless the settings say so. */
function saveOf({ best, settings, ...given }: { best?: Record<string, number>; settings?: object }): object {
  const rest = { ...given, settings: { demonstrations: false, ...settings } };
  const games = Object.entries(best ?? {}).map(([mode, score]) => [mode, { best: score }]);
  return { version: 2, ...rest, ...(best && { records: { [currentRuleset(stack).id]: Object.fromEntries(games) } }) };
}

/** Plays the built game from outside, through real input and the page's public interface. */
export class Player {
  /** Console errors and warnings, uncaught errors, and requests to other origins. */
  readonly problems: string[] = [];
  /** How it taps; a click in the playfield, unless told otherwise. */
  tap: () => Promise<void>;

  private constructor(
    readonly page: Page,
    touch: boolean,
  ) {
    this.tap = () => {
      const { width, height } = page.viewportSize()!;
      return touch ? page.touchscreen.tap(width / 2, height * 0.55) : page.mouse.click(width / 2, height * 0.55);
    };
    page.on("pageerror", (error) => this.problems.push(error.stack ?? error.message));
    page.on("console", (message) => {
      const ours = !/GL Driver Message|GPU stall|registration blocked by Playwright/.test(message.text());
      if (ours && ["error", "warning"].includes(message.type())) this.problems.push(message.text());
    });
    page.on("request", (request) => {
      if (!/^(data:|blob:|http:\/\/(127\.0\.0\.1|localhost):)/.test(request.url()))
        this.problems.push(`Request to ${request.url()}`);
    });
  }

  static async create(browser: Browser, device: BrowserContextOptions): Promise<Player> {
    const context = await browser.newContext({ serviceWorkers: "block", ...device });
    await context.addInitScript(DRIVEN_CLOCK);
    // A browser that blocks service workers rejects. Playwright's stand-in resolves, with no registration.
    if (device.serviceWorkers !== "allow")
      await context.addInitScript(
        "if (navigator.serviceWorker) navigator.serviceWorker.register = () => Promise.reject()",
      );
    return new Player(await context.newPage(), device.hasTouch ?? false);
  }

  /** Has the page start with this save, unless it has one already. */
  async giveSave(save: object | string): Promise<void> {
    const text = typeof save === "string" ? save : JSON.stringify(saveOf(save));
    await this.page.addInitScript(`localStorage["icejump.save"] ??= ${JSON.stringify(text)}`);
  }

  async open(url: string): Promise<void> {
    await this.page.goto(url);
    await this.ready();
  }

  async ready(): Promise<void> {
    await this.when("document.querySelector('body:not(.arriving, [data-screen=loading])')");
    await this.page.evaluate("document.fonts.ready");
    await this.wait(0);
  }

  snapshot(): Promise<Snapshot> {
    return this.page.evaluate("icejump.snapshot()");
  }

  /** Lets time pass, in frames of at most `frame` milliseconds. */
  async wait(milliseconds: number, frame: number = 25): Promise<Snapshot> {
    const count = Math.max(1, Math.ceil(milliseconds / frame));
    return this.page.evaluate(`runFrames(Array(${count}).fill(${milliseconds / count})), icejump.snapshot()`);
  }

  async until(done: (snapshot: Snapshot) => unknown, step: number = 100): Promise<Snapshot> {
    for (let waited = 0, now = await this.snapshot(); waited < 60_000; waited += step) {
      if (done(now)) return now;
      now = await this.wait(step);
    }
    throw new Error(`A minute of play passed without ${done}`);
  }

  /** Waits for a block, and then until `late` milliseconds after the moment to tap for its centre. */
  async aim(late: number = 0): Promise<void> {
    const flightMs = flightMsIn(await this.snapshot());
    // Some blocks change speed on the way, so it keeps its eye on this one.
    for (let { block } = await this.until((now) => now.block?.vx, 150); block;) {
      const left = block.vx === 0 ? Infinity : (-1000 * block.x) / block.vx - flightMs + late;
      if (left <= 60) return void (await this.wait(Math.max(0, left)));
      ({ block } = await this.wait(block.vx === 0 ? 20 : Math.min(200, left / 2)));
    }
  }

  /** Jumps for the next blocks, and gives the state after the last. */
  async land(count: number = 1, late: number = 0): Promise<Snapshot> {
    for (let i = 0; i < count; i++) {
      await this.aim(late);
      await this.tap();
      await this.wait(flightMsIn(await this.snapshot()) + 20);
    }
    return this.snapshot();
  }

  /** Waits for something that does not go by the game's clock, such as a part that has to load. */
  async when(condition: string): Promise<Snapshot> {
    // Not `waitForFunction`, which a Content-Security-Policy forbids.
    for (let tries = 0; !(await this.page.evaluate(`runFrames([0], true), !!(${condition})`)); tries++) {
      if (tries === 1200) throw new Error(`Still waiting for ${condition}`);
      await this.page.waitForTimeout(30);
    }
    return this.wait(0);
  }

  /** Stands still until knocked off, and waits for the results' card. */
  async lose(): Promise<Snapshot> {
    await this.until((now) => now.screen === "over", 250);
    await this.wait(1200, 100);
    return this.when("document.querySelector('#results')");
  }

  /** Presses a button: one in the dialog, if one is open, and otherwise also one that is under More, The miss or Share. */
  async press(name: string): Promise<void> {
    const { page } = this;
    const opener = await this.openerOf(name);
    if (opener) {
      // It may stand where the last press was, and would then be taken for a double tap.
      await this.wait(500, 250);
      await page.locator(opener).click();
      await page.locator("dialog[open]").waitFor();
      await this.wait(500, 250);
    }
    await page
      .locator("main:not(:has(dialog[open])), dialog[open], body:not(:has(dialog[open])) aside")
      .getByRole("button", { name, exact: true })
      .click();
  }

  private async openerOf(name: string): Promise<string | null> {
    const screen = await this.page.evaluate('!document.querySelector("dialog[open]") && document.body.dataset.screen');
    if (screen === "splash" && Object.values(moreWords).includes(name) && name !== moreWords.title) return "#open-more";
    if (screen && name === "Post") return ":is(#share, #answer, #replay [aria-label=Share]):visible";
    const isInMiss = screen === "over" && ["Watch replay", "Practise"].includes(name);
    return isInMiss && !(await this.page.getByRole("button", { name, exact: true }).isVisible()) ? "#open-miss" : null;
  }

  /** Chooses a character, an outfit or a theme in the wardrobe. */
  async wear(tab: string, name: string): Promise<void> {
    await this.press("Wardrobe");
    await this.press(tab);
    await this.page.getByRole("radio", { name }).check();
    await this.press("Done");
  }

  picture(): Promise<Buffer> {
    return this.page.screenshot({ animations: "disabled" });
  }
}
