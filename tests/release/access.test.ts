import axe from "axe-core";
import { expect, test } from "vitest";
import { tour } from "../browser/tour";
import { pixels, skipArrivals, SMALL, visit } from "../browser/visit";

test("axe-core finds nothing on any screen", async () => {
  const player = await visit("?seed=one");
  await player.page.evaluate(axe.source);
  await skipArrivals(player);
  const inspect = async (screen) => {
    await player.page.evaluate(
      "runFrames([0], true), document.getAnimations().forEach((animation) => animation.finish())",
    );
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

test("every colour of GUI text has a contrast of 4.5:1 with its outline, whatever the sky", async () => {
  const player = await visit();
  await player.tap();
  await player.land(1, 100);
  await player.lose();
  const luminance = (hex) =>
    [0.2126, 0.7152, 0.0722].reduce(
      (sum, weight, i) => sum + weight * ((parseInt(hex.slice(1 + 2 * i, 3 + 2 * i), 16) / 255 + 0.055) / 1.055) ** 2.4,
      0,
    );
  const ink = "#182456";
  const labels = (await player.page.evaluate(() => window.painted.map(({ fill }) => fill))).filter(
    (fill) => fill !== ink,
  );
  expect(labels.length).toBeGreaterThan(0);
  for (const pair of labels.map((fill) => [fill, ink])) {
    const [dark, light] = pair.map(luminance).sort((a, b) => a - b);
    expect((light + 0.05) / (dark + 0.05), pair.join(" on ")).toBeGreaterThanOrEqual(4.5);
  }
});

test("in forced colours every slider shows, and every switch and choice shows its state", async () => {
  const player = await visit("", {
    device: { ...SMALL, viewport: { width: 320, height: 720 }, forcedColors: "active" },
  });
  const { page } = player;
  const look = async (selector) => {
    await page.locator(selector).scrollIntoViewIfNeeded();
    await page.evaluate("document.activeElement.blur()");
    await page.mouse.move(0, 0);
    await player.wait(0);
    return pixels(player, selector);
  };
  const changes = async (selector, act) => {
    const before = await look(selector);
    await act();
    const after = await look(selector);
    return before.filter((pixel, i) => pixel.some((value, channel) => Math.abs(value - after[i][channel]) > 90)).length;
  };
  await player.press("Play");
  await player.press("Pause");
  await player.wait(500, 250);
  expect(await changes("#meter", () => player.press("FPS meter"))).toBeGreaterThan(500);
  await player.press("Settings");
  await page.locator(".settings").waitFor();
  expect(await changes("[name=music]", () => page.locator("[name=music]").fill("100"))).toBeGreaterThan(500);
  expect(await changes("[name=muted]", () => page.locator("[name=muted]").check())).toBeGreaterThan(500);
  expect(await changes("[value=reduced]", () => page.locator("[value=reduced]").check())).toBeGreaterThan(500);
});
