import { expect, test } from "vitest";
import { tour } from "../browser/tour";
import { skipArrivals, TOUCH, visit } from "../browser/visit";
import { layoutFaults } from "./layout-faults";

const NONE = { top: 0, right: 0, bottom: 0, left: 0 };

/** Runs in the page: changes the fit, and lets the camera and every fade come to rest. */
function settleIn(fit) {
  // As another tab would change it.
  const save = JSON.parse(localStorage["icejump.save"]);
  localStorage["icejump.save"] = JSON.stringify({ ...save, settings: { ...save.settings, fit } });
  dispatchEvent(new StorageEvent("storage"));
  if (document.body.dataset.fit !== fit) window.runFrames([0], true);
  if (document.body.dataset.fit !== fit) throw new Error(`The fit did not change to ${fit}`);
  window.runFrames(Array(window.icejump.snapshot().screen === "playing" ? 4 : 12).fill(100), true);
  for (const animation of document.getAnimations()) animation.finish();
}

/** Runs in the page: a notice stays until the test ends it, however fast the machine is. */
function keepNotices() {
  const { setTimeout: original } = window;
  let endNotice;
  // No notice shows for less than 600 ms.
  window.setTimeout = (act, delay) => (delay >= 600 ? void (endNotice = act) : original(act, delay));
  window.skipToPrize = () => {
    for (let i = 0; i < 9 && !document.querySelector("#notices img"); i++) endNotice();
    return document.querySelector("#notices p")?.textContent;
  };
}

test.for([
  [320, 480, NONE],
  [480, 320, NONE],
  [568, 320, NONE],
  [667, 331, NONE],
  [390, 844, { ...NONE, top: 47, bottom: 34 }],
  [844, 390, { ...NONE, left: 47, right: 47, bottom: 21 }],
  [768, 1024, NONE],
  [1440, 900, NONE],
  [3440, 1440, NONE],
  [360, 640, NONE, true],
])(
  "at %i×%i, in every fit, nothing overlaps, is cut off or is too small",
  async ([width, height, insets, largeText = false]) => {
    async function before(page) {
      await (await page.context().newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets });
      await page.addInitScript(keepNotices);
    }
    // Layout is in CSS pixels, so the large sizes can do with fewer real ones.
    const device = {
      ...TOUCH,
      viewport: { width, height },
      deviceScaleFactor: Math.min(1, 900 / Math.max(width, height)),
    };
    // The tallest hat, a long record, and a long notice.
    const save = { taught: 3, best: { stack: 1234 }, settings: { outfit: "wizard", largeText } };
    const player = await visit("?quality=low&seed=one&theme=none", { device, save, before });
    await skipArrivals(player);
    const found = [];
    let prize;
    await tour(player, async (screen) => {
      // The screens from here on have a prize's notice, with its picture and its button.
      if (screen === "Stack 2 players: splash") prize = await player.page.evaluate("skipToPrize()");
      for (const fit of ["centre", "stretch", "fill"]) {
        await player.page.evaluate(settleIn, fit);
        const { faults, drawn } = await player.page.evaluate(layoutFaults, insets);
        // The leader of two climbers is at the top of the field, which is 3/4 as wide as the stage is high.
        if (/Climb 2 players: playing/.test(screen) && fit === "fill" && width / height >= 1.5) {
          const over = drawn.filter(
            ({ left, right }) => Math.max(left - width / 2, width / 2 - right) < (3 / 8) * height,
          );
          faults.push(...over.map(({ name }) => `${name} is over the field`));
        }
        found.push(...faults.map((fault) => `${screen}, ${fit}: ${fault}`));
      }
    });
    expect(found).toEqual([]);
    expect(prize).toMatch(/^New: /);
  },
);
