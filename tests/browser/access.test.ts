import axe from "axe-core";
import { expect, test } from "vitest";
import { TOUCH, visit } from "./visit";

/** Goes through every screen and dialog, and has `inspect` look at each. */
async function tour(player, inspect) {
  const look = async (name, slots) => {
    await player.wait(0);
    await player.page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    await inspect(name, slots);
  };
  await look("splash", ["#logo", "#prompt-slot", "#meter-slot"]);
  for (const opener of await player.page.locator("[id^=open-]:visible").all()) {
    await opener.click();
    await player.page.locator("dialog[open]").waitFor();
    await look(await opener.getAttribute("id"), []);
    await player.press("Done");
  }
  await player.press("Play");
  await look("playing", ["#score-slot", "#meter-slot"]);
  await player.press("Pause");
  await look("paused", ["#score-slot", "#prompt-slot", "#meter-slot"]);
  await player.press("Resume");
  await player.wait(4000, 200);
  await player.lose();
  await look("over", ["#card-slot", "#meter-slot"]);
  await player.press("Share");
  await player.page.locator("dialog[open]").waitFor();
  await look("share", []);
  await player.press("Done");
  await player.press("Watch replay");
  await player.when("document.body.dataset.screen === 'watching'");
  await look("watching", ["#score-slot", "#meter-slot"]);
  await player.press("Menu");
  await player.press("Climb");
  await player.when("icejump.snapshot().mode === 'climb'");
  await player.press("2P, two players");
  await player.press("Play");
  await look("climbing", ["#score-slot", "#meter-slot"]);
}

test("axe-core finds nothing on any screen", async () => {
  const player = await visit();
  await player.page.evaluate(axe.source);
  const inspect = async (screen) => {
    const { violations, passes } = await player.page.evaluate("axe.run()");
    expect(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      screen,
    ).toEqual([]);
    expect(passes.length).toBeGreaterThan(10);
  };
  await tour(player, inspect);
  await player.page.keyboard.press("l");
  await player.when("document.querySelector('.lab-open')");
  await inspect("lab");
});

/** Runs in the page: lists the controls and GUI boxes that are too small, cut off or on top of each other. */
function layoutFaults([slots, inset]) {
  const dialog = document.querySelector("dialog[open]");
  const controls = [...(dialog ?? document).querySelectorAll("button, input")].filter((control) =>
    control.checkVisibility(),
  );
  const named = (element) => ({
    name: element.id || element.name || element.textContent,
    element,
    ...element.getBoundingClientRect().toJSON(),
  });
  const boxes = [...controls, ...slots.map((slot) => document.querySelector(slot))].map(named);
  const faults = [];
  for (const box of dialog ? [named(dialog)] : boxes) {
    const inside =
      box.left >= inset.left &&
      box.top >= inset.top &&
      box.right <= innerWidth - inset.right &&
      box.bottom <= innerHeight - inset.bottom;
    if (!inside) faults.push(`${box.name} is cut off`);
  }
  for (const content of dialog?.querySelectorAll(".content") ?? []) {
    if (content.scrollWidth > content.clientWidth) faults.push("the dialog is too narrow");
  }
  boxes.forEach((a, i) => {
    if (i < controls.length && Math.min(a.width, a.height) < 43.99) faults.push(`${a.name} is under 44 px`);
    if (a.element.tagName === "BUTTON" && a.element.scrollWidth > a.element.clientWidth)
      faults.push(`${a.name} overflows`);
    for (const b of boxes.slice(i + 1)) {
      const depth = Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
      if (depth > 0.5) faults.push(`${a.name} overlaps ${b.name}`);
    }
  });
  return faults;
}

const NONE = { top: 0, right: 0, bottom: 0, left: 0 };

test.for([
  [320, 480, NONE],
  [480, 320, NONE],
  [390, 844, { ...NONE, top: 47, bottom: 34 }],
  [844, 390, { ...NONE, left: 47, right: 47, bottom: 21 }],
  [768, 1024, NONE],
  [1440, 900, NONE],
  [3440, 1440, NONE],
])("at %i×%i nothing overlaps, is cut off or leaves the safe area", async ([width, height, insets]) => {
  const before = async (page) =>
    (await page.context().newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets });
  // Layout is in CSS pixels, so the large sizes can do with fewer real ones.
  const device = {
    ...TOUCH,
    viewport: { width, height },
    deviceScaleFactor: Math.min(1, 500 / Math.max(width, height)),
  };
  const player = await visit("?quality=low", { device, before });
  await tour(player, async (screen, slots) => {
    expect(await player.page.evaluate(layoutFaults, [slots, insets]), screen).toEqual([]);
  });
});

test("every colour of GUI text has a contrast of 4.5:1 with the ink that it stands on, whatever the sky", async () => {
  const player = await visit();
  await player.tap();
  await player.land(1, 100);
  await player.lose();
  const luminance = (hex) =>
    [0.2126, 0.7152, 0.0722].reduce(
      (sum, weight, i) => sum + weight * ((parseInt(hex.slice(1 + 2 * i, 3 + 2 * i), 16) / 255 + 0.055) / 1.055) ** 2.4,
      0,
    );
  const [ink, plate] = ["#182456", "#2b3b80"];
  const fills = new Set(await player.page.evaluate(() => window.painted.map(({ fill }) => fill)));
  expect(fills.delete(ink)).toBe(true);
  expect(fills.size).toBeGreaterThan(1);
  for (const fill of fills)
    expect((luminance(fill) + 0.05) / (luminance(plate) + 0.05), fill).toBeGreaterThanOrEqual(4.5);
});
